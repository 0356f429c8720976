package dev.porthole.engine.internal.act;

import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.script.Outcome;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.internal.script.PageApi.Kept;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Deadline;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;

/** Waits until a control has a state, and still has it when the page has finished answering the input. */
final class StateWait {
    /** A page may undo a change when its server refuses, but a request that stays open must not hold us for long. */
    private static final Duration ANSWER_TIMEOUT = Duration.ofMillis(1500);

    private StateWait() {}

    /** @param outcome asks the page, whose answer names an obstacle or says whether timeouts are {@code pending} */
    static void untilKept(Action action, Function<PageApi, Outcome<Kept>> outcome) {
        TabState tab = action.context().tab();
        Deadline waitUntil = action.context().deadline().atMost(ANSWER_TIMEOUT);
        Supplier<Kept> reached = () -> action.until(() -> NotReadyException.unless(outcome.apply(action.page())));
        Kept answer = reached.get();
        while (!waitUntil.expired() && !action.isNavigating()) {
            if (tab.isRequesting()) {
                tab.sleepUntil(() -> tab.obstacle() != null || !tab.isRequesting(), waitUntil);
                action.awaitFrames(action.frame());
            } else if (answer.pending()) {
                action.context().awaitChange();
            } else {
                break;
            }
            answer = reached.get();
        }
        action.follow(answer.departure());
    }

    /** As {@link #untilKept}, but waits only for the timeouts that are due within so many milliseconds. */
    static void afterTimers(Action action, int within, Function<PageApi, Outcome<Kept>> outcome) {
        Supplier<Kept> kept = () -> NotReadyException.unless(outcome.apply(action.page()));
        if (action.until(kept).pending()) {
            action.awaitTimers(action.frame(), within);
            action.until(kept);
        }
    }
}

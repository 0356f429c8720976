package dev.porthole.engine.internal.act;

import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.PendingWork;
import dev.porthole.engine.internal.script.Outcome;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.internal.script.PageApi.Kept;
import dev.porthole.engine.internal.tab.Budget;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Deadline;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.Supplier;

/** Waits until a control has a state, and still has it when the page has finished answering the input. */
final class StateWait {

    private StateWait() {}

    /** @param outcome asks the page, whose answer names an obstacle or says whether timeouts are {@code pending} */
    static void untilKept(Action action, Function<PageApi, Outcome<Kept>> outcome) {
        Deadline waitUntil = action.context().deadline().atMost(Budget.CHOICE_REQUEST);
        Supplier<Kept> reached = () -> action.until(() -> NotReadyException.unless(outcome.apply(action.page())));
        Kept answer = reached.get();
        TabState tab = action.context().tab();
        boolean readAfterRequests = false;
        while (!waitUntil.expired() && !action.isNavigating()) {
            // A request that has ended by now may have done so after the state was read.
            if (PendingWork.isRequesting(action.context())
                    || (!readAfterRequests && !answer.pending() && tab.read(tab.requests()::hasBegunAny))) {
                while (!waitUntil.expired() && !action.isNavigating() && PendingWork.isRequesting(action.context())) {
                    action.context().awaitChange();
                }
                readAfterRequests = true;
                action.awaitFrames(action.frame());
            } else if (answer.pending()) {
                readAfterRequests = false;
                action.context().awaitChange();
            } else {
                break;
            }
            answer = reached.get();
        }
        action.follow(answer.departure());
    }

    /** As {@link #untilKept}, but waits only for the timeouts that are due within this time. */
    static Kept afterTimers(Action action, Duration within, Function<PageApi, Outcome<Kept>> outcome) {
        Supplier<Kept> kept = () -> NotReadyException.unless(outcome.apply(action.page()));
        Kept first = action.until(kept);
        if (!first.pending()) {
            return first;
        }
        action.awaitTimers(action.frame(), within);
        return action.until(kept);
    }
}

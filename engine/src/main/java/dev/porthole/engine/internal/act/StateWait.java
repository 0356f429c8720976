package dev.porthole.engine.internal.act;

import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Deadline;
import java.time.Duration;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;

/** Waits until a control has a state, and still has it when the page has finished answering the input. */
final class StateWait {
    /** A page may undo a change when its server refuses, but a request that stays open must not hold us for long. */
    private static final Duration ANSWER_TIMEOUT = Duration.ofMillis(1500);

    private StateWait() {}

    /** @param outcome asks the page, whose answer names an obstacle or says whether timeouts are {@code pending} */
    static void untilKept(Action action, Supplier<JsonNode> outcome) {
        TabState tab = action.visit().tab();
        Deadline waitUntil = action.visit().deadline().atMost(ANSWER_TIMEOUT);
        Supplier<JsonNode> reached = () -> action.until(() -> NotReadyException.unless(outcome.get()));
        JsonNode answer = reached.get();
        while (!waitUntil.expired() && !action.isNavigating()) {
            if (isRequesting(tab)) {
                tab.sleepUntil(() -> tab.obstacle() != null || !isRequesting(tab), waitUntil);
                action.awaitFrames(action.frame());
            } else if (answer.path("pending").asBoolean(false)) {
                action.visit().awaitChange();
            } else {
                break;
            }
            answer = reached.get();
        }
        action.follow(answer);
    }

    private static boolean isRequesting(TabState tab) {
        return tab.read(() -> !tab.requests().ofLastAction().isEmpty());
    }
}

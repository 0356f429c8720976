package dev.porthole.engine.internal.act;

import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.Json;
import dev.porthole.engine.internal.Problems;
import dev.porthole.engine.internal.tab.TabActionState;
import java.time.Duration;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** The guards that one action arms in the page, and their verdicts. */
final class Guards {
    /** The page's last report and the browser's answer travel apart, and asking costs about this much. */
    private static final Duration LAST_REPORT_TIMEOUT = Duration.ofMillis(2);

    private final CommandContext context;
    private final TabActionState tabActionState;
    private long token = -1;

    Guards(CommandContext context) {
        this.context = context;
        tabActionState = context.tab().memory();
    }

    /** Returns the arguments for a page function that arms a new guard, with these further names and values. */
    Map<String, @Nullable Object> newOrder(@Nullable Object... more) {
        token = context.tab().newToken();
        return order(more);
    }

    /** As {@link #newOrder}, for a further frame or step under the same guard. */
    Map<String, @Nullable Object> order(@Nullable Object... more) {
        Map<String, @Nullable Object> order = Json.object(more);
        order.put("token", token);
        order.put("lifetime", context.deadline().withGrace().remainingMillis());
        return order;
    }

    /** Fails if the guard held the input back because the page had undone an earlier entry in answer to its start. */
    static void requireNoLoss(JsonNode outcome) {
        if (outcome.path("verdict").asString("").equals("lost")) {
            throw new PortholeException(Problems.of(outcome.path("notReady")));
        }
    }

    boolean isUsed() {
        return token >= 0;
    }

    void armedIn(FrameId frame) {
        tabActionState.armed(frame, token);
    }

    /** Notes that a frame's guard has stood down by itself, or by a page function. */
    void endedIn(FrameId frame) {
        tabActionState.disarmed(frame);
    }

    /** Returns the last thing that the guard reported unasked. */
    JsonNode pushedVerdict() {
        JsonNode verdict = context.tab().verdict(token);
        return verdict == null ? MissingNode.getInstance() : verdict;
    }

    /**
     * Returns what a frame's guard saw of a click or a key. It is asked only if its last report leaves something open.
     */
    JsonNode outcomeIn(FrameId frame, BooleanSupplier navigating) {
        context.tab()
                .sleepUntil(
                        () -> pushedVerdict().has("complete"),
                        context.deadline().atMost(LAST_REPORT_TIMEOUT));
        JsonNode pushed = pushedVerdict();
        boolean hit =
                pushed.has("complete") && pushed.path("verdict").asString("").equals("hit");
        if (pushed.path("complete").asBoolean(false) || (hit && navigating.getAsBoolean())) {
            endedIn(frame);
            return pushed;
        }
        if (hit && pushed.path("mayLeaveLater").asBoolean(false)) {
            // Asked after the task in which it would leave, so that no second call is needed.
            return ((ObjectNode) disarm(frame, After.TASK)).put("mayLeaveLater", false);
        }
        return disarm(frame);
    }

    /** Disarms a frame's guard and returns what it saw, or what it had reported if its document is gone. */
    JsonNode disarm(FrameId frame) {
        return disarm(frame, After.NOTHING);
    }

    private JsonNode disarm(FrameId frame, After after) {
        JsonNode outcome = askToDisarm(frame, token, after);
        tabActionState.disarmed(frame);
        if (outcome.isObject()) {
            return outcome;
        }
        throw new Interruption(Interruption.Reason.NAVIGATED);
    }

    /** Disarms what is still armed, also by an earlier action that a dialog ended. */
    void disarmAll() {
        tabActionState.armedGuards().forEach((frame, armedWith) -> {
            if (context.tab().read(() -> context.tab().loads().pendingUrl(frame)) == null) {
                askToDisarm(frame, armedWith, After.NOTHING);
            }
            tabActionState.disarmed(frame);
        });
    }

    /** Gives a missing node if the document is gone, and its guard with it. */
    private JsonNode askToDisarm(FrameId frame, long armedWith, After after) {
        try {
            return context.call(frame, "disarm", Json.object("token", armedWith), after);
        } catch (Interruption interruption) {
            if (interruption.reason() != Interruption.Reason.NAVIGATED) {
                throw interruption;
            }
            return MissingNode.getInstance();
        }
    }

    void disarmQuietly() {
        try {
            disarmAll();
        } catch (Interruption leftArmed) {
            // The next action disarms it, and it expires by itself.
        }
    }
}

package dev.porthole.engine.internal.tab;

import dev.porthole.shared.DomCapture;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** A capture for the trace that waits for the next call into the page to take it along. */
public record PendingDomCapture(String since, CompletableFuture<DomCapture> result) {
    /** Reads the page script's answer. */
    public static DomCapture captureOf(JsonNode answer) {
        return new DomCapture(
                answer.path("mark").asString(),
                answer.path("whole").asBoolean(),
                answer.path("json").asString());
    }

    /** Hands over the answer, which is null if the page could not be recorded. */
    public void deliver(JsonNode answer) {
        if (answer.isObject()) {
            result.complete(captureOf(answer));
        } else {
            result.cancel(false);
        }
    }
}

package dev.porthole.devtools.internal.page;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** DevTools events that a command is waiting for. */
public final class EventWaiters {

    private final Map<String, CompletableFuture<JsonNode>> byMethod = new ConcurrentHashMap<>();

    /** The parameters of the next such event. Ask before doing what causes it. */
    public CompletableFuture<JsonNode> next(String method) {
        var next = new CompletableFuture<JsonNode>();
        byMethod.put(method, next);
        return next;
    }

    public void arrived(String method, JsonNode params) {
        var expected = byMethod.remove(method);
        if (expected != null) {
            expected.complete(params);
        }
    }
}

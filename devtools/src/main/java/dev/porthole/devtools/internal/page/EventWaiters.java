package dev.porthole.devtools.internal.page;

import dev.porthole.devtools.shared.connection.Debuggee;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** DevTools events that a command is waiting for. */
public final class EventWaiters {
    /** An event's parameters, and the target that sent it. */
    public record Arrival(Debuggee source, JsonNode params) {}

    private final Map<String, CompletableFuture<Arrival>> byMethod = new ConcurrentHashMap<>();

    /** The next such event. Ask before doing what causes it. */
    public CompletableFuture<Arrival> next(String method) {
        var next = new CompletableFuture<Arrival>();
        byMethod.put(method, next);
        return next;
    }

    public void arrived(Debuggee source, String method, JsonNode params) {
        var expected = byMethod.remove(method);
        if (expected != null) {
            expected.complete(new Arrival(source, params));
        }
    }
}

package dev.porthole.devtools.internal.page;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** DevTools events that a command is waiting for. */
public final class EventWaiters {

    private record Waiter(Predicate<JsonNode> wanted, CompletableFuture<JsonNode> event) {}

    private final Map<String, Waiter> byMethod = new ConcurrentHashMap<>();

    /** The parameters of the next such event. Ask before doing what causes it. */
    public CompletableFuture<JsonNode> next(String method) {
        return next(method, params -> true);
    }

    CompletableFuture<JsonNode> next(String method, Predicate<JsonNode> wanted) {
        var next = new CompletableFuture<JsonNode>();
        byMethod.put(method, new Waiter(wanted, next));
        return next;
    }

    public void arrived(String method, JsonNode params) {
        Waiter waiter = byMethod.get(method);
        if (waiter != null && waiter.wanted().test(params) && byMethod.remove(method, waiter)) {
            waiter.event().complete(params);
        }
    }
}

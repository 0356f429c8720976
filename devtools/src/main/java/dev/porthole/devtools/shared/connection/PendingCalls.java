package dev.porthole.devtools.shared.connection;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The calls of one connection that wait for their reply. */
public final class PendingCalls {
    private static final Pattern LEADING_ID = Pattern.compile("\\{\"id\":\"?(\\d{1,9})");

    /** A call that may now be sent, unless its reply is already a failure. */
    public record Call(int id, CompletableFuture<JsonNode> reply) {}

    private final AtomicInteger lastId = new AtomicInteger();
    private final Map<Integer, CompletableFuture<JsonNode>> waiting = new ConcurrentHashMap<>();
    private volatile @Nullable String endReason;

    public Call begin() {
        int id = lastId.incrementAndGet();
        var reply = new CompletableFuture<JsonNode>();
        waiting.put(id, reply);
        var unused = reply.whenComplete((result, failure) -> waiting.remove(id));
        String reason = endReason;
        if (reason != null) {
            fail(id, DevToolsException.Kind.NOT_CONNECTED, reason);
        }
        return new Call(id, reply);
    }

    public boolean isEmpty() {
        return waiting.isEmpty();
    }

    public void complete(int id, JsonNode result) {
        var reply = waiting.get(id);
        if (reply != null) {
            reply.complete(result);
        }
    }

    public void fail(int id, DevToolsException.Kind kind, String message) {
        var reply = waiting.get(id);
        if (reply != null) {
            reply.completeExceptionally(new DevToolsException(kind, message));
        }
    }

    /** Fails the call that a message we cannot parse was meant for, which would otherwise wait out its deadline. */
    public void failUnreadable(String message) {
        Matcher id = LEADING_ID.matcher(message);
        if (id.lookingAt()) {
            fail(
                    Integer.parseInt(id.group(1)),
                    DevToolsException.Kind.TOO_LARGE,
                    "The reply is larger than 64 MiB, or is nested too deeply");
        }
    }

    /** Fails the open calls. */
    public void lose(String reason) {
        waiting.keySet().forEach(id -> fail(id, DevToolsException.Kind.LOST, reason));
    }

    /** Fails the open calls and all later ones. */
    public void end(String reason) {
        endReason = reason;
        lose(reason);
    }
}

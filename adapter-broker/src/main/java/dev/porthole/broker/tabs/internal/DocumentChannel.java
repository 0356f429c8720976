package dev.porthole.broker.tabs.internal;

import dev.porthole.broker.BrokerClient;
import dev.porthole.broker.Channel;
import dev.porthole.broker.internal.Json;
import dev.porthole.engine.Interruption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A channel to one document: requests with their answers, and the news that it sends unasked. */
final class DocumentChannel implements Channel.Listener, AutoCloseable {
    /** The page's answer that a request failed. */
    static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final String kind;

        private Refusal(JsonNode reply) {
            super(reply.path("error").asString("The page gave no reason."), null, false, false);
            kind = reply.path("name").asString("");
        }

        /** The name of the page's error, such as {@code SyntaxError}. */
        String kind() {
            return kind;
        }

        String withoutStack() {
            return String.valueOf(getMessage()).lines().findFirst().orElse("");
        }
    }

    private final String page;
    private final AtomicLong lastId = new AtomicLong();
    private final Map<Long, CompletableFuture<JsonNode>> awaited = new ConcurrentHashMap<>();
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final CompletableFuture<Channel> channel;
    private volatile Consumer<JsonNode> news = event -> {};

    /** It can be used at once. If the page is not there, the line closes. */
    @SuppressWarnings("FutureReturnValueIgnored") // The failure is what closes the line.
    DocumentChannel(BrokerClient client, String page) {
        this.page = page;
        channel = client.open(page, this);
        channel.exceptionally(absent -> {
            end();
            return null;
        });
    }

    static ObjectNode request(String action) {
        return Json.MAPPER.createObjectNode().put("action", action);
    }

    /** The page's id at the broker. */
    String page() {
        return page;
    }

    /** Gives the result; fails with a {@link Refusal}, or with {@link Interruption} once the document has gone. */
    @SuppressWarnings("FutureReturnValueIgnored") // A send fails only when the channel has closed.
    CompletableFuture<JsonNode> ask(ObjectNode request) {
        long id = lastId.incrementAndGet();
        var answer = new CompletableFuture<JsonNode>();
        awaited.put(id, answer);
        channel.thenCompose(open -> open.send(request.put("id", id)));
        if (closed.isDone()) {
            end();
        }
        return answer;
    }

    void listen(Consumer<JsonNode> listener) {
        news = listener;
    }

    CompletableFuture<Boolean> closed() {
        return closed;
    }

    @Override
    public void onMessage(Channel from, JsonNode payload) {
        if (payload.has("event")) {
            news.accept(payload);
            return;
        }
        // A script of another make repeats no id. It is asked one thing on a line.
        CompletableFuture<JsonNode> answer = awaited.remove(payload.path("id").asLong(lastId.get()));
        if (answer != null && payload.path("success").asBoolean(false)) {
            answer.complete(payload.path("result"));
        } else if (answer != null) {
            answer.completeExceptionally(new Refusal(payload));
        }
    }

    @Override
    public void onClosed(Channel from) {
        end();
    }

    @Override
    public void close() {
        var unused = channel.thenAccept(Channel::close);
    }

    /** Those who listen for the close hear of it before those who wait for an answer. */
    private void end() {
        closed.complete(true);
        for (Long id : List.copyOf(awaited.keySet())) {
            CompletableFuture<JsonNode> answer = awaited.remove(id);
            if (answer != null) {
                answer.completeExceptionally(new Interruption(Interruption.Reason.NAVIGATED));
            }
        }
    }
}

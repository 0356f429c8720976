package dev.porthole.conformance.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.engine.shared.Json;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.java_websocket.WebSocket;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.server.WebSocketServer;
import tools.jackson.databind.JsonNode;

/** A server that knows version 1 of the protocol and nothing of Porthole. */
final class PlainServer extends WebSocketServer implements AutoCloseable {
    private final CompletableFuture<WebSocket> extension = new CompletableFuture<>();
    private final Map<String, CompletableFuture<JsonNode>> replies = new ConcurrentHashMap<>();

    PlainServer(int port) {
        super(new InetSocketAddress("127.0.0.1", port), 1);
        setReuseAddr(true);
        setTcpNoDelay(true);
        start();
    }

    /** The whole reply, which may be an error. */
    JsonNode ask(String command, Map<String, ?> params) {
        String id = UUID.randomUUID().toString();
        var reply = new CompletableFuture<JsonNode>();
        replies.put(id, reply);
        Waiting.get(extension)
                .send(Json.MAPPER.writeValueAsString(Map.of("id", id, "command", command, "params", params)));
        return Waiting.get(reply);
    }

    JsonNode result(String command, Map<String, ?> params) {
        JsonNode reply = ask(command, params);
        assertThat(reply.path("type").asString())
                .as("%s gave %s", command, reply)
                .isEqualTo("response");
        return reply.path("result");
    }

    @Override
    public void onMessage(WebSocket connection, String text) {
        JsonNode message = Json.MAPPER.readTree(text);
        if (message.path("type").asString().equals("connected")
                && message.path("version").asString().equals("1.0.0")) {
            extension.complete(connection);
        } else if (message.has("id")) {
            replies.remove(message.path("id").asString()).complete(message);
        }
    }

    @Override
    public void close() {
        try {
            stop(500);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void onOpen(WebSocket connection, ClientHandshake handshake) {}

    @Override
    public void onClose(WebSocket connection, int code, String reason, boolean remote) {}

    @Override
    public void onError(WebSocket connection, Exception error) {
        if (connection == null) {
            extension.completeExceptionally(error);
        }
    }

    @Override
    public void onStart() {}
}

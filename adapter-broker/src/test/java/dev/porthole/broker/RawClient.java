package dev.porthole.broker;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Speaks to a broker in the wire's own texts, and reads only when asked to. */
final class RawClient implements WebSocket.Listener, AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    final CompletableFuture<String> closed = new CompletableFuture<>();

    private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    private final StringBuilder partial = new StringBuilder();
    private final WebSocket socket;
    private volatile boolean deaf;
    private int lastId;

    RawClient(URI address, String... header) {
        WebSocket.Builder builder = HTTP.newWebSocketBuilder();
        socket = (header.length == 0 ? builder : builder.header(header[0], header[1]))
                .buildAsync(address, this)
                .join();
    }

    /** Sends an object with these members and an id, and gives the reply. */
    JsonNode ask(String members) throws InterruptedException {
        send("{\"id\":" + ++lastId + "," + members + "}");
        JsonNode reply = next();
        assertThat(reply.path("replyTo").asInt()).as(reply.toString()).isEqualTo(lastId);
        return reply;
    }

    String register(String role) throws InterruptedException {
        return ask("\"type\":\"register\",\"role\":\"" + role + "\"")
                .path("connectionId")
                .asString();
    }

    void send(String text) {
        socket.sendText(text, true).join();
    }

    /** Sends a piece of a message that has more to come. Returns false once the connection has ended. */
    boolean sendPart(String text) {
        return socket.sendText(text, false)
                .handle((sent, failure) -> failure == null)
                .join();
    }

    String nextText() throws InterruptedException {
        return requireNonNull(heard.poll(30, SECONDS), "No message came");
    }

    JsonNode next() throws InterruptedException {
        return JsonMapper.shared().readTree(nextText());
    }

    void stopReading() {
        deaf = true;
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        partial.append(part);
        if (last) {
            heard.add(partial.toString());
            partial.setLength(0);
        }
        if (!deaf) {
            from.request(1);
        }
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        closed.complete(code + " " + reason);
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        closed.complete(error.toString());
    }

    @Override
    public void close() {
        socket.abort();
    }
}

package dev.porthole.devtools.shared.connection;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** DevTools over a WebSocket: to a remote browser, or on Windows, where no shell can hand the browser a pipe. */
public final class WebSocketClientChannel implements DevToolsClient.Channel, AutoCloseable {
    private final CompletableFuture<URI> address;
    private final Map<String, String> headers;
    private final CompletableFuture<WebSocket> socket = new CompletableFuture<>();
    private final CompletableFuture<Integer> ended = new CompletableFuture<>();

    public WebSocketClientChannel(CompletableFuture<URI> address) {
        this(address, Map.of());
    }

    public WebSocketClientChannel(CompletableFuture<URI> address, Map<String, String> headers) {
        this.address = address;
        this.headers = headers;
    }

    @Override
    public void write(String message) throws IOException {
        try {
            socket.join().sendText(message, true).join();
        } catch (CompletionException e) {
            throw new IOException(e);
        }
    }

    @Override
    public void read(Consumer<String> receiver) throws IOException {
        try {
            WebSocket.Builder builder = HttpClient.newBuilder()
                    .proxy(HttpClient.Builder.NO_PROXY)
                    .build()
                    .newWebSocketBuilder();
            headers.forEach(builder::header);
            socket.complete(
                    builder.buildAsync(address.join(), new Listener(receiver)).join());
            ended.join();
        } catch (CompletionException e) {
            socket.completeExceptionally(e);
            throw new IOException(e);
        }
    }

    /** Drops the connection without waiting for the other end, which may be dead. */
    @Override
    public void close() {
        DevToolsFutures.ignore(socket.thenAccept(WebSocket::abort));
        ended.complete(WebSocket.NORMAL_CLOSURE);
    }

    private final class Listener implements WebSocket.Listener {
        private final Consumer<String> receiver;
        private MessageBuffer message = new MessageBuffer();

        Listener(Consumer<String> receiver) {
            this.receiver = receiver;
        }

        @Override
        public @Nullable CompletionStage<?> onText(WebSocket webSocket, CharSequence part, boolean last) {
            byte[] bytes = part.toString().getBytes(UTF_8);
            message.append(bytes, 0, bytes.length);
            if (last) {
                receiver.accept(message.toString(UTF_8));
                message = new MessageBuffer();
            }
            webSocket.request(1);
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket webSocket, int status, String reason) {
            ended.complete(status);
            return ended;
        }

        @Override
        public void onError(WebSocket webSocket, Throwable error) {
            ended.completeExceptionally(error);
        }
    }
}

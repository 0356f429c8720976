package dev.porthole.broker.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.porthole.broker.BrokerException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A client's socket. It numbers requests and matches replies by {@code replyTo} alone, as brokers name them differently. */
public final class ClientSocket implements WebSocket.Listener {
    private static final Logger LOG = LoggerFactory.getLogger(ClientSocket.class);
    private static final int TIMEOUT_SECONDS = 15;
    private static final HttpClient HTTP =
            HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

    private final Consumer<JsonNode> notifications;
    private final Runnable onEnd;
    private final Map<Long, CompletableFuture<JsonNode>> awaited = new ConcurrentHashMap<>();
    private final CompletableFuture<WebSocket> opened = new CompletableFuture<>();
    private final CompletableFuture<String> ended = new CompletableFuture<>();
    private StringBuilder partial = new StringBuilder();

    /** The JDK's socket takes one message at a time, so each is sent when the one before it has gone. */
    private CompletableFuture<WebSocket> lastSend = opened;

    private long lastId;

    public ClientSocket(Consumer<JsonNode> notifications, Runnable onEnd) {
        this.notifications = notifications;
        this.onEnd = onEnd;
    }

    /** Connects, and gives the reply to a first request. */
    public JsonNode connect(URI address, @Nullable String token, ObjectNode first) {
        String where = address.getScheme() + "://" + address.getRawAuthority();
        try {
            opened.complete(HTTP.newWebSocketBuilder()
                    .connectTimeout(Duration.ofSeconds(TIMEOUT_SECONDS))
                    .buildAsync(withToken(address, token), this)
                    .get());
            return ask(first, Function.identity()).get(TIMEOUT_SECONDS, SECONDS);
        } catch (ExecutionException | TimeoutException e) {
            end("The connection was given up.");
            throw new BrokerException(whyNot(where, e instanceof ExecutionException ? e.getCause() : e), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            end("The connection was given up.");
            throw new BrokerException("Connecting to " + where + " was interrupted.", e);
        }
    }

    /** The reader runs before any later message is looked at. */
    public <T> CompletableFuture<T> ask(ObjectNode request, Function<JsonNode, T> reader) {
        var reply = new CompletableFuture<JsonNode>();
        CompletableFuture<T> result = reply.thenApply(reader);
        CompletableFuture<WebSocket> sent;
        synchronized (this) {
            awaited.put(++lastId, reply);
            String text = Json.write(request.put("id", lastId));
            lastSend = lastSend.thenCompose(socket -> socket.sendText(text, true));
            sent = lastSend;
        }
        // A broker that closes says why, and that is the better reason, so the failed send leaves it a moment.
        var unused = sent.whenComplete((socket, failure) -> {
            if (failure != null) {
                CompletableFuture.delayedExecutor(1, SECONDS).execute(() -> end("The connection to the broker broke."));
            }
        });
        if (ended.isDone()) {
            failAwaited();
        }
        return result;
    }

    public CompletableFuture<String> ended() {
        return ended.copy();
    }

    public void close() {
        synchronized (this) {
            lastSend = lastSend.thenCompose(socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, ""));
        }
        try {
            ended.get(2, SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | TimeoutException silent) {
            LOG.debug("The broker did not confirm the close", silent);
        }
        end("The connection is closed.");
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
        partial.append(part);
        if (last) {
            String text = partial.toString();
            partial = new StringBuilder();
            try {
                receive(Json.MAPPER.readTree(text));
            } catch (RuntimeException e) {
                LOG.warn("A message from the broker could not be handled", e);
            }
        }
        socket.request(1);
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
        end("The connection to the broker is closed" + (reason.isEmpty() ? "." : ": " + reason));
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
        end("The connection to the broker broke: " + error.getMessage());
    }

    private void receive(JsonNode message) {
        if (!message.has("replyTo")) {
            notifications.accept(message);
            return;
        }
        CompletableFuture<JsonNode> reply =
                awaited.remove(message.path("replyTo").asLong(-1));
        if (reply != null && message.hasNonNull("error")) {
            reply.completeExceptionally(
                    new BrokerException(message.path("error").asString("The broker refused.")));
        } else if (reply != null) {
            reply.complete(message);
        }
    }

    private void end(String reason) {
        if (ended.complete(reason)) {
            var unused = opened.thenAccept(WebSocket::abort);
            failAwaited();
            onEnd.run();
        }
    }

    private void failAwaited() {
        for (Long id : List.copyOf(awaited.keySet())) {
            CompletableFuture<JsonNode> reply = awaited.remove(id);
            if (reply != null) {
                reply.completeExceptionally(new BrokerException(ended.join()));
            }
        }
    }

    /** In the address, because a header cannot carry every character. */
    private static URI withToken(URI address, @Nullable String token) {
        if (token == null) {
            return address;
        }
        String parameter = "token=" + URLEncoder.encode(token, UTF_8).replace("+", "%20");
        String path = address.getRawPath().isEmpty() ? "/" : address.getRawPath();
        String rest = address.getRawQuery() == null ? "" : "&" + address.getRawQuery();
        return URI.create(address.getScheme() + "://" + address.getRawAuthority() + path + "?" + parameter + rest);
    }

    private static String whyNot(String where, @Nullable Throwable cause) {
        if (cause instanceof WebSocketHandshakeException refusal) {
            int status = refusal.getResponse().statusCode();
            return status == 401
                    ? "The broker at " + where + " needs its token, and it is missing or wrong."
                    : "The server at " + where + " refused the connection, with status " + status + ".";
        }
        if (cause instanceof BrokerException) {
            return String.valueOf(cause.getMessage());
        }
        return "No broker answers at " + where + (cause instanceof ConnectException ? "." : ": " + cause + ".");
    }
}

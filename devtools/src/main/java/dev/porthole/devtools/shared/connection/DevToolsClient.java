package dev.porthole.devtools.shared.connection;

import dev.porthole.engine.shared.Json;
import dev.porthole.port.Event;
import dev.porthole.shared.DaemonThreads;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The DevTools protocol over a pipe or a WebSocket. */
public final class DevToolsClient implements BrowserDevTools {
    /** Carries whole messages. Each method may block. */
    public interface Channel {
        void write(String message) throws IOException;

        /** Sends what {@link #write} has held back. */
        default void flush() throws IOException {}

        /** Delivers messages until the browser ends. */
        void read(Consumer<String> receiver) throws IOException;
    }

    private final Channel channel;
    private final Path scratch;
    private final Supplier<String> endReason;
    private final AtomicLong heard = new AtomicLong();
    private final PendingCalls calls = new PendingCalls();
    private final Queue<String> unwritten = new ConcurrentLinkedQueue<>();
    private final ThreadLocal<Boolean> batching = ThreadLocal.withInitial(() -> false);
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(DaemonThreads.named("porthole-devtools-writer"));
    private final List<Consumer<Event>> listeners = new CopyOnWriteArrayList<>();
    private volatile Consumer<String> onEnd = reason -> {};

    /** Starts to read the channel, on a thread that ends with it. The supplier says why it ended, and may block. */
    public static DevToolsClient start(Channel channel, Path scratch, Supplier<String> endReason) {
        var client = new DevToolsClient(channel, scratch, endReason);
        DaemonThreads.start("porthole-devtools", client::serve);
        return client;
    }

    private DevToolsClient(Channel channel, Path scratch, Supplier<String> endReason) {
        this.channel = channel;
        this.scratch = scratch;
        this.endReason = endReason;
    }

    private void serve() {
        Supplier<String> reason = endReason;
        try {
            channel.read(text -> Json.parse(text).ifPresentOrElse(this::dispatch, () -> calls.failUnreadable(text)));
        } catch (IOException sameAsTheEnd) {
            // A killed browser closes its end abruptly.
        } catch (RuntimeException | Error ours) {
            reason = () -> "Porthole failed while it read the browser's messages: " + ours;
            throw ours;
        } finally {
            cut(reason.get());
            writer.shutdownNow();
        }
    }

    @Override
    public CompletableFuture<JsonNode> send(String method, ObjectNode params) {
        return send(Json.object(), method, params);
    }

    @Override
    public CompletableFuture<JsonNode> send(String sessionId, String method, ObjectNode params) {
        return send(Json.object().put("sessionId", sessionId), method, params);
    }

    @Override
    public void listen(Consumer<Event> listener) {
        listeners.add(listener);
    }

    @Override
    public void onEnd(Consumer<String> listener) {
        onEnd = listener;
    }

    @Override
    public boolean isAwaited() {
        return !calls.isEmpty();
    }

    @Override
    public Path scratchDirectory() {
        return scratch;
    }

    private CompletableFuture<JsonNode> send(ObjectNode request, String method, ObjectNode params) {
        PendingCalls.Call call = calls.begin();
        String text = Json.MAPPER.writeValueAsString(
                request.put("id", call.id()).put("method", method).set("params", params));
        unwritten.add(text);
        if (!batching.get()) {
            wakeWriter();
        }
        return call.reply();
    }

    /** Each write wakes the browser, which then competes with the sender of the rest for a core. */
    @Override
    public <T> T together(Supplier<T> sending) {
        batching.set(true);
        try {
            return sending.get();
        } finally {
            batching.remove();
            wakeWriter();
        }
    }

    private void wakeWriter() {
        try {
            writer.execute(this::writeAll);
        } catch (RejectedExecutionException ended) {
            // The calls were ended before the writer, so these have failed already.
            unwritten.clear();
        }
    }

    private void writeAll() {
        try {
            for (String text = unwritten.poll(); text != null; text = unwritten.poll()) {
                channel.write(text);
            }
            channel.flush();
        } catch (IOException ended) {
            unwritten.clear();
            cut(endReason.get());
        }
    }

    @Override
    public long heard() {
        return heard.get();
    }

    @Override
    public CompletableFuture<?> probe() {
        return send("Browser.getVersion", Json.object());
    }

    @Override
    public void cut(String reason) {
        onEnd.accept(reason);
        calls.end(reason);
    }

    private void dispatch(JsonNode message) {
        heard.incrementAndGet();
        int id = message.path("id").asInt(-1);
        if (message.has("error")) {
            calls.fail(id, DevToolsException.Kind.BROWSER, DevToolsException.textOf(message.path("error")));
        } else if (message.has("id")) {
            calls.complete(id, message.path("result"));
        } else {
            String sessionId =
                    message.has("sessionId") ? message.path("sessionId").asString("") : null;
            try {
                var event = new Event(sessionId, message.path("method").asString(""), message.path("params"));
                listeners.forEach(listener -> listener.accept(event));
            } catch (RuntimeException e) {
                LoggerFactory.getLogger(DevToolsClient.class).warn("A DevTools event could not be handled", e);
            }
        }
    }
}

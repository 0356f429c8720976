package dev.porthole.extension.internal.launch;

import dev.porthole.extension.internal.link.BrowserDevTools;
import dev.porthole.extension.internal.link.LinkException;
import dev.porthole.extension.internal.wire.Json;
import dev.porthole.extension.internal.wire.Messages;
import dev.porthole.extension.internal.wire.PendingCalls;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The DevTools protocol over a pipe or a port. */
final class DevToolsClient implements BrowserDevTools {
    /** Carries whole messages. Both methods may block. */
    interface Channel {
        void write(String message) throws IOException;

        /** Delivers messages until the browser ends. */
        void read(Consumer<String> receiver) throws IOException;
    }

    private final Channel channel;
    private final Path scratch;
    private final BrowserExitLog browserExitLog;
    private final PendingCalls calls = new PendingCalls();
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(task -> DaemonThreads.thread("porthole-devtools-writer", task));
    private volatile Consumer<Event> listener = event -> {};
    private volatile Consumer<String> mourner = reason -> {};

    DevToolsClient(Channel channel, Path scratch, BrowserExitLog browserExitLog) {
        this.channel = channel;
        this.scratch = scratch;
        this.browserExitLog = browserExitLog;
    }

    /** Delivers replies and events on the calling thread until the browser ends. */
    void serve() {
        Supplier<String> reason = browserExitLog::explainEnd;
        try {
            channel.read(text -> Json.parse(text).ifPresentOrElse(this::dispatch, () -> calls.failUnreadable(text)));
        } catch (IOException sameAsTheEnd) {
            // A killed browser closes its end abruptly.
        } catch (RuntimeException | Error ours) {
            reason = () -> "Porthole failed while it read the browser's messages: " + ours;
            throw ours;
        } finally {
            end(reason.get());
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
    public void listen(Consumer<Event> newListener) {
        listener = newListener;
    }

    @Override
    public void onEnd(Consumer<String> newMourner) {
        mourner = newMourner;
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
        try {
            writer.execute(() -> write(text));
        } catch (RejectedExecutionException ended) {
            // The calls were ended before the writer, so this one has failed already.
        }
        return call.reply();
    }

    private void write(String text) {
        try {
            channel.write(text);
        } catch (IOException ended) {
            end(browserExitLog.explainEnd());
        }
    }

    private void end(String reason) {
        mourner.accept(reason);
        calls.end(reason);
    }

    private void dispatch(JsonNode message) {
        int id = message.path("id").asInt(-1);
        if (message.has("error")) {
            calls.fail(id, LinkException.Kind.BROWSER, Messages.devToolsText(message.path("error")));
        } else if (message.has("id")) {
            calls.complete(id, message.path("result"));
        } else {
            String sessionId =
                    message.has("sessionId") ? message.path("sessionId").asString("") : null;
            try {
                listener.accept(new Event(sessionId, message.path("method").asString(""), message.path("params")));
            } catch (RuntimeException e) {
                LoggerFactory.getLogger(DevToolsClient.class).warn("A DevTools event could not be handled", e);
            }
        }
    }
}

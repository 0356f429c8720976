package dev.porthole.devtools.shared.connection;

import dev.porthole.engine.shared.browsers.Watchdog;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * The connection to the browser target of a browser that is ours alone: for browser contexts, permissions and download
 * behaviour. It follows the rules of {@link DevToolsConnection}, but may have a delivering thread of its own, so nothing
 * orders its messages against that connection's.
 */
public interface BrowserDevTools extends Watchdog.Line {

    /** An event of the browser, or of a flat session when {@code sessionId} is set. */
    record Event(@Nullable String sessionId, String method, JsonNode params) {}

    /** Sends a command to the browser itself. */
    CompletableFuture<JsonNode> send(String method, ObjectNode params);

    /** Sends a command to a flat session of this connection. */
    CompletableFuture<JsonNode> send(String sessionId, String method, ObjectNode params);

    /** Runs work that sends several commands and waits for none, so that they can travel together. */
    default <T> T together(Supplier<T> sending) {
        return sending.get();
    }

    /** Adds a listener. */
    void listen(Consumer<Event> listener);

    /** Sets what is told, with the reason and before the open calls fail, when the browser has ended. */
    void onEnd(Consumer<String> listener);

    /** A private directory, for downloads and the like, that is removed with the browser's profile. */
    Path scratchDirectory();
}

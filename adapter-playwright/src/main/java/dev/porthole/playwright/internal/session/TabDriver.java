package dev.porthole.playwright.internal.session;

import dev.porthole.engine.PageDriver;
import dev.porthole.port.Deadline;
import dev.porthole.port.Options;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.navigation.Response;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** A tab as the engine needs it, and the rest of what differs between {@link BrowserEngine}s. */
public interface TabDriver extends PageDriver {
    /** The main frame's address. */
    String url();

    /** The title as last heard, for when the page cannot be asked. */
    CompletableFuture<String> knownTitle();

    /** Tells the listener of each later address, on the connection's thread. */
    void onUrlChanged(Consumer<String> listener);

    /** Sets out for the address. The monitor tells how that ends. */
    void navigate(String url, Deadline deadline);

    /** Sets out to load the page again. */
    void reload(boolean bypassCache, Deadline deadline);

    /** Sets out for the history entry one step back (-1) or forward (1). Returns false if there is none. */
    boolean traverse(int step, Deadline deadline);

    /** The response that made the document, without its body. */
    Optional<Response> response();

    /** The body of {@link #response()}. */
    CompletableFuture<String> responseBody();

    /** Applies the session's present emulation. A change of viewport also undoes {@link #resize}. */
    CompletableFuture<?> emulate(Options<Emulate> changed);

    CompletableFuture<?> resize(Size size);
}

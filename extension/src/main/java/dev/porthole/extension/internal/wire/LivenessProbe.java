package dev.porthole.extension.internal.wire;

import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.engine.shared.Json;
import dev.porthole.engine.shared.browsers.Watchdog;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/** Whether the browser and its extension still answer, and if not, which of them has ended. */
final class LivenessProbe implements Watchdog.Line {
    private static final Duration INQUEST_TIME = Duration.ofSeconds(1);

    private final ExtensionConnections extensionConnections;
    private final @Nullable BrowserDevTools browser;

    private LivenessProbe(ExtensionConnections extensionConnections, @Nullable BrowserDevTools browser) {
        this.extensionConnections = extensionConnections;
        this.browser = browser;
    }

    /** @param browser null for the user's own */
    static LivenessProbe of(ExtensionConnections extensionConnections, @Nullable BrowserDevTools browser) {
        if (browser != null) {
            browser.onEnd(extensionConnections::cut);
            extensionConnections.explainLossBy(endpoint -> inquest(browser, endpoint));
        }
        return new LivenessProbe(extensionConnections, browser);
    }

    @Override
    public long heard() {
        return extensionConnections.heard();
    }

    @Override
    public boolean isAwaited() {
        return extensionConnections.isAwaited() || (browser != null && browser.isAwaited());
    }

    /** Unlike a ping, a call of an extension API needs both the worker and the browser's main process. */
    @Override
    public CompletableFuture<?> probe() {
        ObjectNode call = Json.object().put("name", "tabs.query");
        call.putArray("values").addObject().put("index", Integer.MAX_VALUE);
        return extensionConnections.call("chrome.call", List.of(call)).get(0);
    }

    @Override
    public void cut(String reason) {
        extensionConnections.cut(reason);
    }

    /** Only an installed extension dials again. */
    @Override
    public CompletableFuture<?> mended() {
        return browser == null ? extensionConnections.connection() : CompletableFuture.allOf();
    }

    /** A browser that dies takes its extension along, and either connection may be the first to tell. */
    private static String inquest(BrowserDevTools browser, String endpoint) {
        String survived = "The browser still runs, but Porthole's extension in it, or its "
                + (endpoint.equals("native") ? "native host" : "socket") + ", has ended.";
        return browser.send("Browser.getVersion", Json.object())
                .handle((version, failure) -> failure == null ? survived : String.valueOf(failure.getMessage()))
                // The connection of a dead browser would have closed by now.
                .completeOnTimeout(survived, INQUEST_TIME.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}

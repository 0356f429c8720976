package dev.porthole.devtools.internal.session;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.internal.page.TabSetupListener;
import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A DevTools session on a new tab that is paused by {@code waitForDebuggerOnStart}. */
final class PausedTarget implements TabSetupListener {
    private final BrowserDevTools browser;
    private final String session;
    private boolean pageIsSetUp;

    PausedTarget(BrowserDevTools browser, String session) {
        this.browser = browser;
        this.session = session;
    }

    /** Lets the tab run, and leaves it. */
    void release() {
        DevToolsFutures.ignore(send("Runtime.runIfWaitingForDebugger", object())
                .thenCompose(running -> browser.send("Target.detachFromTarget", object().put("sessionId", session))));
    }

    /**
     * Lets the tab load its first document, as far as that one's first script.
     *
     * <p>A popup with no opener is navigating before the extension can attach, and until the document is there the
     * browser passes on none of the extension's commands to it. So this is the earliest that it can be set up.
     */
    @Override
    public synchronized void reachedBrowser() {
        DevToolsFutures.ignore(send("Network.enable", object()));
        // A tab that the user opens runs already, so its page can answer first. Nothing would end the pause then.
        if (!pageIsSetUp) {
            DevToolsFutures.ignore(send("Debugger.enable", object()));
            ObjectNode firstScript = object().put("eventName", "scriptFirstStatement");
            DevToolsFutures.ignore(send("EventBreakpoints.setInstrumentationBreakpoint", firstScript));
        }
        DevToolsFutures.ignore(send("Runtime.runIfWaitingForDebugger", object()));
    }

    /** Lets that script run. The session stays, because it alone saw the first document's body arrive. */
    @Override
    public synchronized void reachedPage() {
        pageIsSetUp = true;
        DevToolsFutures.ignore(send("Debugger.disable", object()));
    }

    CompletableFuture<JsonNode> body(String request) {
        return send("Network.getResponseBody", object().put("requestId", request));
    }

    private CompletableFuture<JsonNode> send(String method, ObjectNode params) {
        return browser.send(session, method, params);
    }
}

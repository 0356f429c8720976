package dev.porthole.devtools.internal.session;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.internal.page.TabSetupListener;
import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A DevTools session on a new tab that is paused by {@code waitForDebuggerOnStart}. */
record PausedTarget(BrowserDevTools browser, String session) implements TabSetupListener {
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
    public void reachedBrowser() {
        DevToolsFutures.ignore(send("Network.enable", object()));
        DevToolsFutures.ignore(send("Debugger.enable", object()));
        DevToolsFutures.ignore(send(
                "EventBreakpoints.setInstrumentationBreakpoint", object().put("eventName", "scriptFirstStatement")));
        DevToolsFutures.ignore(send("Runtime.runIfWaitingForDebugger", object()));
    }

    /** Lets that script run. The session stays, because it alone saw the first document's body arrive. */
    @Override
    public void reachedPage() {
        DevToolsFutures.ignore(send("Debugger.disable", object()));
    }

    CompletableFuture<JsonNode> body(String request) {
        return send("Network.getResponseBody", object().put("requestId", request));
    }

    private CompletableFuture<JsonNode> send(String method, ObjectNode params) {
        return browser.send(session, method, params);
    }
}

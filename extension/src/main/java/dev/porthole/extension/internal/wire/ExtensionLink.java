package dev.porthole.extension.internal.wire;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.devtools.shared.connection.ConnectionEvent;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsCall;
import dev.porthole.devtools.shared.connection.DevToolsConnection;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.shared.Json;
import dev.porthole.engine.shared.browsers.Watchdog;
import dev.porthole.extension.shared.Secret;
import dev.porthole.extension.shared.Transport;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The connection through our extension, as commands of the wire protocol. */
public final class ExtensionLink implements DevToolsConnection, Watchdog.Line {
    private static final long PROBE_TIMEOUT_MILLIS = 1_000;

    private final ExtensionConnections connections;
    private final @Nullable BrowserDevTools browser;
    private final Runnable release;

    /** It runs {@code release} when it is closed. */
    public ExtensionLink(ExtensionConnections connections, @Nullable BrowserDevTools browser, Runnable release) {
        this.connections = connections;
        this.browser = browser;
        this.release = release;
        if (browser != null) {
            browser.onEnd(connections::cut);
            connections.explainLossBy(endpoint -> explainLoss(browser, endpoint));
        }
    }

    /** Waits for the extension in the user's own browser. */
    public static ExtensionLink attach(Secret pairing, Transport transport, Duration timeout) {
        var connections = new ExtensionConnections(pairing);
        var link = new ExtensionLink(connections, null, transport::close);
        try {
            transport.open(connections);
            if (!DevToolsFutures.arrives(connections.firstConnection(), timeout)) {
                String refusal = connections.whyNotConnected();
                throw new PortholeException(
                        ErrorCode.NO_BROWSER,
                        "No paired browser connected within " + timeout.toSeconds() + " s. "
                                + (refusal.isEmpty() ? transport.advice() : refusal));
            }
            return link;
        } catch (RuntimeException e) {
            link.close();
            throw e;
        }
    }

    @Override
    public CompletableFuture<JsonNode> attach(Debuggee tab) {
        return call("debugger.attach", Protocol.params(tab.root()));
    }

    @Override
    public CompletableFuture<JsonNode> detach(Debuggee tab) {
        return call("debugger.detach", Protocol.params(tab.root()));
    }

    /** Sends one DevTools command. */
    public CompletableFuture<JsonNode> send(Debuggee target, String method, ObjectNode params) {
        return call("debugger.send", Protocol.params(new DevToolsCall(target, method, params)));
    }

    @Override
    public List<CompletableFuture<JsonNode>> send(List<DevToolsCall> batch) {
        return connections.call(
                "debugger.send", batch.stream().map(Protocol::params).toList());
    }

    /**
     * Calls an extension API, such as {@code chrome("tabs.update", 7, Map.of("active", true))}. Arguments are anything
     * that Jackson can write. {@code chrome-calls.js} lists the functions that are offered.
     */
    public CompletableFuture<JsonNode> chrome(String function, Object... arguments) {
        JsonNode values = Json.MAPPER.valueToTree(arguments);
        return call("chrome.call", Json.object().put("name", function).set("values", values));
    }

    /**
     * Replaces the set of debugger events, such as {@code Network.dataReceived}, that the extension does not relay.
     *
     * @param patient those that it may buffer for a few milliseconds, to send them with the next message
     */
    public void mute(Set<String> events, Set<String> patient) {
        connections.mute(events, patient);
    }

    @Override
    public void listen(Consumer<ConnectionEvent> listener) {
        connections.listen(listener);
    }

    /** The launcher's own DevTools connection. Empty exactly when this is the user's own browser. */
    public Optional<BrowserDevTools> browser() {
        return Optional.ofNullable(browser);
    }

    @Override
    public boolean reachesWarningPages() {
        return false;
    }

    @Override
    public boolean opensDataUrls() {
        return false;
    }

    @Override
    public long heard() {
        return connections.heard();
    }

    @Override
    public boolean isAwaited() {
        return connections.isAwaited() || (browser != null && browser.isAwaited());
    }

    /** Unlike a ping, a call of an extension API needs both the worker and the browser's main process. */
    @Override
    public CompletableFuture<?> probe() {
        return chrome("tabs.query", Map.of("index", Integer.MAX_VALUE));
    }

    @Override
    public void cut(String reason) {
        connections.cut(reason);
    }

    /** Only an installed extension connects again. */
    @Override
    public CompletableFuture<?> mended() {
        return browser == null ? connections.connection() : CompletableFuture.allOf();
    }

    @Override
    public void close() {
        connections.close();
        release.run();
    }

    private CompletableFuture<JsonNode> call(String command, ObjectNode params) {
        return connections.call(command, List.of(params)).get(0);
    }

    /** A browser that dies takes its extension along, and either connection may be the first to tell. */
    private static String explainLoss(BrowserDevTools browser, String endpoint) {
        String survived = "The browser still runs, but Porthole's extension in it, or its "
                + (endpoint.equals("native") ? "native host" : "socket") + ", has ended.";
        return browser.probe()
                .handle((version, failure) -> failure == null ? survived : String.valueOf(failure.getMessage()))
                // The connection of a dead browser would have closed by now.
                .completeOnTimeout(survived, PROBE_TIMEOUT_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }
}

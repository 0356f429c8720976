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
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The connection through our extension, as commands of the wire protocol. */
public final class ExtensionLink implements DevToolsConnection {
    private final ExtensionConnections extensionConnections;
    private final @Nullable BrowserDevTools browser;
    private final Runnable release;
    private final LivenessProbe livenessProbe;

    /** The link runs {@code release} when it is closed. */
    public ExtensionLink(
            ExtensionConnections extensionConnections, @Nullable BrowserDevTools browser, Runnable release) {
        this.extensionConnections = extensionConnections;
        this.browser = browser;
        this.release = release;
        livenessProbe = LivenessProbe.of(extensionConnections, browser);
    }

    /** Waits for the extension in the user's own browser. */
    public static ExtensionLink attach(Secret pairing, Transport transport, Duration patience) {
        var extensionConnections = new ExtensionConnections(pairing);
        var link = new ExtensionLink(extensionConnections, null, transport::close);
        try {
            transport.open(extensionConnections);
            if (!DevToolsFutures.arrives(extensionConnections.firstConnection(), patience)) {
                String refusal = extensionConnections.whyNotConnected();
                throw new PortholeException(
                        ErrorCode.NO_BROWSER,
                        "No paired browser connected within " + patience.toSeconds() + " s. "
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
        return call("debugger.attach", Messages.params(tab.root()));
    }

    @Override
    public CompletableFuture<JsonNode> detach(Debuggee tab) {
        return call("debugger.detach", Messages.params(tab.root()));
    }

    /** Sends one DevTools command. */
    public CompletableFuture<JsonNode> send(Debuggee target, String method, ObjectNode params) {
        return call("debugger.send", Messages.params(new DevToolsCall(target, method, params)));
    }

    @Override
    public List<CompletableFuture<JsonNode>> send(List<DevToolsCall> batch) {
        return extensionConnections.call(
                "debugger.send", batch.stream().map(Messages::params).toList());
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
        extensionConnections.mute(events, patient);
    }

    @Override
    public void listen(Consumer<ConnectionEvent> listener) {
        extensionConnections.listen(listener);
    }

    /** The launcher's own DevTools connection. Empty exactly when this is the user's own browser. */
    public Optional<BrowserDevTools> browser() {
        return Optional.ofNullable(browser);
    }

    @Override
    public boolean reachesWarningPages() {
        return false;
    }

    public Watchdog.Line line() {
        return livenessProbe;
    }

    @Override
    public void close() {
        extensionConnections.close();
        release.run();
    }

    private CompletableFuture<JsonNode> call(String command, ObjectNode params) {
        return extensionConnections.call(command, List.of(params)).get(0);
    }
}

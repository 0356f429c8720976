package dev.porthole.extension.internal.wire;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.browsers.Watchdog;
import dev.porthole.extension.internal.link.BrowserDevTools;
import dev.porthole.extension.internal.link.BrowserLink;
import dev.porthole.extension.internal.link.Debuggee;
import dev.porthole.extension.internal.link.DevToolsCall;
import dev.porthole.extension.internal.link.LinkEvent;
import dev.porthole.extension.shared.Secret;
import dev.porthole.extension.shared.Transport;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The link, as commands of the wire protocol. */
public final class ExtensionLink implements BrowserLink {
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
    public static BrowserLink attach(Secret pairing, Transport transport, Duration patience) {
        var extensionConnections = new ExtensionConnections(pairing);
        var link = new ExtensionLink(extensionConnections, null, transport::close);
        try {
            transport.open(extensionConnections);
            if (!arrives(extensionConnections.firstConnection(), patience)) {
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

    /** Whether something that a start depends on happens in time. */
    public static boolean arrives(CompletableFuture<?> event, Duration patience) {
        try {
            event.get(patience.toMillis(), MILLISECONDS);
            return true;
        } catch (TimeoutException | ExecutionException e) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortholeException(ErrorCode.CANCELLED, "The wait for the browser was interrupted.", e);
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

    @Override
    public CompletableFuture<JsonNode> send(Debuggee target, String method, ObjectNode params) {
        return call("debugger.send", Messages.params(new DevToolsCall(target, method, params)));
    }

    @Override
    public List<CompletableFuture<JsonNode>> send(List<DevToolsCall> batch) {
        return extensionConnections.call(
                "debugger.send", batch.stream().map(Messages::params).toList());
    }

    @Override
    public CompletableFuture<JsonNode> chrome(String function, Object... arguments) {
        JsonNode values = Json.MAPPER.valueToTree(arguments);
        return call("chrome.call", Json.object().put("name", function).set("values", values));
    }

    @Override
    public void mute(Set<String> events, Set<String> patient) {
        extensionConnections.mute(events, patient);
    }

    @Override
    public void listen(Consumer<LinkEvent> listener) {
        extensionConnections.listen(listener);
    }

    @Override
    public Optional<BrowserDevTools> browser() {
        return Optional.ofNullable(browser);
    }

    @Override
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

package dev.porthole.extension.internal.wire;

import dev.porthole.devtools.shared.connection.ConnectionEvent;
import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.engine.shared.Json;
import dev.porthole.extension.shared.MessageChannel;
import dev.porthole.extension.shared.Secret;
import dev.porthole.extension.shared.Transport;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Takes a transport's channels, and routes calls to the one whose extension has proved the secret. */
public final class ExtensionConnections implements Transport.Receiver {
    public static final String LOST = "The connection to the browser was lost.";

    private final Secret secret;
    private final Handshake.Agent agent = new Handshake.Agent(
            Secret.nonce(), "Porthole " + ProcessHandle.current().pid());
    private final CompletableFuture<Boolean> firstConnection = new CompletableFuture<>();
    private final AtomicLong heard = new AtomicLong();
    private volatile CompletableFuture<Boolean> connection = firstConnection;
    private volatile UnaryOperator<String> lossExplainer = endpoint -> LOST;
    private volatile @Nullable ExtensionConnection current;
    private volatile Consumer<ConnectionEvent> listener = event -> {};
    private volatile String whyNotConnected = "";
    private Set<String> muted = Set.of();
    private Set<String> patient = Set.of();
    private boolean closed;

    public ExtensionConnections(Secret secret) {
        this.secret = secret;
    }

    public CompletableFuture<Boolean> firstConnection() {
        return firstConnection;
    }

    /** Why the last connection was refused or ended; empty if there has been none. */
    public String whyNotConnected() {
        return whyNotConnected;
    }

    @Override
    public MessageChannel.Listener accept(MessageChannel channel) {
        var open = new ExtensionConnection(channel, new Handshake(channel, secret, agent), this);
        open.dropIfSilent();
        return open;
    }

    @Override
    public boolean connected() {
        return current != null;
    }

    @Override
    public void introduce(int port) {
        ObjectNode message = Json.object().put("type", "introduce").put("port", port);
        Optional.ofNullable(current).ifPresent(open -> open.tell(message));
    }

    /** Returns false if there is an extension already. */
    synchronized boolean admit(ExtensionConnection proven) {
        // Two paired browsers would otherwise take the connection from each other for ever.
        if (closed || current != null) {
            return false;
        }
        proven.tell(Json.object().put("type", "welcome"));
        if (!muted.isEmpty()) {
            sendMuted(proven);
        }
        current = proven;
        connection.complete(true);
        return true;
    }

    void refused(String reason) {
        whyNotConnected = reason;
    }

    void deliver(ConnectionEvent event) {
        try {
            listener.accept(event);
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(ExtensionConnections.class).warn("An event of the browser could not be handled", e);
        }
    }

    void noteMessage() {
        heard.incrementAndGet();
    }

    /** Finds out why a connection ended unannounced. It may take a moment. */
    String explainLoss(String endpoint) {
        return lossExplainer.apply(endpoint);
    }

    void ended(ExtensionConnection admitted, String reason) {
        whyNotConnected = reason;
        if (!admitted.wasClosedOnPurpose()) {
            connection = new CompletableFuture<>();
        }
        // Told first, so that the listener never hears of this loss after it has begun to use the next channel.
        deliver(new ConnectionEvent.Lost(reason));
        current = null;
    }

    List<CompletableFuture<JsonNode>> call(String command, List<ObjectNode> paramsOfEach) {
        ExtensionConnection open = current;
        if (open != null) {
            return open.call(command, paramsOfEach);
        }
        var failure = new DevToolsException(DevToolsException.Kind.NOT_CONNECTED, whyNotConnected);
        return paramsOfEach.stream()
                .map(params -> CompletableFuture.<JsonNode>failedFuture(failure))
                .toList();
    }

    public long heard() {
        return heard.get();
    }

    boolean isAwaited() {
        ExtensionConnection open = current;
        return open != null && open.isAwaited();
    }

    /** After a channel was lost by accident, completes when the extension is back. */
    public CompletableFuture<Boolean> connection() {
        return connection;
    }

    /** Sets what gives the reason for a lost channel, from that channel's endpoint. */
    void explainLossBy(UnaryOperator<String> explainer) {
        lossExplainer = explainer;
    }

    /** Treats the present channel as lost. */
    public void cut(String reason) {
        Optional.ofNullable(current).ifPresent(open -> open.cut(reason));
    }

    public void listen(Consumer<ConnectionEvent> newListener) {
        listener = newListener;
    }

    public synchronized void mute(Set<String> events, Set<String> patientEvents) {
        muted = Set.copyOf(events);
        patient = Set.copyOf(patientEvents);
        Optional.ofNullable(current).ifPresent(this::sendMuted);
    }

    public void close() {
        ExtensionConnection open;
        synchronized (this) {
            closed = true;
            open = current;
        }
        listener = event -> {};
        if (open != null) {
            open.close("The backend is closed.");
        }
    }

    private void sendMuted(ExtensionConnection open) {
        ObjectNode params = Json.object();
        muted.forEach(params.putArray("events")::add);
        patient.forEach(params.putArray("patient")::add);
        open.call("debugger.mute", List.of(params));
    }
}

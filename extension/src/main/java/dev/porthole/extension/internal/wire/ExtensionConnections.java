package dev.porthole.extension.internal.wire;

import dev.porthole.devtools.shared.connection.ConnectionEvent;
import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.engine.shared.Json;
import dev.porthole.extension.shared.MessageChannel;
import dev.porthole.extension.shared.Secret;
import dev.porthole.extension.shared.Transport;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Takes a transport's wires, and routes calls to the one whose extension has proved the secret. */
public final class ExtensionConnections implements Transport.Receiver, ExtensionConnection.Owner {
    public static final String LOST = "The connection to the browser was lost.";

    private final Secret secret;
    private final Handshake.Agent agent = new Handshake.Agent(
            Secret.nonce(), "Porthole " + ProcessHandle.current().pid());
    private final CompletableFuture<Boolean> firstConnection = new CompletableFuture<>();
    private final AtomicLong heard = new AtomicLong();
    private volatile CompletableFuture<Boolean> connection = firstConnection;
    private volatile UnaryOperator<String> inquest = endpoint -> LOST;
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

    /** Why the last wire was refused or ended; empty if there has been none. */
    public String whyNotConnected() {
        return whyNotConnected;
    }

    @Override
    public MessageChannel.Listener accept(MessageChannel messageChannel) {
        var extensionConnection =
                new ExtensionConnection(messageChannel, new Handshake(messageChannel, secret, agent), this);
        extensionConnection.dropIfSilent();
        return extensionConnection;
    }

    @Override
    public boolean connected() {
        return current != null;
    }

    @Override
    public void introduce(int port) {
        ExtensionConnection extensionConnection = current;
        if (extensionConnection != null) {
            extensionConnection.tell(Json.object().put("type", "introduce").put("port", port));
        }
    }

    @Override
    public synchronized boolean admit(ExtensionConnection proven) {
        // Two paired browsers would otherwise take the link from each other for ever.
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

    @Override
    public void refused(String reason) {
        whyNotConnected = reason;
    }

    @Override
    public void deliver(ConnectionEvent event) {
        try {
            listener.accept(event);
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(ExtensionConnections.class).warn("An event of the browser could not be handled", e);
        }
    }

    @Override
    public void noteMessage() {
        heard.incrementAndGet();
    }

    @Override
    public String explainLoss(String endpoint) {
        return inquest.apply(endpoint);
    }

    @Override
    public void ended(ExtensionConnection admitted, String reason) {
        whyNotConnected = reason;
        if (!admitted.hadFarewell()) {
            connection = new CompletableFuture<>();
        }
        // Told first, so that the listener never hears of this loss after it has begun to use the next wire.
        deliver(new ConnectionEvent.Lost(reason));
        current = null;
    }

    List<CompletableFuture<JsonNode>> call(String command, List<ObjectNode> paramsOfEach) {
        ExtensionConnection extensionConnection = current;
        if (extensionConnection != null) {
            return extensionConnection.call(command, paramsOfEach);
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
        ExtensionConnection extensionConnection = current;
        return extensionConnection != null && extensionConnection.isAwaited();
    }

    /** After a wire was lost by accident, completes when the extension is back. */
    public CompletableFuture<Boolean> connection() {
        return connection;
    }

    /** Sets what gives the reason for a lost wire, from that wire's endpoint. */
    void explainLossBy(UnaryOperator<String> newInquest) {
        inquest = newInquest;
    }

    /** Treats the present wire as lost. */
    public void cut(String reason) {
        ExtensionConnection extensionConnection = current;
        if (extensionConnection != null) {
            extensionConnection.cut(reason);
        }
    }

    public void listen(Consumer<ConnectionEvent> newListener) {
        listener = newListener;
    }

    public synchronized void mute(Set<String> events, Set<String> patientEvents) {
        muted = Set.copyOf(events);
        patient = Set.copyOf(patientEvents);
        ExtensionConnection extensionConnection = current;
        if (extensionConnection != null) {
            sendMuted(extensionConnection);
        }
    }

    public void close() {
        ExtensionConnection extensionConnection;
        synchronized (this) {
            closed = true;
            extensionConnection = current;
        }
        listener = event -> {};
        if (extensionConnection != null) {
            extensionConnection.close("The backend is closed.");
        }
    }

    private void sendMuted(ExtensionConnection extensionConnection) {
        ObjectNode params = Json.object();
        muted.forEach(params.putArray("events")::add);
        patient.forEach(params.putArray("patient")::add);
        extensionConnection.call("debugger.mute", List.of(params));
    }
}

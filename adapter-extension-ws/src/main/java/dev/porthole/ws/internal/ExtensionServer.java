package dev.porthole.ws.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.extension.shared.MessageChannel;
import dev.porthole.shared.DaemonThreads;
import dev.porthole.shared.Loopback;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.java_websocket.WebSocket;
import org.java_websocket.drafts.Draft;
import org.java_websocket.drafts.Draft_6455;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.ServerHandshakeBuilder;
import org.java_websocket.server.WebSocketServer;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A WebSocket server that only the named extensions can open, and no web page. */
final class ExtensionServer extends WebSocketServer {
    static final String LOOPBACK = "127.0.0.1";

    private static final int RECEIVE_BUFFER_BYTES = 256 * 1024;
    private static final int STOP_MILLIS = 500;

    /** On Windows this option would let a second program take a port that is in use. */
    private static final boolean REUSE_ADDRESS = !System.getProperty("os.name").startsWith("Windows");

    private final Set<String> origins;
    private final Function<MessageChannel, MessageChannel.Listener> receiver;
    private final Function<ClientHandshake, Optional<String>> joiners;
    private final CompletableFuture<Boolean> started = new CompletableFuture<>();
    private final ScheduledExecutorService chores = daemonExecutor("porthole-websocket-chores");

    private ExtensionServer(
            InetSocketAddress address,
            Collection<String> extensionIds,
            Function<MessageChannel, MessageChannel.Listener> receiver,
            Function<ClientHandshake, Optional<String>> joiners) {
        // One decoding thread keeps messages in order.
        super(
                address,
                1,
                List.of(new Draft_6455(
                        address.getAddress().isLoopbackAddress() ? List.of() : List.of(new Deflate()),
                        MessageChannel.MAX_MESSAGE_BYTES)));
        this.origins =
                extensionIds.stream().map(id -> "chrome-extension://" + id).collect(Collectors.toSet());
        this.receiver = receiver;
        this.joiners = joiners;
    }

    /**
     * Listens at an address; port 0 takes a free one.
     *
     * @param joiners answers another Porthole that asks to share the browser; empty for any other request
     * @throws IOException if the port is taken
     */
    static ExtensionServer listen(
            InetSocketAddress address,
            Collection<String> extensionIds,
            Function<MessageChannel, MessageChannel.Listener> receiver,
            Function<ClientHandshake, Optional<String>> joiners)
            throws IOException {
        if (address.getPort() != 0) {
            requireFree(address);
        }
        var server = new ExtensionServer(address, extensionIds, receiver, joiners);
        server.setTcpNoDelay(true);
        server.setReuseAddr(REUSE_ADDRESS);
        server.setReceiveBufferSize(RECEIVE_BUFFER_BYTES);
        server.setDaemon(true);
        // A JVM that is held in a debugger misses its pongs, and must not lose its browser for that.
        server.setConnectionLostTimeout(0);
        server.start();
        try {
            server.started.join();
        } catch (CompletionException e) {
            server.chores.shutdown();
            throw new IOException(e.getCause());
        }
        return server;
    }

    static PortholeException noFreePort(InetAddress host, IOException cause) {
        String reason = "No port could be opened on " + host.getHostAddress() + ": " + cause;
        return new PortholeException(ErrorCode.NO_BROWSER, reason, cause);
    }

    static ScheduledExecutorService daemonExecutor(String name) {
        return new ScheduledThreadPoolExecutor(1, DaemonThreads.named(name), new ThreadPoolExecutor.DiscardPolicy());
    }

    void close() {
        try {
            stop(STOP_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        chores.shutdown();
    }

    @Override
    public ServerHandshakeBuilder onWebsocketHandshakeReceivedAsServer(
            WebSocket connection, Draft draft, ClientHandshake request) throws InvalidDataException {
        ServerHandshakeBuilder response = super.onWebsocketHandshakeReceivedAsServer(connection, draft, request);
        // Off loopback we cannot know our own names; there the Origin and the pairing do this job.
        if (connection.getLocalSocketAddress().getAddress().isLoopbackAddress()) {
            requireOwnHost(request.getFieldValue("Host"));
            if (((Draft_6455) draft).getExtension() instanceof Deflate slowerThanLoopback) {
                slowerThanLoopback.decline();
            }
        }
        if (!isExtension(request)) {
            String answer = joiners.apply(request)
                    .orElseThrow(() -> new InvalidDataException(CloseFrame.POLICY_VALIDATION, "Foreign Origin"));
            response.put(PortHandoff.HEADER, answer);
        }
        return response;
    }

    @Override
    public void onOpen(WebSocket connection, ClientHandshake request) {
        if (isExtension(request)) {
            connection.setAttachment(receiver.apply(new WebSocketChannel(this, connection, chores)));
        } else {
            connection.close();
        }
    }

    @Override
    public void onMessage(WebSocket connection, String text) {
        if (connection.getAttachment() instanceof MessageChannel.Listener listener) {
            listener.onMessage(text);
        }
    }

    @Override
    public void onClose(WebSocket connection, int code, String reason, boolean remote) {
        if (connection.getAttachment() instanceof MessageChannel.Listener listener) {
            // The library holds the connection's lock here, which the listener's own callers may be waiting for.
            chores.execute(listener::onClose);
        }
    }

    @Override
    public void onError(@Nullable WebSocket connection, Exception error) {
        started.completeExceptionally(error);
        LoggerFactory.getLogger(ExtensionServer.class).debug("WebSocket error", error);
    }

    @Override
    public void onStart() {
        started.complete(true);
    }

    private void requireOwnHost(String host) throws InvalidDataException {
        if (!Loopback.isHost(host) || !host.endsWith(":" + getPort())) {
            throw new InvalidDataException(CloseFrame.POLICY_VALIDATION, "Foreign Host");
        }
    }

    private boolean isExtension(ClientHandshake request) {
        return origins.contains(request.getFieldValue("Origin"));
    }

    /** The library would log a taken port as a fatal error, with a stack trace. */
    private static void requireFree(InetSocketAddress address) throws IOException {
        try (var probe = new ServerSocket()) {
            probe.setReuseAddress(REUSE_ADDRESS);
            probe.bind(address);
        }
    }
}

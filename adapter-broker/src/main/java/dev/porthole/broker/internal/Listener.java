package dev.porthole.broker.internal;

import dev.porthole.broker.BrokerException;
import dev.porthole.broker.Limits;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.server.ServerUpgradeRequest;
import org.eclipse.jetty.websocket.server.ServerUpgradeResponse;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The port: WebSocket connections go to the router, and plain requests to the static responses. */
public final class Listener implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Listener.class);
    private static final int MOST_THREADS = 32;
    private static final int ACCEPT_QUEUE = 1_024;
    private static final int READ_BYTES = 32 << 10;

    /** Silence is no fault, since a client may be held in a debugger. A ping lets TCP find out that one is gone. */
    private static final Duration PING_INTERVAL = Duration.ofSeconds(25);

    private final Server server = new Server(new QueuedThreadPool(MOST_THREADS, 4));
    private final ServerConnector connector;
    private final AccessGuard accessGuard;
    private final Limits limits;
    private final Router router;

    private Listener(
            InetSocketAddress address, AccessGuard accessGuard, StaticResponses staticResponses, Limits limits) {
        this.accessGuard = accessGuard;
        this.limits = limits;
        router = new Router(limits);
        var http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(server, 1, 1, new HttpConnectionFactory(http));
        connector.setHost(address.getAddress().getHostAddress());
        connector.setPort(address.getPort());
        connector.setAcceptQueueSize(ACCEPT_QUEUE);
        server.addConnector(connector);
        WebSocketUpgradeHandler upgrades = WebSocketUpgradeHandler.from(server, container -> {
            container.setMaxTextMessageSize(limits.messageBytes());
            container.setMaxBinaryMessageSize(limits.messageBytes());
            container.setInputBufferSize(READ_BYTES);
            container.setIdleTimeout(Duration.ZERO);
            container.addMapping("/*", this::admit);
        });
        upgrades.setHandler(staticResponses);
        server.setHandler(new Handler.Wrapper(upgrades) {
            @Override
            public boolean handle(Request request, Response response, Callback done) throws Exception {
                Optional<AccessGuard.Refusal> refusal = accessGuard.toAnyRequest(request);
                refusal.ifPresent(why -> StaticResponses.refuse(response, done, why));
                return refusal.isPresent() || super.handle(request, response, done);
            }
        });
    }

    public static Listener start(
            InetSocketAddress address, AccessGuard accessGuard, StaticResponses staticResponses, Limits limits) {
        var listener = new Listener(address, accessGuard, staticResponses, limits);
        try {
            listener.server.start();
        } catch (Exception e) {
            listener.close();
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new BrokerException(
                    "Cannot listen on %s port %d: %s."
                            .formatted(address.getAddress().getHostAddress(), address.getPort(), cause.getMessage()),
                    e);
        }
        listener.planPing();
        return listener;
    }

    public int port() {
        return connector.getLocalPort();
    }

    @Override
    public void close() {
        try {
            server.stop();
        } catch (Exception e) {
            LOG.warn("The broker did not stop", e);
        }
    }

    private @Nullable Object admit(ServerUpgradeRequest request, ServerUpgradeResponse response, Callback done) {
        Optional<AccessGuard.Refusal> refusal = accessGuard.toConnection(request);
        if (refusal.isPresent()) {
            // A client's own WebSocket rarely shows it why.
            LOG.warn(
                    "Refused {}: {}",
                    Request.getRemoteAddr(request),
                    refusal.get().reason());
            StaticResponses.refuse(response, done, refusal.get());
            return null;
        }
        // Compression would cost each connection far more memory than all else.
        response.setExtensions(List.of());
        return new Connection(router, limits.backlogBytes(), server.getThreadPool());
    }

    private void planPing() {
        server.getScheduler()
                .schedule(
                        () -> {
                            router.connections().forEach(Connection::ping);
                            planPing();
                        },
                        PING_INTERVAL);
    }
}

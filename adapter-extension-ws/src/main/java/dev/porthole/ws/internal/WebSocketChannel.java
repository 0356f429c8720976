package dev.porthole.ws.internal;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.porthole.extension.shared.MessageChannel;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicBoolean;
import org.java_websocket.WebSocket;
import org.java_websocket.exceptions.WebsocketNotConnectedException;
import org.java_websocket.server.WebSocketServer;

/** One WebSocket connection as a message channel. */
final class WebSocketChannel implements MessageChannel {
    private static final int FLUSH_CHECK_MILLIS = 5;

    private final WebSocketServer server;
    private final WebSocket connection;
    private final ScheduledExecutorService chores;
    private final AtomicBoolean checkPlanned = new AtomicBoolean();

    WebSocketChannel(WebSocketServer server, WebSocket connection, ScheduledExecutorService chores) {
        this.server = server;
        this.connection = connection;
        this.chores = chores;
    }

    @Override
    public String endpoint() {
        return String.valueOf(server.getPort());
    }

    /** One at a time, since a compressed message builds on those before it. */
    @Override
    public synchronized void send(String text) {
        try {
            connection.send(text);
            planCheck();
        } catch (WebsocketNotConnectedException closed) {
            // The listener hears of it through onClose.
        }
    }

    @Override
    public void close() {
        connection.close();
        planCheck();
    }

    /**
     * The library's selector stops watching for writes after it finds the queue empty, without a lock. A message that
     * is queued just then would lie there until the next one, so the demand is repeated while anything is left.
     */
    private void planCheck() {
        if (checkPlanned.compareAndSet(false, true)) {
            var unused = chores.schedule(this::check, FLUSH_CHECK_MILLIS, MILLISECONDS);
        }
    }

    private void check() {
        checkPlanned.set(false);
        if (connection.hasBufferedData() && !connection.isClosed()) {
            server.onWriteDemand(connection);
            planCheck();
        }
    }
}

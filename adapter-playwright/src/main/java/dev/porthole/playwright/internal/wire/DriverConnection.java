package dev.porthole.playwright.internal.wire;

import dev.porthole.devtools.shared.connection.PendingCalls;
import dev.porthole.engine.shared.Json;
import dev.porthole.shared.DaemonThreads;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Messages to and from the driver: JSON, each behind its length in four little-endian bytes. */
public final class DriverConnection {
    private static final Logger LOG = LoggerFactory.getLogger(DriverConnection.class);
    private static final byte[] END = new byte[0];

    private final Map<String, RemoteObject> objects = new ConcurrentHashMap<>();
    private final PendingCalls calls = new PendingCalls();
    // A caller never writes to the pipe itself: a driver that has stopped reading would hold it past its deadline.
    private final BlockingQueue<byte[]> outbox = new LinkedBlockingQueue<>();
    private final RemoteObject root = new RemoteObject(this, "", MissingNode.getInstance());
    private final AtomicLong heard = new AtomicLong();

    private volatile String whyEnded = "Playwright's driver has ended.";

    private DriverConnection() {
        objects.put("", root);
    }

    public static DriverConnection over(InputStream in, OutputStream out) {
        var connection = new DriverConnection();
        DaemonThreads.start("porthole-playwright-in", () -> connection.read(in));
        DaemonThreads.start("porthole-playwright-out", () -> connection.write(out));
        return connection;
    }

    public RemoteObject root() {
        return root;
    }

    Optional<RemoteObject> find(String guid) {
        return guid.isEmpty() ? Optional.empty() : Optional.ofNullable(objects.get(guid));
    }

    void forget(String guid) {
        objects.remove(guid);
    }

    CompletableFuture<JsonNode> send(String guid, String method, Map<String, Object> parameters, long timeoutMillis) {
        PendingCalls.Call call = calls.begin();
        int id = call.id();
        Map<String, Object> metadata = Fields.of("internal", true, "timeout", timeoutMillis);
        Object message =
                Fields.of("id", id, "guid", guid, "method", method, "params", parameters, "metadata", metadata);
        // Never the parameters or a result, which hold cookies, credentials and whatever was typed.
        LOG.trace("Call {} asks {} for {}", id, guid, method);
        if (!call.reply().isDone()) {
            outbox.add(Json.MAPPER.writeValueAsBytes(message));
        }
        return call.reply().handle((reply, ended) -> {
            if (ended != null) {
                throw new ProtocolException(ProtocolException.Cause.GONE, whyEnded);
            }
            return resultOf(reply);
        });
    }

    public long heard() {
        return heard.get();
    }

    public boolean isAwaited() {
        return !calls.isEmpty();
    }

    /** Says why the connection is about to end. */
    public void expectEnd(String reason) {
        whyEnded = reason;
    }

    /** Closes the driver's input, at which it closes its browsers and exits. */
    public void hangUp() {
        outbox.add(END);
    }

    private void write(OutputStream pipe) {
        try (var out = new DataOutputStream(pipe)) {
            for (byte[] message = outbox.take(); message.length > 0; message = outbox.take()) {
                out.writeInt(Integer.reverseBytes(message.length));
                out.write(message);
                if (outbox.isEmpty()) {
                    out.flush();
                }
            }
        } catch (IOException | InterruptedException e) {
            LOG.debug("Playwright's driver takes no more messages", e);
        }
    }

    private void read(InputStream pipe) {
        try (var in = new DataInputStream(new BufferedInputStream(pipe, 1 << 16))) {
            while (true) {
                byte[] message = new byte[Integer.reverseBytes(in.readInt())];
                in.readFully(message);
                heard.incrementAndGet();
                deliver(Json.MAPPER.readTree(message));
            }
        } catch (IOException | JacksonException e) {
            LOG.debug("Playwright's driver sends no more messages: {}", e.toString());
        } finally {
            root.markLost(whyEnded);

            hangUp();
            root.dispose();
            calls.end(whyEnded);
        }
    }

    private void deliver(JsonNode message) {
        if (LOG.isTraceEnabled()) {
            LOG.trace(
                    "Heard {}",
                    message.has("id") ? "the answer to " + message.path("id") : Fields.text(message, "method"));
        }
        try {
            if (message.has("id")) {
                calls.complete(message.path("id").asInt(), message);
            } else {
                announce(message);
            }
        } catch (ProtocolException gone) {
            LOG.debug("An event came too late: {}", gone.summary());
        } catch (RuntimeException e) {
            LOG.warn("A listener for Playwright's {} event failed", Fields.text(message, "method"), e);
        }
    }

    private static JsonNode resultOf(JsonNode reply) {
        if (reply.has("error")) {
            JsonNode error = reply.path("error").path("error");
            throw ProtocolException.of(Fields.text(error, "name"), Fields.text(error, "message"));
        }
        return reply.path("result");
    }

    private void announce(JsonNode message) {
        RemoteObject subject = objects.get(Fields.text(message, "guid"));
        if (subject == null) {
            return;
        }
        JsonNode parameters = message.path("params");
        String event = Fields.text(message, "method");
        switch (event) {
            case "__create__" -> {
                var created = new RemoteObject(this, Fields.text(parameters, "guid"), parameters.path("initializer"));
                objects.put(created.guid(), created);
                subject.adopt(created);
            }
            case "__adopt__" -> subject.find(parameters).ifPresent(subject::adopt);
            case "__dispose__" -> subject.dispose();
            default -> subject.emit(event, parameters);
        }
    }
}

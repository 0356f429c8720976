package dev.porthole.playwright.internal.wire;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** Messages to and from the driver: JSON, each behind its length in four little-endian bytes. */
final class Connection {
    private static final Logger LOG = LoggerFactory.getLogger(Connection.class);
    private static final byte[] END = new byte[0];

    private final Map<String, RemoteObject> objects = new ConcurrentHashMap<>();
    private final Map<Integer, CompletableFuture<JsonNode>> pending = new ConcurrentHashMap<>();
    private final AtomicInteger lastId = new AtomicInteger();
    // A caller never writes to the pipe itself: a driver that has stopped reading would hold it past its deadline.
    private final BlockingQueue<byte[]> outbox = new LinkedBlockingQueue<>();
    private final RemoteObject root = new RemoteObject(this, "", MissingNode.getInstance());
    private final AtomicLong heard = new AtomicLong();
    private volatile boolean ended;
    private volatile String whyEnded = "Playwright's driver has ended.";

    private Connection() {
        objects.put("", root);
    }

    static Connection over(InputStream in, OutputStream out) {
        var connection = new Connection();
        start("porthole-playwright-in", () -> connection.read(in));
        start("porthole-playwright-out", () -> connection.write(out));
        return connection;
    }

    static void start(String name, Runnable work) {
        Thread thread = new Thread(work, name);
        thread.setDaemon(true);
        thread.start();
    }

    RemoteObject root() {
        return root;
    }

    Optional<RemoteObject> find(String guid) {
        return guid.isEmpty() ? Optional.empty() : Optional.ofNullable(objects.get(guid));
    }

    void forget(String guid) {
        objects.remove(guid);
    }

    CompletableFuture<JsonNode> send(String guid, String method, Map<String, Object> parameters, long timeoutMillis) {
        int id = lastId.incrementAndGet();
        Map<String, Object> metadata = Json.object("internal", true, "timeout", timeoutMillis);
        Object message =
                Json.object("id", id, "guid", guid, "method", method, "params", parameters, "metadata", metadata);
        // Never the parameters or a result, which hold cookies, credentials and whatever was typed.
        LOG.trace("Call {} asks {} for {}", id, guid, method);
        var answer = new CompletableFuture<JsonNode>();
        pending.put(id, answer);
        if (ended) {
            failPending();
        } else {
            outbox.add(Json.writeBytes(message));
        }
        return answer;
    }

    long heard() {
        return heard.get();
    }

    boolean isAwaited() {
        return !pending.isEmpty();
    }

    /** Says why the connection is about to end. */
    void expectEnd(String reason) {
        whyEnded = reason;
    }

    /** Closes the driver's input, at which it closes its browsers and exits. */
    void hangUp() {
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
                deliver(Json.read(message));
            }
        } catch (IOException | JacksonException e) {
            LOG.debug("Playwright's driver sends no more messages: {}", e.toString());
        } finally {
            root.markLost(whyEnded);
            ended = true;
            hangUp();
            root.dispose();
            failPending();
        }
    }

    private void deliver(JsonNode message) {
        if (LOG.isTraceEnabled()) {
            LOG.trace(
                    "Heard {}",
                    message.has("id") ? "the answer to " + message.path("id") : Json.text(message, "method"));
        }
        try {
            if (message.has("id")) {
                answer(message);
            } else {
                announce(message);
            }
        } catch (ProtocolException gone) {
            LOG.debug("An event came too late: {}", gone.summary());
        } catch (RuntimeException e) {
            LOG.warn("A listener for Playwright's {} event failed", Json.text(message, "method"), e);
        }
    }

    private void answer(JsonNode message) {
        CompletableFuture<JsonNode> answer = pending.remove(message.path("id").asInt());
        if (answer == null) {
            return;
        }
        if (message.has("error")) {
            JsonNode error = message.path("error").path("error");
            answer.completeExceptionally(ProtocolException.of(Json.text(error, "name"), Json.text(error, "message")));
        } else {
            answer.complete(message.path("result"));
        }
    }

    private void announce(JsonNode message) {
        RemoteObject subject = objects.get(Json.text(message, "guid"));
        if (subject == null) {
            return;
        }
        JsonNode parameters = message.path("params");
        String event = Json.text(message, "method");
        switch (event) {
            case "__create__" -> {
                var created = new RemoteObject(this, Json.text(parameters, "guid"), parameters.path("initializer"));
                objects.put(created.guid(), created);
                subject.adopt(created);
            }
            case "__adopt__" -> subject.find(parameters).ifPresent(subject::adopt);
            case "__dispose__" -> subject.dispose();
            default -> subject.emit(event, parameters);
        }
    }

    private void failPending() {
        for (Integer id : List.copyOf(pending.keySet())) {
            CompletableFuture<JsonNode> answer = pending.remove(id);
            if (answer != null) {
                answer.completeExceptionally(new ProtocolException(ProtocolException.Cause.GONE, whyEnded));
            }
        }
    }
}

package dev.porthole.devtools.shared.grid;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.devtools.internal.PendingFutures;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.port.Deadline;
import dev.porthole.shared.Shutdown;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/** Asks a Grid's hub for sessions, and gives each back, at the latest when the JVM exits. */
final class GridSessions implements AutoCloseable {
    /** @param devTools the address of its browser's DevTools connection, or empty if the node offers none */
    record Granted(String path, String devTools) {}

    private static final Logger LOG = LoggerFactory.getLogger(GridSessions.class);
    private static final Duration RELEASE_TIME = Duration.ofSeconds(5);
    /** Longer than a hub keeps a request in its queue, unless it is told otherwise. */
    private static final Duration QUEUE_TIME = Duration.ofMinutes(10);

    private static final Duration PAUSE_BETWEEN_REQUESTS = Duration.ofMillis(200);
    private static final Pattern DEAD_NODE = Pattern.compile("java\\.(net|io|nio)\\.[\\w.]*Exception|owning node");

    private final WebDriverClient grid;
    private final GridCapabilities offer;
    private final Set<String> held = ConcurrentHashMap.newKeySet();
    private final PendingFutures inFlight = new PendingFutures();
    private final Thread atExit = Shutdown.last(this::releaseAll, "porthole-grid-release");
    private volatile boolean closed;

    GridSessions(WebDriverClient grid, GridCapabilities offer) {
        this.grid = grid;
        this.offer = offer;
        Runtime.getRuntime().addShutdownHook(atExit);
    }

    @Override
    public void close() {
        releaseAll();
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException exiting) {
            LOG.debug("The JVM is exiting already");
        }
    }

    /** For minutes after a node has died the hub may still pick it, and then passes the failure on. */
    Granted take(Deadline deadline) {
        while (true) {
            try {
                JsonNode session = newSession(deadline);
                return new Granted(
                        pathOf(session),
                        session.path("capabilities").path("se:cdp").asString(""));
            } catch (IOException e) {
                if (!DEAD_NODE.matcher(String.valueOf(e.getMessage())).find() || deadline.expired()) {
                    // Without the cause, whose text is not masked and may repeat a key from the capabilities.
                    throw new PortholeException(
                            ErrorCode.NO_BROWSER,
                            "The Grid at " + grid.address() + " gave no browser: " + e.getMessage());
                }
                LOG.debug("The hub picked a node that does not answer: {}", e.getMessage());
                waitBriefly(new CompletableFuture<>(), PAUSE_BETWEEN_REQUESTS);
            }
        }
    }

    private JsonNode newSession(Deadline deadline) throws IOException {
        // The request outlives the deadline: the hub may grant it later, and then someone must give the session back.
        CompletableFuture<JsonNode> granted = grid.send("POST", "/session", offer.request(), QUEUE_TIME)
                .thenApply(session -> {
                    held.add(pathOf(session));
                    return session;
                });
        var unwanted = new CompletableFuture<Boolean>();
        inFlight.add(granted.thenCompose(session ->
                unwanted.thenCompose(late -> late || closed ? release(pathOf(session)) : CompletableFuture.allOf())));
        try {
            JsonNode session = WebDriverClient.await(granted, deadline);
            unwanted.complete(false);
            return session;
        } catch (HttpTimeoutException e) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "The Grid at " + grid.address() + " had no free " + offer.browserName()
                            + " in time. Use fewer workers, add nodes, or raise load-timeout.",
                    e);
        } finally {
            unwanted.complete(true);
        }
    }

    /** Waits a moment for the hub, so that the slot is free for the next scenario. */
    void giveBack(Granted session) {
        waitBriefly(release(session.path()), Deadline.GRACE);
    }

    private CompletableFuture<Void> release(String path) {
        if (!held.remove(path)) {
            return CompletableFuture.allOf();
        }
        CompletableFuture<JsonNode> deleted = grid.send("DELETE", path, null, RELEASE_TIME);
        DevToolsFutures.ignore(deleted);
        inFlight.add(deleted);
        return DevToolsFutures.settled(List.of(deleted));
    }

    private void releaseAll() {
        closed = true;
        held.forEach(path -> DevToolsFutures.ignore(release(path)));
        waitBriefly(inFlight.settled(), RELEASE_TIME);
    }

    // Not to be interrupted: a cancelled run must give its sessions back too.
    private static void waitBriefly(CompletableFuture<?> work, Duration longest) {
        DevToolsFutures.settled(List.of(work))
                .completeOnTimeout(null, longest.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }

    private static String pathOf(JsonNode session) {
        return "/session/" + URLEncoder.encode(session.path("sessionId").asString(""), UTF_8);
    }
}

package dev.porthole.playwright.internal.grid;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.Watchdog;
import dev.porthole.playwright.internal.chromium.Chromium;
import dev.porthole.playwright.internal.session.BrowserEngine;
import dev.porthole.playwright.internal.session.BrowserSource;
import dev.porthole.playwright.internal.wire.DriverSupervisor;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.Json;
import dev.porthole.playwright.internal.wire.NameValueLists;
import dev.porthole.playwright.internal.wire.PendingFutures;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Capability;
import dev.porthole.port.Deadline;
import dev.porthole.port.capture.AwaitDownload;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpTimeoutException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/** Gets each session a browser of its own from a Selenium Grid, whose hub picks the node. */
public final class GridBrowsers implements BrowserSource {
    private static final Logger LOG = LoggerFactory.getLogger(GridBrowsers.class);
    private static final Duration STATUS_TIME = Duration.ofSeconds(15);
    private static final Duration RELEASE_TIME = Duration.ofSeconds(5);
    /** Longer than a hub keeps a request in its queue, unless it is told otherwise. */
    private static final Duration QUEUE_TIME = Duration.ofMinutes(10);

    private static final Duration PAUSE_BETWEEN_REQUESTS = Duration.ofMillis(200);
    private static final Pattern DEAD_NODE = Pattern.compile("java\\.(net|io|nio)\\.[\\w.]*Exception|owning node");

    private final Settings settings;
    private final WebDriverClient grid;
    private final GridCapabilities offer;
    private final DriverSupervisor drivers;
    private final Set<String> held = ConcurrentHashMap.newKeySet();
    private final PendingFutures inFlight = new PendingFutures();
    private final Thread atExit = new Thread(this::releaseAll, "porthole-grid-release");
    private volatile boolean closed;

    private GridBrowsers(Settings settings, WebDriverClient grid, GridCapabilities offer, Path scratch) {
        this.settings = settings;
        this.grid = grid;
        this.offer = offer;
        drivers = new DriverSupervisor(scratch);
    }

    public static BrowserSource connect(Settings settings, Path scratch) {

        var grid = new WebDriverClient(settings.get(Settings.GRID));
        var offer = GridCapabilities.read(grid, settings, Deadline.after(STATUS_TIME));
        var browsers = new GridBrowsers(settings, grid, offer, scratch);
        browsers.drivers.get();
        Runtime.getRuntime().addShutdownHook(browsers.atExit);
        return browsers;
    }

    @Override
    public Loan borrow(Deadline deadline) {
        JsonNode session = newSessionOnALiveNode(deadline);
        String path = pathOf(session);
        try {
            JsonNode capabilities = session.path("capabilities");
            RemoteObject chromium = drivers.get().browserType("chromium", deadline);
            JsonNode connected = attach(chromium, capabilities, deadline);
            RemoteObject browser = chromium.get(connected.path("browser"));
            browser.endWithConnection(
                    "The connection to the Grid's browser is lost: the browser or its node has ended.");
            GridHeartbeat.watch(grid, path, browser);
            browser.onGone(() -> Futures.unattended(release(path)));
            var files = new GridFiles(grid, path);
            BrowserEngine browserEngine =
                    Chromium.remote(browser, chromium.get(connected.path("defaultContext")), settings, files, deadline);
            return new Loan(browser, browserEngine, files, () -> {
                CompletableFuture<?> released = release(path);
                browser.tell("close");
                waitBriefly(released, Deadline.GRACE);
            });
        } catch (RuntimeException e) {
            Futures.unattended(release(path));
            throw e;
        }
    }

    @Override
    public boolean allowsSpare() {
        return false;
    }

    @Override
    public Set<Capability> lacks() {
        return offer.downloads() ? Set.of() : Set.of(Capability.of(AwaitDownload.class));
    }

    @Override
    public Watchdog.Line line() {
        return drivers;
    }

    @Override
    public void close() {
        releaseAll();
        drivers.close();
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException exiting) {
            LOG.debug("The JVM is exiting already");
        }
    }

    // For minutes after a node has died the hub may still pick it, and then passes the failure on.
    private JsonNode newSessionOnALiveNode(Deadline deadline) {
        while (true) {
            try {
                return newSession(deadline);
            } catch (IOException e) {
                if (!DEAD_NODE.matcher(String.valueOf(e.getMessage())).find() || deadline.expired()) {
                    throw new PortholeException(
                            ErrorCode.NO_BROWSER,
                            "The Grid at " + grid.address() + " gave no browser: " + e.getMessage(),
                            e);
                }
                LOG.debug("The hub picked a node that does not answer: {}", e.getMessage());
                waitBriefly(new CompletableFuture<>(), PAUSE_BETWEEN_REQUESTS);
            }
        }
    }

    private JsonNode newSession(Deadline deadline) throws IOException {
        // The request outlives the deadline: the hub may grant it later, and then someone must give the session back.
        CompletableFuture<JsonNode> granted = grid.send(
                        "POST", "/session", offer.request(settings.get(Settings.HEADED)), QUEUE_TIME)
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

    private JsonNode attach(RemoteObject chromium, JsonNode capabilities, Deadline deadline) {
        String endpoint = Json.text(capabilities, "se:cdp");
        if (!endpoint.startsWith("ws")) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "The Grid's node offers no DevTools connection (se:cdp). Start it without --enable-cdp false.");
        }

        boolean sameHost =
                URI.create(endpoint).getHost().equals(URI.create(grid.address()).getHost());
        try {
            CompletableFuture<JsonNode> connected = chromium.callUntil(
                    deadline,
                    "connectOverCDP",
                    "endpointURL",
                    endpoint,
                    "headers",
                    NameValueLists.write(sameHost ? grid.headers() : Map.of()));
            return Futures.await(connected, deadline);
        } catch (ProtocolException e) {
            throw new PortholeException(
                    ErrorCode.DISCONNECTED,
                    "Cannot reach the Grid's browser: " + e.summary()
                            + " If the nodes cannot be reached from here, give them the hub's address as --grid-url.",
                    e);
        }
    }

    private CompletableFuture<Void> release(String path) {
        if (!held.remove(path)) {
            return CompletableFuture.allOf();
        }
        CompletableFuture<JsonNode> deleted = grid.send("DELETE", path, null, RELEASE_TIME);
        Futures.onFailure(
                deleted, failure -> LOG.debug("The Grid did not take back {}: {}", path, failure.getMessage()));
        inFlight.add(deleted);
        return Futures.settled(deleted);
    }

    private void releaseAll() {
        closed = true;
        held.forEach(path -> Futures.unattended(release(path)));
        waitBriefly(inFlight.settled(), RELEASE_TIME);
    }

    // Not to be interrupted: a cancelled run must give its sessions back too.
    private static void waitBriefly(CompletableFuture<?> work, Duration longest) {
        Futures.settled(work.copy().orTimeout(longest.toMillis(), TimeUnit.MILLISECONDS))
                .join();
    }

    private static String pathOf(JsonNode session) {
        return "/session/" + URLEncoder.encode(Json.text(session, "sessionId"), UTF_8);
    }
}

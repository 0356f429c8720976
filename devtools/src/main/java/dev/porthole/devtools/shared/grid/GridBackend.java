package dev.porthole.devtools.shared.grid;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.devtools.shared.DevToolsBackend;
import dev.porthole.devtools.shared.connection.DevToolsClient;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.devtools.shared.connection.WebSocketClientChannel;
import dev.porthole.engine.shared.browsers.LaunchTempDirectory;
import dev.porthole.port.Attempt;
import dev.porthole.port.Backend;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.Problem;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.capture.AwaitDownload;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.OpenSession;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/** Gives each session a browser of its own on a Selenium Grid, and passes its commands to that browser's driver. */
public final class GridBackend implements Backend {
    private static final Duration STATUS_TIME = Duration.ofSeconds(15);
    private static final String LOST =
            "The connection to the Grid's browser is lost: the browser or its node has ended.";

    private record Borrowed(NodeBrowser browser, Backend driver) {}

    private final Settings settings;
    private final WebDriverClient grid;
    private final LaunchTempDirectory scratch;
    private final Set<Capability> capabilities;
    private final GridSessions hub;
    private final Map<SessionId, Borrowed> open = new ConcurrentHashMap<>();
    private final AtomicBoolean closed = new AtomicBoolean();

    private GridBackend(Settings settings, WebDriverClient grid, GridCapabilities offer) {
        this.settings = settings.with(Settings.REUSE_TABS, false);
        this.grid = grid;
        scratch = newScratchDirectory();
        scratch.sweep();
        capabilities = capabilities(offer);
        hub = new GridSessions(grid, offer);
    }

    /** Reads what the Grid at {@link Settings#GRID} offers. It takes no slot until a session is opened. */
    public static Backend start(Settings settings) {
        var grid = new WebDriverClient(settings.get(Settings.GRID));
        return new GridBackend(settings, grid, GridCapabilities.read(grid, settings, Deadline.after(STATUS_TIME)));
    }

    @Override
    public Set<Capability> capabilities() {
        return capabilities;
    }

    @Override
    public <R> Attempt<R> execute(Command<R> command, Deadline deadline) {
        requireOpen();
        Capability needed = Capability.of(command.getClass());
        if (!capabilities.contains(needed)) {
            throw new PortholeException(Problem.of(ErrorCode.UNSUPPORTED).with(Problem.CAPABILITY, needed));
        }
        if (command instanceof OpenSession) {
            return openSession(command, deadline);
        }
        SessionId id = ((SessionCommand<?>) command).session();
        Borrowed borrowed = borrowed(id);
        try {
            Attempt<R> attempt = borrowed.driver().execute(command, deadline);
            if (command instanceof AwaitDownload && attempt instanceof Attempt.NotReady<R> waiting) {
                String why = borrowed.browser().downloadFailure().orElse(null);
                return Attempt.notReady(waiting.problem().with(Problem.REASON, why));
            }
            return attempt;
        } finally {
            if (command instanceof CloseSession) {
                open.remove(id);
                borrowed.driver().close();
            }
        }
    }

    @Override
    public EventLog events(SessionId session) {
        return borrowed(session).driver().events(session);
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            hub.close();
            open.values().forEach(borrowed -> borrowed.driver().close());
            open.clear();
            scratch.remove();
        }
    }

    private <R> Attempt<R> openSession(Command<R> command, Deadline deadline) {
        Borrowed borrowed = borrow(deadline);
        try {
            var opened = (Attempt.Done<R>) borrowed.driver().execute(command, deadline);
            open.put((SessionId) opened.value(), borrowed);
            requireOpen();
            return opened;
        } catch (RuntimeException e) {
            borrowed.driver().close();
            throw e;
        }
    }

    private Borrowed borrow(Deadline deadline) {
        GridSessions.Granted session = hub.take(deadline);
        var ended = new CompletableFuture<Void>();
        Runnable release = () -> {
            ended.complete(null);
            hub.giveBack(session);
        };
        try {
            var browser = new NodeBrowser(connect(session, ended, deadline), new GridFiles(grid, session.path()));
            return new Borrowed(browser, DevToolsBackend.direct(browser, release, settings));
        } catch (RuntimeException e) {
            release.run();
            throw e;
        }
    }

    /** The connection lasts until {@code ended} completes. */
    private DevToolsClient connect(GridSessions.Granted session, CompletableFuture<Void> ended, Deadline deadline) {
        if (!session.devTools().startsWith("ws")) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "The Grid's node offers no DevTools connection (se:cdp). Start it without --enable-cdp false,"
                            + " or, on a cloud service, ask for DevTools in grid-capabilities.");
        }
        URI endpoint = URI.create(session.devTools());
        var channel = new WebSocketClientChannel(completedFuture(endpoint), grid.headersFor(endpoint));
        DevToolsFutures.ignore(ended.thenRun(channel::close));
        DevToolsClient client = DevToolsClient.start(channel, scratch.root(), () -> LOST);
        if (!DevToolsFutures.arrives(client.probe(), deadline.withGrace().remaining())) {
            throw new PortholeException(
                    ErrorCode.DISCONNECTED,
                    "Cannot reach the Grid's browser on " + endpoint.getHost()
                            + ". If the nodes cannot be reached from here, give them the hub's address as --grid-url.");
        }
        new GridHeartbeat(grid, session.path(), ended).start();
        return client;
    }

    private Borrowed borrowed(SessionId id) {
        Borrowed borrowed = open.get(id);
        if (borrowed == null) {
            throw new PortholeException(Problem.of(ErrorCode.NO_SUCH_SESSION));
        }
        return borrowed;
    }

    private void requireOpen() {
        if (closed.get()) {
            throw new PortholeException(ErrorCode.DISCONNECTED, "The backend was closed.");
        }
    }

    /** The driver can do the same in every browser, so one that is connected to none can tell what. */
    private Set<Capability> capabilities(GridCapabilities offer) {
        var nowhere = new WebSocketClientChannel(failedFuture(new IOException("no browser")));
        DevToolsClient unconnected = DevToolsClient.start(nowhere, scratch.root(), () -> LOST);
        try (Backend driver = DevToolsBackend.direct(unconnected, nowhere::close, settings)) {
            Set<Capability> all = new HashSet<>(driver.capabilities());
            if (!offer.downloads()) {
                all.remove(Capability.of(AwaitDownload.class));
            }
            return Set.copyOf(all);
        }
    }

    private static LaunchTempDirectory newScratchDirectory() {
        Path parent = Path.of(System.getProperty("java.io.tmpdir"));
        try {
            return new LaunchTempDirectory(parent, "porthole-grid");
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "Cannot make a directory in " + parent + ". Make room there, or set java.io.tmpdir.",
                    e);
        }
    }
}

package dev.porthole.playwright.internal.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.shared.browsers.InstalledBrowsers;
import dev.porthole.engine.shared.browsers.ProcessTree;
import dev.porthole.engine.shared.browsers.Watchdog;
import dev.porthole.playwright.internal.wire.DriverConnection;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Deadline;
import dev.porthole.shared.DaemonThreads;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Playwright's driver process. It is only ever told to serve, so it downloads nothing. It closes its browsers and exits
 * when its input ends, which also happens if this JVM is killed.
 */
public final class Driver implements Watchdog.Line, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Driver.class);
    private static final long EXIT_SECONDS = 5;
    private static final List<String> ADDITIONS = List.of("pipe", "relay");
    // Each makes Playwright open its inspector, or launch somewhere else than our settings say.
    private static final List<String> IGNORED_VARIABLES = List.of("PWDEBUG", "SELENIUM_REMOTE_URL");

    private final Process process;
    private final DriverConnection connection;
    private final CompletableFuture<RemoteObject> playwright;
    private volatile List<ProcessHandle> browsers = List.of();

    private Driver(Process process) {
        this.process = process;
        connection = DriverConnection.over(process.getInputStream(), process.getOutputStream());
        playwright = connection.root().callFor("playwright", "initialize", "sdkLanguage", "java");
    }

    /** Starts the driver. It and its browsers keep their temporary files in the scratch directory, which goes when its input ends. */
    public static Driver start(Path scratch) {
        DriverFiles files =
                DriverFiles.unpack(InstalledBrowsers.cacheDirectory().resolveSibling("drivers"), scratch);
        List<String> command = new ArrayList<>(List.of(files.node().toString()));
        for (String addition : ADDITIONS) {
            command.addAll(List.of(
                    "--import",
                    DriverFiles.additionIn(scratch, addition).toUri().toString()));
        }
        command.addAll(List.of(files.script().toString(), "run-driver"));
        var builder = new ProcessBuilder(command);
        Map<String, String> environment = builder.environment();
        IGNORED_VARIABLES.forEach(environment::remove);
        environment.put("PW_LANG_NAME", "java");
        // Without it a released Firefox ignores the preference that keeps it from asking Mozilla for settings.
        environment.put("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1");
        environment.put(
                "NODE_COMPILE_CACHE", files.directory().resolve("compiled").toString());
        List.of("TMPDIR", "TMP", "TEMP").forEach(name -> environment.put(name, scratch.toString()));
        try {
            Process process = builder.start();
            DaemonThreads.start("porthole-playwright-log", () -> log(process));
            return new Driver(process);
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "Cannot run Playwright's Node: " + e.getMessage()
                            + ". Name a Node 22 or later in PLAYWRIGHT_NODEJS_PATH.",
                    e);
        }
    }

    /** The version of Playwright on the class path, which its own builds of the browsers must match. */
    public static String version() {
        return DriverFiles.version();
    }

    /** The launcher of {@code chromium}, {@code firefox} or {@code webkit}. */
    public RemoteObject browserType(String name, Deadline deadline) {
        try {
            RemoteObject root = DevToolsFutures.await(playwright, deadline);
            return root.get(root.initial().path(name));
        } catch (ProtocolException e) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "Playwright's driver did not start: " + e.summary()
                            + " If its Node does not run on this system, name another in PLAYWRIGHT_NODEJS_PATH.",
                    e);
        }
    }

    /** Notes the driver's browsers, which can no longer be found through it once it has been killed. */
    public void noteBrowsers() {
        browsers = process.children().toList();
    }

    @Override
    public CompletableFuture<?> probe() {
        return connection.root().callRelay("ping");
    }

    @Override
    public long heard() {
        return connection.heard();
    }

    /** Not while the driver loads, which has a deadline of its own. */
    @Override
    public boolean isAwaited() {
        return playwright.isDone() && connection.isAwaited();
    }

    /** Ends the driver and its browsers without asking them. */
    @Override
    public void cut(String reason) {
        connection.expectEnd(reason);
        kill();
    }

    @Override
    public void close() {
        connection.hangUp();
        boolean interrupted = Thread.interrupted();
        try {
            if (!process.waitFor(EXIT_SECONDS, TimeUnit.SECONDS)) {
                LOG.debug("Playwright's driver did not exit by itself");
            }
        } catch (InterruptedException e) {
            interrupted = true;
        }
        kill();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void kill() {
        Stream.concat(Stream.of(process.toHandle()), browsers.stream())
                .filter(ProcessHandle::isAlive)
                .forEach(ProcessTree::end);
    }

    private static void log(Process process) {
        try (BufferedReader errors = process.errorReader(UTF_8)) {
            for (String line = errors.readLine(); line != null; line = errors.readLine()) {
                LOG.warn("Playwright's driver: {}", line);
            }
        } catch (IOException e) {
            LOG.debug("Playwright's driver logs no more", e);
        }
    }
}

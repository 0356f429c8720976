package dev.porthole.playwright.internal.launch;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.devtools.shared.launch.BrowserFlags;
import dev.porthole.engine.shared.browsers.BrowserFallback;
import dev.porthole.engine.shared.browsers.LaunchTempDirectory;
import dev.porthole.playwright.internal.driver.Driver;
import dev.porthole.playwright.internal.driver.Relay;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Backend;
import dev.porthole.port.Deadline;
import dev.porthole.shared.OriginLimits;
import dev.porthole.shared.ProxyServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A browser that Playwright has started on this machine, with its driver and their temporary directory. */
public final class LocalBrowser implements AutoCloseable {
    private static final Duration LEAST_START_TIME = Duration.ofSeconds(60);
    private static final Pattern TELLS_THE_CAUSE =
            Pattern.compile("\\[err].*(FATAL|sandbox|X server|DISPLAY|disallowed)|sandboxing failed|XServer");

    private final LaunchTempDirectory directory;
    private final Driver driver;
    private final Executable executable;
    private final RemoteObject remote;

    private LocalBrowser(
            LaunchTempDirectory directory, Driver driver, RemoteObject type, Executable executable, Settings settings) {
        this.directory = directory;
        this.driver = driver;
        this.executable = executable;
        Deadline deadline = startDeadline(settings);
        try {
            var launched = type.callUntil(deadline, "launch", options(settings));
            remote = type.get(DevToolsFutures.await(launched, deadline).path("browser"));
        } catch (ProtocolException e) {
            throw new PortholeException(ErrorCode.NO_BROWSER, executable.path() + " did not start. " + reason(e));
        } catch (IOException e) {
            throw noRoom(e);
        }
        driver.noteBrowsers();
        Relay.endWithConnection(remote, "The browser has ended: it crashed, or was closed or killed.");
    }

    /** Starts a browser for the backend, which must close it. If there is no backend in the end, nothing is left. */
    public static Backend launch(Settings settings, Function<LocalBrowser, Backend> backend) {
        refuseLimitsThatWouldNotHold(settings);
        LaunchTempDirectory directory = newDirectory();
        directory.sweep();
        Driver driver = null;
        try {
            driver = Driver.start(directory.root());
            return backend.apply(firstThatStarts(directory, driver, settings));
        } catch (RuntimeException e) {
            if (driver != null) {
                driver.close();
            }
            directory.remove();
            throw e;
        }
    }

    private static LocalBrowser firstThatStarts(LaunchTempDirectory directory, Driver driver, Settings settings) {
        RemoteObject type = driver.browserType(Executable.family(settings), startDeadline(settings));
        Path own = Path.of(Fields.text(type.initial(), "executablePath"));
        return BrowserFallback.firstThatStarts(
                settings,
                () -> Executable.candidates(settings, own),
                path -> new LocalBrowser(directory, driver, type, Executable.at(path, settings, own), settings));
    }

    private static Deadline startDeadline(Settings settings) {
        return Deadline.after(Collections.max(List.of(LEAST_START_TIME, settings.get(Settings.LOAD_TIMEOUT))));
    }

    /** Playwright's object for the browser. */
    public RemoteObject remote() {
        return remote;
    }

    public Driver driver() {
        return driver;
    }

    /** A private directory that is removed with the browser. */
    public Path scratch() {
        return directory.root();
    }

    public boolean isChromium() {
        return executable.family().equals("chromium");
    }

    /** Whether it is a stock Firefox, and none of Playwright's own builds. */
    public boolean speaksBidi() {
        return executable.channel() != null;
    }

    @Override
    public void close() {
        driver.close();
        directory.remove();
    }

    // Every session would be refused for want of LimitOrigins, so it is said once, before a browser starts.
    private static void refuseLimitsThatWouldNotHold(Settings settings) {
        if (Executable.family(settings).equals("chromium")) {
            return;
        }
        OriginLimits.firstSet(settings).ifPresent(limit -> {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "In Firefox and WebKit, Porthole cannot limit where a page goes. Leave out " + limit
                            + ", or use chromium, chrome or edge.");
        });
    }

    private static LaunchTempDirectory newDirectory() {
        try {
            // Short, because Chromium makes a socket below it, and a socket's path has room for about 100 bytes.
            return new LaunchTempDirectory(Path.of(System.getProperty("java.io.tmpdir")), "ph");
        } catch (IOException e) {
            throw noRoom(e);
        }
    }

    private static PortholeException noRoom(IOException cause) {
        return new PortholeException(
                ErrorCode.NO_BROWSER,
                "Cannot make a directory in " + System.getProperty("java.io.tmpdir")
                        + ". Make room there, or set java.io.tmpdir.",
                cause);
    }

    private @Nullable Object[] options(Settings settings) throws IOException {
        return new @Nullable Object[] {
            "executablePath",
            executable.path().toString(),
            "channel",
            executable.channel(),
            "headless",
            !settings.get(Settings.HEADED),
            "firefoxUserPrefs",
            speaksBidi() ? FirefoxPreferences.of(settings) : null,
            "proxy",
            isChromium() || speaksBidi()
                    ? null
                    : ProxyServer.of(settings).map(LocalBrowser::proxyOption).orElse(null),
            "ignoreAllDefaultArgs",
            isChromium(),
            "args",
            isChromium() ? chromiumFlags(settings) : settings.get(Settings.BROWSER_ARGS),
            // Ctrl-C reaches the driver too, and the run still needs its browser to finish the report.
            "handleSIGINT",
            false
        };
    }

    /** The flags that the DevTools driver relies on, in place of Playwright's. */
    private List<String> chromiumFlags(Settings settings) throws IOException {
        // A browser that failed to start may have locked its profile, so each gets its own.
        Path profile = Files.createTempDirectory(directory.root(), "profile");
        return BrowserFlags.of(profile, List.of("--remote-debugging-pipe"), settings);
    }

    private static Map<String, Object> proxyOption(ProxyServer proxy) {
        Map<String, Object> option = Fields.of("server", proxy.url(), "bypass", String.join(",", proxy.bypass()));
        proxy.login()
                .ifPresent(login -> option.putAll(Map.of(
                        "username", login.user(), "password", login.password().reveal())));
        return option;
    }

    /** Playwright puts words of its own in the place of a log that tells of a missing sandbox or display. */
    private static String reason(ProtocolException refusal) {
        List<String> lines = refusal.text().lines().toList();
        return lines.stream()
                .filter(TELLS_THE_CAUSE.asPredicate())
                .findFirst()
                .or(() -> lines.stream().filter(line -> line.contains("[err]")).reduce((earlier, later) -> later))
                .map(line -> "It said: "
                        + line.replaceFirst(".*\\[err]", "").replace("║", "").strip())
                .orElseGet(refusal::summary);
    }
}

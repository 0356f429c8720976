package dev.porthole.playwright.internal.launch;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.devtools.shared.launch.BrowserFlags;
import dev.porthole.engine.shared.browsers.LaunchTempDirectory;
import dev.porthole.playwright.internal.driver.Driver;
import dev.porthole.playwright.internal.driver.Relay;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Backend;
import dev.porthole.port.Deadline;
import dev.porthole.shared.OriginLimits;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A browser that Playwright has started on this machine, with its driver and their temporary directory. */
public final class LocalBrowser implements AutoCloseable {
    private static final Duration LEAST_START_TIME = Duration.ofSeconds(60);

    // Playwright hears nothing of a page that comes back from the back-forward cache, so that is off.
    private static final Map<String, Object> FIREFOX_PREFERENCES = Map.of(
            "browser.sessionhistory.max_total_viewers",
            0,
            // Input does not reach a frame in another process, so sites share them, as in Playwright's own build.
            "fission.webContentIsolationStrategy",
            0,
            // Scroll bars that take room would be missing from screenshots.
            "ui.useOverlayScrollbars",
            1,
            "services.settings.server",
            "data:,#remote-settings-dummy/v1");

    private final LaunchTempDirectory directory;
    private final Driver driver;
    private final Executable executable;
    private final RemoteObject remote;

    private LocalBrowser(LaunchTempDirectory directory, Driver driver, Settings settings) {
        this.directory = directory;
        this.driver = driver;
        Deadline deadline =
                Deadline.after(Collections.max(List.of(LEAST_START_TIME, settings.get(Settings.LOAD_TIMEOUT))));
        RemoteObject type = driver.browserType(Executable.family(settings), deadline);
        executable = Executable.choose(settings, Path.of(Fields.text(type.initial(), "executablePath")));
        try {
            var launched = type.callUntil(deadline, "launch", options(settings.get(Settings.HEADED)));
            remote = type.get(DevToolsFutures.await(launched, deadline).path("browser"));
        } catch (ProtocolException e) {
            throw new PortholeException(ErrorCode.NO_BROWSER, executable.path() + " did not start. " + reason(e), e);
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
            return backend.apply(new LocalBrowser(directory, driver, settings));
        } catch (RuntimeException e) {
            if (driver != null) {
                driver.close();
            }
            directory.remove();
            throw e;
        }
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

    private @Nullable Object[] options(boolean headed) throws IOException {
        return new @Nullable Object[] {
            "executablePath",
            executable.path().toString(),
            "channel",
            executable.channel(),
            "headless",
            !headed,
            "firefoxUserPrefs",
            speaksBidi() ? FIREFOX_PREFERENCES : null,
            "ignoreAllDefaultArgs",
            isChromium(),
            "args",
            isChromium() ? chromiumFlags(headed) : null,
            // Ctrl-C reaches the driver too, and the run still needs its browser to finish the report.
            "handleSIGINT",
            false
        };
    }

    /** The flags that the DevTools driver relies on, in place of Playwright's. */
    private List<String> chromiumFlags(boolean headed) throws IOException {
        List<String> flags = new ArrayList<>(BrowserFlags.of(directory.directory("profile"), headed));
        flags.add("--remote-debugging-pipe");
        return flags;
    }

    private static String reason(ProtocolException refusal) {
        String text = refusal.text();
        if (text.contains("XServer") || text.contains("Missing X server") || text.contains("no DISPLAY")) {
            return "There is no display for its window. Leave out headed, or run under xvfb-run.";
        }
        if (text.contains("sandboxing failed") || text.contains("No usable sandbox")) {
            return "Its sandbox does not work here. Allow unprivileged user namespaces, or install the browser's"
                    + " sandbox package, such as chromium-sandbox.";
        }
        List<String> errors = text.lines()
                .filter(line -> line.contains("[err]"))
                .map(line ->
                        line.substring(line.indexOf("[err]") + "[err]".length()).strip())
                .toList();
        return errors.isEmpty() ? refusal.summary() : "It said: " + errors.get(errors.size() - 1);
    }
}

package dev.porthole.playwright.internal.launch;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.Watchdog;
import dev.porthole.playwright.internal.chromium.Chromium;
import dev.porthole.playwright.internal.chromium.ChromiumFlags;
import dev.porthole.playwright.internal.initscript.InitScriptBrowser;
import dev.porthole.playwright.internal.session.BrowserEngine;
import dev.porthole.playwright.internal.session.BrowserSource;
import dev.porthole.playwright.internal.wire.Driver;
import dev.porthole.playwright.internal.wire.DriverSupervisor;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.Json;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Capability;
import dev.porthole.port.Deadline;
import dev.porthole.shared.OriginLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One browser on this machine for all sessions. If it dies, the next session starts another. */
public final class LocalBrowser implements BrowserSource {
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

    private final Settings settings;
    private final Path scratch;
    private final String family;
    private final DriverSupervisor drivers;
    private CompletableFuture<Loan> running;
    private volatile Set<Capability> lacks = Set.of();

    private LocalBrowser(Settings settings, Path scratch) {
        this.settings = settings;
        this.scratch = scratch;
        family = Executable.family(settings);
        drivers = new DriverSupervisor(scratch);
        running = new CompletableFuture<>();
    }

    public static BrowserSource launch(Settings settings, Path scratch) {
        refuseLimitsThatWouldNotHold(settings);
        var browser = new LocalBrowser(settings, scratch);
        try {
            browser.running.complete(browser.start());
            return browser;
        } catch (RuntimeException e) {
            browser.close();
            throw e;
        }
    }

    @Override
    public Loan borrow(Deadline deadline) {
        return Futures.await(current(), deadline);
    }

    @Override
    public boolean allowsSpare() {
        return !settings.get(Settings.HEADED) && family.equals("chromium");
    }

    @Override
    public Set<Capability> lacks() {
        return lacks;
    }

    @Override
    public Watchdog.Line line() {
        return drivers;
    }

    @Override
    public void close() {
        drivers.close();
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

    // On a thread of its own, so that each session that waits for the new browser keeps its own deadline.
    private synchronized CompletableFuture<Loan> current() {
        if (running.isCompletedExceptionally()
                || (running.isDone() && running.join().browser().isGone())) {
            running = CompletableFuture.supplyAsync(this::start);
        }
        return running;
    }

    private Loan start() {
        Deadline deadline =
                Deadline.after(Collections.max(List.of(LEAST_START_TIME, settings.get(Settings.LOAD_TIMEOUT))));
        Driver driver = drivers.get();
        RemoteObject type = driver.browserType(family, deadline);
        var executable = Executable.choose(settings, Path.of(Json.text(type.initial(), "executablePath")));
        try {
            RemoteObject browser =
                    type.get(Futures.await(type.callUntil(deadline, "launch", options(executable)), deadline)
                            .path("browser"));
            driver.noteBrowsers();
            browser.endWithConnection("The browser has ended: it crashed, or was closed or killed.");
            if (family.equals("chromium")) {
                driver.probeThrough(browser);
            }
            var files = new LocalFiles();
            BrowserEngine browserEngine = family.equals("chromium")
                    ? Chromium.local(browser, settings, files, deadline)
                    : new InitScriptBrowser(browser, executable.channel() != null, settings, files);
            lacks = browserEngine.lacks();
            return new Loan(browser, browserEngine, files, () -> {});
        } catch (ProtocolException e) {
            throw new PortholeException(ErrorCode.NO_BROWSER, executable.path() + " did not start. " + reason(e), e);
        }
    }

    private @Nullable Object[] options(Executable executable) {
        boolean chromium = family.equals("chromium");
        return new @Nullable Object[] {
            "executablePath",
            executable.path().toString(),
            "channel",
            executable.channel(),
            "headless",
            !settings.get(Settings.HEADED),
            "firefoxUserPrefs",
            executable.channel() == null ? null : FIREFOX_PREFERENCES,
            "args",
            chromium ? ChromiumFlags.ALWAYS : null,
            // Playwright turns the sandbox off unless told; Chromium will not start with it as root.
            "chromiumSandbox",
            chromium && !isRoot(),
            // Ctrl-C reaches the driver too, and the run still needs its browser to finish the report.
            "handleSIGINT",
            false
        };
    }

    private boolean isRoot() {
        try {
            return Files.getAttribute(scratch, "unix:uid").equals(0);
        } catch (IOException | UnsupportedOperationException | IllegalArgumentException notUnix) {
            return false;
        }
    }

    private static String reason(ProtocolException protocolException) {
        String text = protocolException.text();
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
        return errors.isEmpty() ? protocolException.summary() : "It said: " + errors.get(errors.size() - 1);
    }
}

package dev.porthole.playwright.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.LaunchTempDirectory;
import dev.porthole.engine.shared.browsers.Watchdog;
import dev.porthole.playwright.internal.grid.GridBrowsers;
import dev.porthole.playwright.internal.launch.LocalBrowser;
import dev.porthole.playwright.internal.session.BrowserSource;
import dev.porthole.playwright.internal.session.CommandTable;
import dev.porthole.playwright.internal.session.Failures;
import dev.porthole.playwright.internal.session.Sessions;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.port.Attempt;
import dev.porthole.port.Backend;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.Handlers;
import dev.porthole.port.SessionId;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/** Drives browsers through Playwright: one that it starts, or those of a Selenium Grid. */
public final class PlaywrightBackend implements Backend {
    private final LaunchTempDirectory launchTempDirectory;
    private final BrowserSource browsers;
    private final Sessions sessions;
    private final Handlers handlers;
    private final AtomicBoolean closed = new AtomicBoolean();

    private PlaywrightBackend(LaunchTempDirectory launchTempDirectory, BrowserSource browsers) {
        this.launchTempDirectory = launchTempDirectory;
        this.browsers = browsers;
        sessions = new Sessions(browsers, launchTempDirectory.root());
        handlers = CommandTable.of(sessions, browsers.lacks());
    }

    public static Backend start(Settings settings) {
        if (settings.get(Settings.ATTACH)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "The playwright backend cannot attach to your browser. Leave out attach, or use the extension"
                            + " backend.");
        }
        LaunchTempDirectory launchTempDirectory = newWorkspace();
        launchTempDirectory.sweep();
        try {
            BrowserSource browsers = settings.find(Settings.GRID).isPresent()
                    ? GridBrowsers.connect(settings, launchTempDirectory.root())
                    : LocalBrowser.launch(settings, launchTempDirectory.root());
            return Watchdog.over(new PlaywrightBackend(launchTempDirectory, browsers), browsers.line(), settings);
        } catch (RuntimeException e) {
            launchTempDirectory.remove();
            throw e;
        }
    }

    @Override
    public Set<Capability> capabilities() {
        return handlers.capabilities();
    }

    @Override
    public <R> Attempt<R> execute(Command<R> command, Deadline deadline) {
        if (closed.get()) {
            throw new PortholeException(ErrorCode.DISCONNECTED, "The browser has been closed.");
        }
        try {
            return handlers.execute(command, deadline);
        } catch (ProtocolException | PortholeException failure) {
            throw Failures.explain(failure, command, sessions, deadline);
        }
    }

    @Override
    public EventLog events(SessionId session) {
        return sessions.log(session);
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            try {
                browsers.close();
            } finally {
                launchTempDirectory.remove();
            }
        }
    }

    private static LaunchTempDirectory newWorkspace() {
        try {
            // Short, because Chromium makes a socket below it, and a socket's path has room for about 100 bytes.
            return new LaunchTempDirectory(Path.of(System.getProperty("java.io.tmpdir")), "ph");
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.NO_BROWSER,
                    "Cannot make a directory in " + System.getProperty("java.io.tmpdir")
                            + ". Make room there, or set java.io.tmpdir.",
                    e);
        }
    }
}

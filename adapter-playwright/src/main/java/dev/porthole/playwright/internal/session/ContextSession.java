package dev.porthole.playwright.internal.session;

import dev.porthole.PortholeException;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.shared.session.SessionDownloads;
import dev.porthole.playwright.internal.initscript.InitScriptBrowser;
import dev.porthole.playwright.internal.initscript.SessionEmulation;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.SessionId;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * One session: a browser context of its own.
 *
 * @param logins Playwright's entries for basic authentication, by origin
 * @param lost whether a {@link #probe} has found the browser gone
 */
record ContextSession(
        InitScriptBrowser browser,
        RemoteObject context,
        EventLog log,
        SessionEmulation emulation,
        ContextTabs tabs,
        Stubs stubs,
        ScriptRequests bodies,
        SessionDownloads downloads,
        DownloadDirectory directory,
        SessionStorageScripts seeds,
        Map<String, Map<String, Object>> logins,
        AtomicBoolean lost) {

    /** @param directory where its downloads go; it is made when the first one comes */
    static CompletableFuture<ContextSession> open(SessionId id, InitScriptBrowser browser, Path directory) {
        var emulation = new SessionEmulation();
        var log = new EventLog();
        var downloads = new SessionDownloads(log);
        return browser.newContext(emulation).thenCompose(context -> {
            var session = new ContextSession(
                    browser,
                    context,
                    log,
                    emulation,
                    new ContextTabs(id, context, browser, emulation, log),
                    new Stubs(context),
                    new ScriptRequests(),
                    downloads,
                    new DownloadDirectory(directory, downloads),
                    new SessionStorageScripts(context),
                    new ConcurrentHashMap<>(),
                    new AtomicBoolean());
            context.on("page", event -> session.admit(context.get(event.path("page"))));
            return new PageEvents(session).subscribe().thenApply(none -> session);
        });
    }

    /** Asks the browser, and remembers if it turns out to be gone. */
    void probe(Deadline deadline) {
        try {
            context.ask(deadline, "cookies", "urls", List.of());
        } catch (ProtocolException e) {
            if (e.why() == ProtocolException.Cause.GONE) {
                lost.set(true);
            }
        } catch (PortholeException slow) {
            // A slow answer is no sign that the browser is gone.
        }
    }

    void close(Deadline deadline) {
        try {
            DevToolsFutures.await(Futures.settled(context.call("close")), deadline);
        } finally {
            directory.discard();
        }
    }

    private void admit(RemoteObject page) {
        browser.authorize(page, stubs.headers());
        PlaywrightTab tab = tabs.admit(page);
        directory.watch(tab);
        seeds.watch(tab);
        PlaywrightCapture.watch(tab);
    }
}

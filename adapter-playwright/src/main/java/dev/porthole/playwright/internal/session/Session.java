package dev.porthole.playwright.internal.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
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

/** One session: a browser context of its own. */
final class Session {

    private final SessionId id;
    private final InitScriptBrowser browser;
    private final RemoteObject context;
    private final EventLog log = new EventLog();
    private final ResponseBodies bodies = new ResponseBodies();
    private final SessionEmulation emulation;
    private final Tabs tabs;
    private final Stubs stubs;
    private final Downloads downloads;
    private final PendingSessionStorage seeds;
    private final Map<String, Map<String, Object>> logins = new ConcurrentHashMap<>();

    private volatile boolean lost;

    private Session(
            SessionId id, InitScriptBrowser browser, RemoteObject context, SessionEmulation emulation, Path directory) {
        this.emulation = emulation;
        this.id = id;
        this.browser = browser;
        this.context = context;
        tabs = new Tabs(id, context, browser, emulation, log);
        stubs = new Stubs(context);
        downloads = new Downloads(directory, log);
        seeds = new PendingSessionStorage(context);
        context.on("page", event -> {
            PlaywrightTab tab = tabs.admit(context.get(event.path("page")));
            downloads.watch(tab);
            seeds.watch(tab);
            CaptureCommands.watch(tab);
        });
    }

    /** @param directory where its downloads go; it is made when the first one comes */
    static CompletableFuture<Session> open(SessionId id, InitScriptBrowser browser, Path directory) {
        var emulation = new SessionEmulation();
        return browser.newContext(emulation).thenCompose(context -> {
            var session = new Session(id, browser, context, emulation, directory);
            return new PageEvents(context, browser, session.tabs, session.log, session.bodies)
                    .subscribe()
                    .thenApply(none -> session);
        });
    }

    /** Asks the browser, and remembers if it turns out to be gone. A slow answer is no sign of that. */
    boolean browserAnswers(Deadline deadline) {
        try {
            Futures.await(context.call("cookies", "urls", List.of()), deadline);
        } catch (ProtocolException protocolException) {
            if (protocolException.why() == ProtocolException.Cause.GONE) {
                lost = true;
            }
        } catch (PortholeException slow) {
            return !isLost();
        }
        return !isLost();
    }

    boolean isLost() {
        return lost || context.isGone();
    }

    /** What a command gets once the session {@link #isLost()}. */
    PortholeException disconnected() {
        return new PortholeException(
                ErrorCode.DISCONNECTED, context.loss().orElse("The connection to the browser is lost."));
    }

    void close(Deadline deadline) {
        try {
            Futures.await(Futures.settled(context.call("close")), deadline);
        } finally {
            downloads.discard();
        }
    }

    ResponseBodies bodies() {
        return bodies;
    }

    SessionId id() {
        return id;
    }

    RemoteObject context() {
        return context;
    }

    InitScriptBrowser browser() {
        return browser;
    }

    EventLog log() {
        return log;
    }

    /** Playwright's entries for basic authentication, by origin. */
    Map<String, Map<String, Object>> logins() {
        return logins;
    }

    SessionEmulation emulation() {
        return emulation;
    }

    Tabs tabs() {
        return tabs;
    }

    Stubs stubs() {
        return stubs;
    }

    Downloads downloads() {
        return downloads;
    }

    PendingSessionStorage seeds() {
        return seeds;
    }
}

package dev.porthole.playwright.internal.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.SessionId;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One session: a browser context of its own. */
final class Session {
    /** A renderer that dies before Playwright has attached is never reported. */
    private static final long FIRST_TAB_SECONDS = 10;

    private final SessionId id;
    private final BrowserSource.Loan loan;
    private final RemoteObject context;
    private final EventLog log = new EventLog();
    private final ResponseBodies bodies = new ResponseBodies();
    private final SessionOverrides sessionOverrides;
    private final Tabs tabs;
    private final Stubs stubs;
    private final Downloads downloads;
    private final PendingSessionStorage seeds;
    private final AtomicReference<@Nullable CompletableFuture<PlaywrightTab>> firstTab = new AtomicReference<>();

    private volatile boolean lost;

    private Session(
            SessionId id,
            BrowserSource.Loan loan,
            RemoteObject context,
            SessionOverrides sessionOverrides,
            Path directory) {
        this.sessionOverrides = sessionOverrides;
        this.id = id;
        this.loan = loan;
        this.context = context;
        tabs = new Tabs(id, context, loan.dialect(), sessionOverrides, log);
        stubs = new Stubs(context);
        downloads = new Downloads(directory, loan, log);
        seeds = new PendingSessionStorage(context);
        context.on("page", event -> {
            PlaywrightTab tab = tabs.admit(context.get(event.path("page")));
            downloads.watch(tab);
            seeds.watch(tab);
            CaptureCommands.watch(tab);
        });
    }

    /** @param directory where its downloads go; it is made when the first one comes */
    static CompletableFuture<Session> open(SessionId id, BrowserSource.Loan loan, Path directory) {
        var sessionOverrides = new SessionOverrides();
        return loan.dialect().newContext(loan.browser(), sessionOverrides).thenCompose(context -> {
            var session = new Session(id, loan, context, sessionOverrides, directory);
            return new PageEvents(context, loan.dialect(), session.tabs, session.log, session.bodies)
                    .subscribe()
                    .thenApply(none -> session);
        });
    }

    /** Opens the first tab now, so that it is there when it is asked for. */
    Session withFirstTab() {
        firstTab.set(tabs.open().orTimeout(FIRST_TAB_SECONDS, TimeUnit.SECONDS));
        return this;
    }

    /** Gives a blank tab that is not listed yet. */
    CompletableFuture<PlaywrightTab> newTab() {
        CompletableFuture<PlaywrightTab> prepared = firstTab.getAndSet(null);
        if (prepared == null) {
            return tabs.open();
        }
        // It may have died while it waited.
        return Futures.settled(prepared).thenCompose(none -> {
            if (prepared.isCompletedExceptionally()) {
                return tabs.open();
            }
            if (!prepared.join().isDead()) {
                return prepared;
            }
            prepared.join().page().tell("close");
            return tabs.open();
        });
    }

    /** Waits until no page is half made, for Playwright leaves such a one out of a change to the context. */
    Session steady(Deadline deadline) {
        CompletableFuture<PlaywrightTab> prepared = firstTab.get();
        if (prepared != null) {
            Futures.await(Futures.settled(prepared), deadline);
        }
        return this;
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
            loan.release().run();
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

    BrowserEngine dialect() {
        return loan.dialect();
    }

    EventLog log() {
        return log;
    }

    SessionOverrides rules() {
        return sessionOverrides;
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

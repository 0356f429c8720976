package dev.porthole.devtools.internal.session;

import dev.porthole.PortholeException;
import dev.porthole.devtools.internal.PendingFutures;
import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.PageDriver;
import dev.porthole.engine.shared.session.SessionTable;
import dev.porthole.port.Deadline;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabId;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The open sessions, and those that are made ready for whoever asks next. */
public final class BrowserSessions {
    private static final Duration SHUT_DOWN = Duration.ofSeconds(1);
    private static final int MOST_SPARES = 3;

    /** A renderer that dies before the debugger has attached is never reported. */
    private static final Duration SPARE_TAB_TIME = Duration.ofSeconds(10);

    private final BrowserMode mode;
    private final SessionTable<BrowserSession> open = new SessionTable<>();
    private final PendingFutures closing = new PendingFutures();
    private final Queue<CompletableFuture<BrowserSession>> spares = new ArrayDeque<>();
    private boolean lastWasThrownAway;

    public BrowserSessions(BrowserMode mode) {
        this.mode = mode;
        if (mode.preparesAhead()) {
            spares.add(prepare());
        }
    }

    public BrowserSession open(Deadline deadline) {
        CompletableFuture<BrowserSession> next = take();
        try {
            BrowserSession session = DevToolsFutures.await(next, deadline);
            open.add(session.id(), session);
            return session;
        } catch (PortholeException gaveUp) {
            DevToolsFutures.ignore(next.thenAccept(this::discard));
            throw gaveUp;
        }
    }

    /** The browser finishes closing it while the caller goes on. */
    public void close(SessionId id) {
        BrowserSession session = open.remove(id);

        List<AttachedTab> tabs = session.close();
        if (!renew(session, tabs)) {
            closing.add(mode.closeSession(session, tabs));
        }
    }

    private synchronized boolean renew(BrowserSession session, List<AttachedTab> tabs) {
        Optional<CompletableFuture<BrowserSession>> renewed =
                spares.size() < MOST_SPARES ? mode.renewSession(session, tabs) : Optional.empty();
        lastWasThrownAway = renewed.isEmpty();
        renewed.ifPresent(nextSession -> spares.add(nextSession.exceptionallyCompose(failure -> prepare())));
        return renewed.isPresent();
    }

    public BrowserSession get(SessionId id) {
        return open.get(id);
    }

    public List<PageDriver> drivers(SessionId id) {
        return get(id).listedTabs().stream()
                .<PageDriver>map(AttachedTab::driver)
                .toList();
    }

    public AttachedTab tab(TabId id) {
        return get(id.session()).tab(id);
    }

    public Optional<AttachedTab> find(TabId id) {
        return open.find(id.session()).flatMap(session -> session.find(id));
    }

    /** Leaves the user's browser as we found it. One that we launched ends as a whole, so it needs nothing. */
    public void shutDown() {
        if (mode.outlivesUs()) {
            open.all().forEach(this::discard);
            closing.settled()
                    .completeOnTimeout(null, SHUT_DOWN.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        }
        open.all().clear();
    }

    private void discard(BrowserSession session) {
        closing.add(mode.closeSession(session, session.close()));
    }

    // A new context is made ahead only for sessions that leave none to reuse. It costs the others time and memory.
    private synchronized CompletableFuture<BrowserSession> take() {
        CompletableFuture<BrowserSession> next = spares.isEmpty() ? prepare() : spares.remove();
        if (spares.isEmpty() && lastWasThrownAway && mode.preparesAhead()) {
            spares.add(next.thenCompose(BrowserSession::firstTabSettled).thenCompose(settled -> prepare()));
        }
        return next;
    }

    private CompletableFuture<BrowserSession> prepare() {
        return mode.openSession().thenApply(session -> {
            if (mode.preparesAhead()) {
                session.reserve(
                        mode.openTab(session, false).orTimeout(SPARE_TAB_TIME.toMillis(), TimeUnit.MILLISECONDS));
            }
            return session;
        });
    }
}

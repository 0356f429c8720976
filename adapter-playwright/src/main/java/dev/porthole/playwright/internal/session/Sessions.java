package dev.porthole.playwright.internal.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabId;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.OpenSession;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** The open sessions. Where it can, it keeps the next one ready, since making one takes as long as a short test. */
public final class Sessions {
    private record Spare(RemoteObject browser, CompletableFuture<Session> session) {}

    private final BrowserSource browsers;
    private final Path scratch;
    private final Map<SessionId, Session> open = new ConcurrentHashMap<>();
    private final AtomicInteger count = new AtomicInteger();
    private @Nullable Spare spare;

    public Sessions(BrowserSource browsers, Path scratch) {
        this.browsers = browsers;
        this.scratch = scratch;
    }

    public EventLog log(SessionId id) {
        return find(id).orElseThrow(Sessions::noSuchSession).log();
    }

    SessionId open(OpenSession command, Deadline deadline) {
        BrowserSource.Loan loan = browsers.borrow(deadline);
        CompletableFuture<Session> opening = next(loan);
        try {
            Session session = Futures.await(opening, deadline);
            open.put(session.id(), session);
            return session.id();
        } catch (RuntimeException e) {
            Futures.then(opening, late -> late.context().tell("close"));
            loan.release().run();
            throw e;
        }
    }

    Ok close(CloseSession command, Deadline deadline) {
        Session session = open.remove(command.session());
        if (session == null) {
            throw noSuchSession();
        }
        session.close(deadline);
        return Ok.OK;
    }

    Optional<Session> find(SessionId id) {
        return Optional.ofNullable(open.get(id));
    }

    Session of(SessionCommand<?> command) {
        return get(command.session());
    }

    PlaywrightTab tab(TabId id) {
        return get(id.session()).tabs().get(id);
    }

    static PortholeException noSuchSession() {
        return new PortholeException(ErrorCode.NO_SUCH_SESSION, "The session is closed.");
    }

    private Session get(SessionId id) {
        Session session = find(id).orElseThrow(Sessions::noSuchSession);
        if (session.isLost()) {
            throw session.disconnected();
        }
        return session;
    }

    private synchronized CompletableFuture<Session> next(BrowserSource.Loan loan) {
        if (!browsers.allowsSpare()) {
            return create(loan);
        }
        // Whoever opens one session may want no other, and would only be slowed by a spare.
        boolean first = count.get() == 0;
        CompletableFuture<Session> session = spare != null && spare.browser().equals(loan.browser())
                ? spare.session()
                : create(loan).thenApply(Session::withFirstTab);
        spare = first ? null : new Spare(loan.browser(), create(loan).thenApply(Session::withFirstTab));
        return session;
    }

    private CompletableFuture<Session> create(BrowserSource.Loan loan) {
        var id = new SessionId("s" + count.incrementAndGet());
        return Session.open(id, loan, scratch.resolve(id.value()));
    }
}

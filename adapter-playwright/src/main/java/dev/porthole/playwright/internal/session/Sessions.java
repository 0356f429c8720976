package dev.porthole.playwright.internal.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.playwright.internal.initscript.InitScriptBrowser;
import dev.porthole.playwright.internal.wire.Futures;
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

/** The open sessions. */
final class Sessions {

    private final InitScriptBrowser browser;
    private final Path scratch;
    private final Map<SessionId, Session> open = new ConcurrentHashMap<>();
    private final AtomicInteger count = new AtomicInteger();

    Sessions(InitScriptBrowser browser, Path scratch) {
        this.browser = browser;
        this.scratch = scratch;
    }

    EventLog log(SessionId id) {
        return find(id).orElseThrow(Sessions::noSuchSession).log();
    }

    SessionId open(OpenSession command, Deadline deadline) {
        var id = new SessionId("s" + count.incrementAndGet());
        CompletableFuture<Session> opening = Session.open(id, browser, scratch.resolve(id.value()));
        try {
            Session session = Futures.await(opening, deadline);
            open.put(session.id(), session);
            return session.id();
        } catch (RuntimeException e) {
            Futures.then(opening, late -> late.context().tell("close"));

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
}

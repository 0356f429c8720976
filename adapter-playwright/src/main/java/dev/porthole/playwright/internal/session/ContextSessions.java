package dev.porthole.playwright.internal.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.shared.session.SessionTable;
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
import java.util.concurrent.CompletableFuture;

/** The open sessions. */
final class ContextSessions {

    private final InitScriptBrowser browser;
    private final Path scratch;
    private final SessionTable<ContextSession> open = new SessionTable<>();

    ContextSessions(InitScriptBrowser browser, Path scratch) {
        this.browser = browser;
        this.scratch = scratch;
    }

    EventLog log(SessionId id) {
        return open.get(id).log();
    }

    SessionId open(OpenSession command, Deadline deadline) {
        SessionId id = open.nextId();
        CompletableFuture<ContextSession> opening = ContextSession.open(id, browser, scratch.resolve(id.value()));
        try {
            return open.add(id, DevToolsFutures.await(opening, deadline));
        } catch (RuntimeException e) {
            Futures.then(opening, late -> late.context().tell("close"));

            throw e;
        }
    }

    Ok close(CloseSession command, Deadline deadline) {
        open.remove(command.session()).close(deadline);
        return Ok.OK;
    }

    /** Fails if the session has closed, or if its browser turns out to be gone. */
    void requireAlive(SessionId id, Deadline deadline) {
        open.get(id).probe(deadline);
        get(id);
    }

    ContextSession of(SessionCommand<?> command) {
        return get(command.session());
    }

    PlaywrightTab tab(TabId id) {
        return get(id.session()).tabs().get(id);
    }

    ContextSession get(SessionId id) {
        ContextSession session = open.get(id);
        if (session.lost().get() || session.context().isGone()) {
            throw new PortholeException(
                    ErrorCode.DISCONNECTED, session.context().loss().orElse("The connection to the browser is lost."));
        }
        return session;
    }
}

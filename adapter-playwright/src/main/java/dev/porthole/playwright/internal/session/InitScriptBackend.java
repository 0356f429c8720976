package dev.porthole.playwright.internal.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.Watchdog;
import dev.porthole.playwright.internal.initscript.InitScriptBrowser;
import dev.porthole.playwright.internal.launch.LocalBrowser;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.port.Attempt;
import dev.porthole.port.Backend;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.Handlers;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabCommand;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Drives Firefox or WebKit with Playwright's own calls. */
public final class InitScriptBackend implements Backend {
    private static final Set<ErrorCode> SYMPTOMS =
            Set.of(ErrorCode.NO_SUCH_TAB, ErrorCode.SCRIPT_FAILED, ErrorCode.BROWSER_ERROR);

    private final LocalBrowser local;
    private final ContextSessions sessions;
    private final Handlers handlers;
    private final AtomicReference<@Nullable String> closedBecause = new AtomicReference<>();

    private InitScriptBackend(LocalBrowser local, Settings settings) {
        this.local = local;
        var browser = new InitScriptBrowser(local.remote(), local.speaksBidi(), settings);
        sessions = new ContextSessions(browser, local.scratch());
        handlers = CommandTable.of(sessions, browser.lacks());
    }

    public static Backend over(LocalBrowser local, Settings settings) {
        return Watchdog.over(new InitScriptBackend(local, settings), local.driver(), settings);
    }

    @Override
    public Set<Capability> capabilities() {
        return handlers.capabilities();
    }

    @Override
    public <R> Attempt<R> execute(Command<R> command, Deadline deadline) {
        String reason = closedBecause.get();
        if (reason != null) {
            throw new PortholeException(ErrorCode.DISCONNECTED, reason);
        }
        try {
            return handlers.execute(command, deadline);
        } catch (ProtocolException | PortholeException failure) {
            PortholeException plain =
                    failure instanceof ProtocolException e ? translate(e, command) : (PortholeException) failure;
            // When a browser dies its calls fail, and its pages close, before Playwright tells of the death. So ask.
            if (SYMPTOMS.contains(plain.code()) && command instanceof SessionCommand<?> inSession) {
                sessions.requireAlive(inSession.session(), deadline);
            }
            throw plain;
        }
    }

    @Override
    public EventLog events(SessionId session) {
        return sessions.log(session);
    }

    @Override
    public void close() {
        if (closedBecause.compareAndSet(null, local.remote().loss().orElse("The browser has been closed."))) {
            local.close();
        }
    }

    private static PortholeException translate(ProtocolException e, Command<?> command) {
        ErrorCode gone = command instanceof SessionCommand ? ErrorCode.BROWSER_ERROR : ErrorCode.DISCONNECTED;
        ErrorCode code = switch (e.why()) {
            case GONE -> command instanceof TabCommand ? ErrorCode.NO_SUCH_TAB : gone;
            case CRASHED -> ErrorCode.TAB_CRASHED;
            case TIMEOUT -> ErrorCode.TIMEOUT;
            case NAVIGATED, OTHER -> ErrorCode.BROWSER_ERROR;
        };
        return new PortholeException(code, e.summary(), e);
    }
}

package dev.porthole.playwright.internal.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.TabCommand;
import java.util.Set;

/** Gives a failed command its true cause. */
final class Failures {
    private static final Set<ErrorCode> SYMPTOMS =
            Set.of(ErrorCode.NO_SUCH_TAB, ErrorCode.SCRIPT_FAILED, ErrorCode.BROWSER_ERROR);

    private Failures() {}

    static PortholeException explain(
            RuntimeException failure, Command<?> command, Sessions sessions, Deadline deadline) {
        PortholeException plain = failure instanceof ProtocolException protocolException
                ? of(protocolException, command)
                : (PortholeException) failure;
        if (!SYMPTOMS.contains(plain.code()) || !(command instanceof SessionCommand<?> inSession)) {
            return plain;
        }
        // When a browser dies its calls fail, and its pages close, before Playwright tells of the death. So ask.
        boolean alive = sessions.find(inSession.session())
                .map(session -> session.browserAnswers(deadline))
                .orElse(false);
        if (alive) {
            return plain;
        }
        return sessions.find(inSession.session()).map(Session::disconnected).orElseGet(Sessions::noSuchSession);
    }

    private static PortholeException of(ProtocolException protocolException, Command<?> command) {
        ErrorCode code = switch (protocolException.why()) {
            case GONE -> gone(command);
            case CRASHED -> ErrorCode.TAB_CRASHED;
            case TIMEOUT -> ErrorCode.TIMEOUT;
            case NAVIGATED, OTHER -> ErrorCode.BROWSER_ERROR;
        };
        return new PortholeException(code, protocolException.summary(), protocolException);
    }

    private static ErrorCode gone(Command<?> command) {
        if (command instanceof TabCommand) {
            return ErrorCode.NO_SUCH_TAB;
        }
        return command instanceof SessionCommand ? ErrorCode.BROWSER_ERROR : ErrorCode.DISCONNECTED;
    }
}

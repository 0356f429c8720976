package dev.porthole.port.tabs;

import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.Trait;

/** Closes the session's tabs, whatever their pages ask, and discards what it stored and downloaded. */
public record CloseSession(SessionId session, Options<CloseSession> options)
        implements SessionCommand<Ok>, Trait.Slow, Trait.Incidental {
    public CloseSession(SessionId session) {
        this(session, Options.none());
    }
}

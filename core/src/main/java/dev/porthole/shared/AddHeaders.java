package dev.porthole.shared;

import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;

/** Adds headers to the session's requests for one origin. A redirect takes them to no other. It precedes the first tab. */
public record AddHeaders(SessionId session, ExtraHeaders headers, Options<AddHeaders> options)
        implements SessionCommand<Ok> {
    public AddHeaders(SessionId session, ExtraHeaders headers) {
        this(session, headers, Options.none());
    }
}

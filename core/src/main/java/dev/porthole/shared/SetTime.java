package dev.porthole.shared;

import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;

/**
 * Sets the date and time of the session's pages, present and to come. The clock runs on from there, and no timer fires.
 * The session must have a tab.
 *
 * @param time in the form of ISO 8601. Without an offset it is in the pages' time zone
 */
public record SetTime(SessionId session, String time, Options<SetTime> options) implements SessionCommand<Ok> {
    public SetTime(SessionId session, String time) {
        this(session, time, Options.none());
    }
}

package dev.porthole.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.Trait;
import java.time.Duration;

/** Moves the clock of the session's pages forward, and runs the timers that fall due, in order. */
public record PassTime(SessionId session, Duration time, Options<PassTime> options)
        implements SessionCommand<Ok>, Trait.Action, Trait.Slow {
    private static final Duration LONGEST = Duration.ofDays(36_500);

    public PassTime {
        if (time.isNegative() || time.compareTo(LONGEST) > 0) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "The time that passes must be from 0 to 100 years. For any other change, set the time.");
        }
    }

    public PassTime(SessionId session, Duration time) {
        this(session, time, Options.none());
    }
}

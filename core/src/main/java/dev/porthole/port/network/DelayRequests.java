package dev.porthole.port.network;

import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import java.time.Duration;

/**
 * Holds matching requests back for a time, before a stub or the server gets them. The newest delay that matches wins, and
 * {@link ClearStubs} ends them all.
 */
public record DelayRequests(SessionId session, UrlPattern pattern, Duration delay, Options<DelayRequests> options)
        implements SessionCommand<Ok> {
    public DelayRequests(SessionId session, UrlPattern pattern, Duration delay) {
        this(session, pattern, delay, Options.none());
    }
}

package dev.porthole.port.storage;

import dev.porthole.port.Ok;
import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;

/** Deletes the session's cookies: all, or those that the options pick. */
public record DeleteCookies(SessionId session, Options<DeleteCookies> options) implements SessionCommand<Ok> {
    /** Only those of this name. */
    public static final Option<DeleteCookies, String> NAME = Option.of(DeleteCookies.class, "name");

    /** Only those that a request to this URL would carry. */
    public static final Option<DeleteCookies, String> URL = Option.of(DeleteCookies.class, "url");

    public DeleteCookies(SessionId session) {
        this(session, Options.none());
    }
}

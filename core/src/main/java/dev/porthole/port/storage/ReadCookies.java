package dev.porthole.port.storage;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.Trait;
import java.util.List;

/** Lists the session's cookies, HTTP-only ones too. */
public record ReadCookies(SessionId session, Options<ReadCookies> options)
        implements SessionCommand<List<Cookie>>, Trait.ReadsCookies, Trait.Incidental {
    /** Only those that a request to this URL would carry. */
    public static final Option<ReadCookies, String> URL = Option.of(ReadCookies.class, "url");

    public ReadCookies(SessionId session) {
        this(session, Options.none());
    }
}

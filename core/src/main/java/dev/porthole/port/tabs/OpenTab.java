package dev.porthole.port.tabs;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.Trait;

/** Opens a tab on {@code about:blank}, and makes it the session's active one. */
public record OpenTab(SessionId session, Options<OpenTab> options)
        implements SessionCommand<Tab>, Trait.Slow, Trait.Costly, Trait.Incidental {
    /** Leaves the active tab as it is. */
    public static final Option<OpenTab, Boolean> BACKGROUND = Option.of(OpenTab.class, "background");

    public OpenTab(SessionId session) {
        this(session, Options.none());
    }
}

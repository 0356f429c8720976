package dev.porthole.port.tabs;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.Trait;
import java.util.List;

/** Lists the session's open tabs, popups too, oldest first. A popup is listed once it can take commands. */
public record ListTabs(SessionId session, Options<ListTabs> options)
        implements SessionCommand<List<Tab>>, Trait.Incidental {
    /** Leaves every title empty, so that no page is asked for it. */
    public static final Option<ListTabs, Boolean> NO_TITLES = Option.of(ListTabs.class, "noTitles");

    public ListTabs(SessionId session) {
        this(session, Options.none());
    }
}

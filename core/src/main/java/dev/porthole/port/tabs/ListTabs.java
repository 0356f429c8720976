package dev.porthole.port.tabs;

import dev.porthole.port.Options;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.SessionId;
import dev.porthole.port.Trait;
import java.util.List;

/** Lists the session's open tabs, popups too, oldest first. A popup is listed once it can take commands. */
public record ListTabs(SessionId session, Options<ListTabs> options)
        implements SessionCommand<List<Tab>>, Trait.Incidental {
    public ListTabs(SessionId session) {
        this(session, Options.none());
    }
}

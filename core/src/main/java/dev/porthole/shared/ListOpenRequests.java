package dev.porthole.shared;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import java.util.List;

/**
 * Returns the tab's requests that have not ended, and so are not in the session's log yet. Each is a method, a space
 * and a URL. It does not call the browser.
 */
public record ListOpenRequests(TabId tab, Options<ListOpenRequests> options)
        implements TabCommand<List<String>>, Trait.Incidental {
    /** Leaves out those whose response has begun. A body that the page does not read may never end. */
    public static final Option<ListOpenRequests, Boolean> UNANSWERED = Option.of(ListOpenRequests.class, "unanswered");

    public ListOpenRequests(TabId tab) {
        this(tab, Options.none());
    }
}

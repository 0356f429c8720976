package dev.porthole.port.tabs;

import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/** Closes the tab, even if its page would ask before leaving or has a dialog open. */
public record CloseTab(TabId tab, Options<CloseTab> options) implements TabCommand<Ok>, Trait.Slow {
    public CloseTab(TabId tab) {
        this(tab, Options.none());
    }
}

package dev.porthole.port.tabs;

import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/** Gives the tab's present URL and title. It answers while a dialog is open, too. */
public record DescribeTab(TabId tab, Options<DescribeTab> options) implements TabCommand<Tab>, Trait.Incidental {
    public DescribeTab(TabId tab) {
        this(tab, Options.none());
    }
}

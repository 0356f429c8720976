package dev.porthole.port.navigation;

import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Goes back one entry, a route change too, and waits as {@link Navigate} does. Fails with {@code NO_HISTORY} at the
 * first page; the blank page that a tab began with does not count.
 */
public record GoBack(TabId tab, Options<GoBack> options) implements TabCommand<Navigated>, Trait.Slow, Trait.Action {
    public GoBack(TabId tab) {
        this(tab, Options.none());
    }
}

package dev.porthole.port.navigation;

import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/** Goes forward one entry, and waits as {@link Navigate} does. Fails with {@code NO_HISTORY} at the last. */
public record GoForward(TabId tab, Options<GoForward> options)
        implements TabCommand<Navigated>, Trait.Slow, Trait.Action {
    public GoForward(TabId tab) {
        this(tab, Options.none());
    }
}

package dev.porthole.port.navigation;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/** Loads the page again, and waits as {@link Navigate} does. */
public record Reload(TabId tab, Options<Reload> options) implements TabCommand<Navigated>, Trait.Slow, Trait.Action {
    /** Fetches the page's scripts, styles and images anew, too. */
    public static final Option<Reload, Boolean> BYPASS_CACHE = Option.of(Reload.class, "bypassCache");

    public Reload(TabId tab) {
        this(tab, Options.none());
    }
}

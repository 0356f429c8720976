package dev.porthole.port.navigation;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Goes to an absolute URL, through redirects, and waits for the load event, unless a slow image or script
 * holds that up. An error status is a page like any
 * other, and a change of fragment alone keeps the document. A dialog ends the wait. Fails with {@code
 * NAVIGATION_FAILED} if no response comes, and with {@code TIMEOUT} if the page does not get as far as {@link #UNTIL} asks.
 */
public record Navigate(TabId tab, String url, Options<Navigate> options)
        implements TabCommand<Navigated>, Trait.Slow, Trait.Action {
    /** How far the page must have loaded. Unset, it must be parsed. */
    public static final Option<Navigate, Readiness> UNTIL = Option.of(Navigate.class, "until");

    public Navigate(TabId tab, String url) {
        this(tab, url, Options.none());
    }
}

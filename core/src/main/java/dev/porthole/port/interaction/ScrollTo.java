package dev.porthole.port.interaction;

import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/** Scrolls the element into view. */
public record ScrollTo(TabId tab, Query target, Options<ScrollTo> options) implements TabCommand<Acted>, Trait.Action {
    public ScrollTo(TabId tab, Query target) {
        this(tab, target, Options.none());
    }
}

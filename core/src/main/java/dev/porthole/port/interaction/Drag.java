package dev.porthole.port.interaction;

import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/** Drags one element onto another, whether the page listens for HTML5 drag events or for the pointer. */
public record Drag(TabId tab, Query source, Query destination, Options<Drag> options)
        implements TabCommand<Acted>, Trait.Action {
    public Drag(TabId tab, Query source, Query destination) {
        this(tab, source, destination, Options.none());
    }
}

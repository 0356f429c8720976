package dev.porthole.port.interaction;

import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/** Moves the pointer onto the element, disabled or not, and leaves it there. */
public record Hover(TabId tab, Query target, Options<Hover> options)
        implements TabCommand<Acted>, Trait.Action, Trait.InspectsFirst {
    public Hover(TabId tab, Query target) {
        this(tab, target, Options.none());
    }
}

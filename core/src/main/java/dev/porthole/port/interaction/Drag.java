package dev.porthole.port.interaction;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/** Drags one element onto another, whether the page listens for HTML5 drag events or for the pointer. */
public record Drag(TabId tab, Query source, Query destination, Options<Drag> options)
        implements TabCommand<Acted>, Trait.Verified {
    /** Leaves the effect to the checks that follow, as {@code I try to} does. */
    public static final Option<Drag, Boolean> UNVERIFIED = Option.of(Drag.class, "unverified");

    public Drag(TabId tab, Query source, Query destination) {
        this(tab, source, destination, Options.none());
    }

    @Override
    public Drag unverified() {
        return new Drag(tab, source, destination, options.with(UNVERIFIED, true));
    }

    @Override
    public boolean isUnverified() {
        return options.isOn(UNVERIFIED);
    }
}

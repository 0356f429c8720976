package dev.porthole.port.interaction;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Drags an element, or a slider's thumb, by so many pixels, but no further than the viewport's edge. Fails with
 * {@code NO_EFFECT} if the page does not react.
 */
public record DragBy(TabId tab, Query target, double right, double down, Options<DragBy> options)
        implements TabCommand<Acted>, Trait.Verified {
    /** Leaves the effect to the checks that follow, as {@code I try to} does. */
    public static final Option<DragBy, Boolean> UNVERIFIED = Option.of(DragBy.class, "unverified");

    public DragBy(TabId tab, Query target, double right, double down) {
        this(tab, target, right, down, Options.none());
    }

    @Override
    public DragBy unverified() {
        return new DragBy(tab, target, right, down, options.with(UNVERIFIED, true));
    }

    @Override
    public boolean isUnverified() {
        return options.isOn(UNVERIFIED);
    }
}

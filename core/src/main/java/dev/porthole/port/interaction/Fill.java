package dev.porthole.port.interaction;

import dev.porthole.Text;
import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Replaces a field's text; empty text clears it. The page may reformat the text. Fails with {@code VALUE_REJECTED} if
 * it drops, cuts or replaces some of it.
 */
public record Fill(TabId tab, Query target, Text text, Options<Fill> options)
        implements TabCommand<Acted>, Trait.Verified, Trait.InspectsFirst {
    /**
     * Also finds other controls. The text then names a dropdown's option or a group's radio, or is yes, no, true,
     * false, on, off, checked, unchecked, 1 or 0 for a checkbox, radio or switch.
     */
    public static final Option<Fill, Boolean> ANY_CONTROL = Option.of(Fill.class, "anyControl");

    /** Leaves the effect to the checks that follow, as {@code I try to} does. */
    public static final Option<Fill, Boolean> UNVERIFIED = Option.of(Fill.class, "unverified");

    public Fill(TabId tab, Query target, Text text) {
        this(tab, target, text, Options.none());
    }

    @Override
    public Fill unverified() {
        return new Fill(tab, target, text, options.with(UNVERIFIED, true));
    }

    @Override
    public boolean isUnverified() {
        return options.isOn(UNVERIFIED);
    }
}

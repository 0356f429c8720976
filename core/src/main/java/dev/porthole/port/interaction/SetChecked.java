package dev.porthole.port.interaction;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Clicks a checkbox, radio or switch once, unless it has that state already, and waits for the state. Fails with
 * {@code NO_EFFECT} if the page refuses or undoes it.
 */
public record SetChecked(TabId tab, Query target, boolean checked, Options<SetChecked> options)
        implements TabCommand<Acted>, Trait.Verified, Trait.InspectsFirst {
    /** Leaves the effect to the checks that follow, as {@code I try to} does. */
    public static final Option<SetChecked, Boolean> UNVERIFIED = Option.of(SetChecked.class, "unverified");

    public SetChecked(TabId tab, Query target, boolean checked) {
        this(tab, target, checked, Options.none());
    }

    @Override
    public SetChecked unverified() {
        return new SetChecked(tab, target, checked, options.with(UNVERIFIED, true));
    }

    @Override
    public boolean isUnverified() {
        return options.isOn(UNVERIFIED);
    }
}

package dev.porthole.port.interaction;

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
        implements TabCommand<Acted>, Trait.Action, Trait.InspectsFirst {
    public SetChecked(TabId tab, Query target, boolean checked) {
        this(tab, target, checked, Options.none());
    }
}

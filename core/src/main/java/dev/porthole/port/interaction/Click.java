package dev.porthole.port.interaction;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Point;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import java.util.Set;

/** Clicks once, where the element or its label really takes the pointer. No other element ever gets the click. */
public record Click(TabId tab, Query target, Options<Click> options)
        implements TabCommand<Acted>, Trait.Verified, Trait.InspectsFirst {
    /** Which button; the left unless set. */
    public static final Option<Click, MouseButton> BUTTON = Option.of(Click.class, "button");

    /** How many clicks in a row, from 1 to 3. */
    public static final Option<Click, Integer> COUNT = Option.of(Click.class, "count");

    /** The keys to hold. */
    public static final Option<Click, Set<Modifier>> MODIFIERS = Option.of(Click.class, "modifiers");

    /** Where to click, from the top left corner of the element's box. */
    public static final Option<Click, Point> POSITION = Option.of(Click.class, "position");

    /** Leaves the effect to the checks that follow, as {@code I try to} does. */
    public static final Option<Click, Boolean> UNVERIFIED = Option.of(Click.class, "unverified");

    public Click(TabId tab, Query target) {
        this(tab, target, Options.none());
    }

    @Override
    public Click unverified() {
        return new Click(tab, target, options.with(UNVERIFIED, true));
    }

    @Override
    public boolean isUnverified() {
        return options.isOn(UNVERIFIED);
    }
}

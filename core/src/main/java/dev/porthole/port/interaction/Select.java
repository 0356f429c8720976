package dev.porthole.port.interaction;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import java.util.List;

/**
 * Chooses options of a native or ARIA dropdown by their names, or else their values, and waits until they are chosen.
 * Fails with {@code OPTION_NOT_FOUND} or {@code OPTION_DISABLED}, having chosen none.
 */
public record Select(TabId tab, Query target, List<String> choices, Options<Select> options)
        implements TabCommand<Acted>, Trait.Verified, Trait.InspectsFirst {
    /** Keeps what is chosen already. */
    public static final Option<Select, Boolean> ADD = Option.of(Select.class, "add");

    /** Leaves the effect to the checks that follow, as {@code I try to} does. */
    public static final Option<Select, Boolean> UNVERIFIED = Option.of(Select.class, "unverified");

    public Select {
        choices = List.copyOf(choices);
    }

    public Select(TabId tab, Query target, List<String> choices) {
        this(tab, target, choices, Options.none());
    }

    @Override
    public Select unverified() {
        return new Select(tab, target, choices, options.with(UNVERIFIED, true));
    }

    @Override
    public boolean isUnverified() {
        return options.isOn(UNVERIFIED);
    }
}

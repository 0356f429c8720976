package dev.porthole.port.interaction;

import dev.porthole.Text;
import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Focuses the field, and types key by key after what is there. Later keys follow the focus. With {@link Query#PAGE},
 * types wherever the focus is. Fails with {@code VALUE_REJECTED} if a text input that keeps the focus drops or cuts letters or digits.
 */
public record Type(TabId tab, Query target, Text text, Options<Type> options)
        implements TabCommand<Acted>, Trait.Verified, Trait.InspectsFirst {
    /** Leaves the effect to the checks that follow, as {@code I try to} does. */
    public static final Option<Type, Boolean> UNVERIFIED = Option.of(Type.class, "unverified");

    public Type(TabId tab, Query target, Text text) {
        this(tab, target, text, Options.none());
    }

    @Override
    public Type unverified() {
        return new Type(tab, target, text, options.with(UNVERIFIED, true));
    }

    @Override
    public boolean isUnverified() {
        return options.isOn(UNVERIFIED);
    }
}

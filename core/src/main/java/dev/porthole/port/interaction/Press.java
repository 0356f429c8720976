package dev.porthole.port.interaction;

import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import dev.porthole.shared.NotApi;
import java.util.Optional;

/**
 * Presses a key or chord, such as {@code Enter} or {@code Control+A}, in the element; with {@link Query#PAGE},
 * wherever the focus is. Fails with {@code INVALID_ARGUMENT} for an unknown key.
 */
public record Press(TabId tab, Query target, String keys, Options<Press> options)
        implements TabCommand<Acted>, Trait.Action, Trait.InspectsFirst {
    public Press(TabId tab, Query target, String keys) {
        this(tab, target, keys, Options.none());
    }

    /** The character that this writes, if it is the bare key of one. In a password field, that is part of a secret. */
    @NotApi
    public Optional<String> character() {
        String key = keys.isBlank() ? keys : keys.strip();
        return key.equalsIgnoreCase("Space")
                ? Optional.of(" ")
                : Optional.of(key).filter(one -> one.codePointCount(0, one.length()) == 1);
    }
}

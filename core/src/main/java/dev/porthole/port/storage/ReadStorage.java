package dev.porthole.port.storage;

import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import java.util.Map;

/**
 * Gives all that the page's origin has stored. Fails with {@code INVALID_ARGUMENT} on a page with no origin, such as
 * the blank one.
 */
public record ReadStorage(TabId tab, StorageArea area, Options<ReadStorage> options)
        implements TabCommand<Map<String, String>>, Trait.Incidental {
    public ReadStorage(TabId tab, StorageArea area) {
        this(tab, area, Options.none());
    }
}

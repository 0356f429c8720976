package dev.porthole.shared;

import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import java.util.Optional;

/**
 * Returns the snapshot if the page is already idle: it reacted to the last action at once, has rendered that, and has
 * no work pending. Otherwise the result is empty, and the caller waits for the page and takes a snapshot itself.
 * No check relies on it.
 */
public record SnapshotIfIdle(TabId tab, Options<SnapshotIfIdle> options)
        implements TabCommand<Optional<SnapshotIfIdle.Sight>>, Trait.Incidental {
    /** The page's address, and its whole snapshot with refs. */
    public record Sight(String url, String snapshot) {}

    public SnapshotIfIdle(TabId tab) {
        this(tab, Options.none());
    }
}

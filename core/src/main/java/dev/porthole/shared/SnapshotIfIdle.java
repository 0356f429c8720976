package dev.porthole.shared;

import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import java.util.Optional;

/**
 * Reads the page in one call, if it has answered the last action at once, has drawn that, and shows no sign of more to
 * come. Otherwise the result is empty, and the caller settles the page and takes a snapshot. No check relies on it.
 */
public record SnapshotIfIdle(TabId tab, Options<SnapshotIfIdle> options)
        implements TabCommand<Optional<SnapshotIfIdle.Sight>>, Trait.Incidental {
    /** The page's address, and its whole snapshot with refs. */
    public record Sight(String url, String snapshot) {}

    public SnapshotIfIdle(TabId tab) {
        this(tab, Options.none());
    }
}

package dev.porthole.port.extraction;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Gives the accessibility tree of an element or the page as YAML, frames and open shadow roots included: {@code -
 * button "Save" [ref=e12]}. A ref stays the same while its element lives. A password never appears.
 */
public record Snapshot(TabId tab, Query target, Options<Snapshot> options)
        implements TabCommand<String>, Trait.Incidental {
    /** How many levels to give. */
    public static final Option<Snapshot, Integer> DEPTH = Option.of(Snapshot.class, "depth");

    /** Whether to give refs; yes unless set. */
    public static final Option<Snapshot, Boolean> REFS = Option.of(Snapshot.class, "refs");

    public Snapshot(TabId tab, Query target) {
        this(tab, target, Options.none());
    }
}

package dev.porthole.port.extraction;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import java.util.List;

/** Lists all that match now, in drawn order, without waiting. A selector lists hidden elements too. */
public record FindElements(TabId tab, Query target, Options<FindElements> options)
        implements TabCommand<List<Found>>, Trait.Incidental {
    /** Gives each a ref, as a snapshot would. */
    public static final Option<FindElements, Boolean> REFS = Option.of(FindElements.class, "refs");

    public FindElements(TabId tab, Query target) {
        this(tab, target, Options.none());
    }
}

package dev.porthole.port.extraction;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import java.util.List;

/**
 * Gives a target that picks this element alone, and is likely to do so again on fresh data. It goes by what a person
 * reads, without generated ids and times. Failing that it uses markup, and a position only as a last resort.
 */
public record NameTarget(TabId tab, Query target, Options<NameTarget> options) implements TabCommand<Query> {
    /** Texts that the test has typed. It will type them again, so a target may hold them even if they look generated. */
    public static final Option<NameTarget, List<String>> ENTERED = Option.of(NameTarget.class, "entered");

    public NameTarget(TabId tab, Query target) {
        this(tab, target, Options.none());
    }
}

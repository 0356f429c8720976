package dev.porthole.port.extraction;

import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Ends a test: checks that the page has kept what was filled in, checked, selected or attached since the last click or
 * key. It leaves the field that still has the focus, and waits for the page's answers until the deadline at most. Fails
 * as that action would have. It does nothing if there is no such entry, or if the tab cannot answer.
 */
public record Conclude(TabId tab, Options<Conclude> options) implements TabCommand<Ok>, Trait.Incidental {
    public Conclude(TabId tab) {
        this(tab, Options.none());
    }
}

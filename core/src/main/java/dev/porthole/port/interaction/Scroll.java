package dev.porthole.port.interaction;

import dev.porthole.port.Options;
import dev.porthole.port.Point;
import dev.porthole.port.Query;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Scrolls an element, or with {@link Query#PAGE} the page, by so many pixels. Gives the position that it came to rest
 * at.
 */
public record Scroll(TabId tab, Query target, double right, double down, Options<Scroll> options)
        implements TabCommand<Point>, Trait.Action {
    public Scroll(TabId tab, Query target, double right, double down) {
        this(tab, target, right, down, Options.none());
    }
}

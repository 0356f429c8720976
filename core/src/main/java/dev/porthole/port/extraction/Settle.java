package dev.porthole.port.extraction;

import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Waits until the requests and rendering that the last action began have finished. Streams, earlier requests and those
 * of the {@code ignore-requests} setting do not count. Fails with {@code STILL_BUSY}, and names what is open.
 */
public record Settle(TabId tab, Options<Settle> options) implements TabCommand<Ok>, Trait.Incidental {
    public Settle(TabId tab) {
        this(tab, Options.none());
    }
}

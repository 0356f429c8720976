package dev.porthole.shared;

import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Waits for the last action's work, at most until the timeout, and returns how many downloads it has begun. They may
 * not have finished.
 */
public record CountDownloads(TabId tab, Options<CountDownloads> options)
        implements TabCommand<Integer>, Trait.Incidental {
    public CountDownloads(TabId tab) {
        this(tab, Options.none());
    }
}

package dev.porthole.port.capture;

import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Starts to record the tab, through navigations. Fails with {@code INVALID_ARGUMENT} if it is being recorded already.
 */
public record StartVideo(TabId tab, Options<StartVideo> options) implements TabCommand<Ok>, Trait.Slow, Trait.Costly {
    public StartVideo(TabId tab) {
        this(tab, Options.none());
    }
}

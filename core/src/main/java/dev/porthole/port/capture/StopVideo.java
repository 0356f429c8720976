package dev.porthole.port.capture;

import dev.porthole.port.Bytes;
import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Ends the recording, and gives it as a WebM that a browser plays. Fails with {@code INVALID_ARGUMENT} if none was
 * started.
 */
public record StopVideo(TabId tab, Options<StopVideo> options) implements TabCommand<Bytes>, Trait.Slow {
    public StopVideo(TabId tab) {
        this(tab, Options.none());
    }
}

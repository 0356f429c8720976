package dev.porthole.shared.recording;

import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;

/**
 * Until the tab closes, shows the recorder's overlay in it, and logs real input as {@link RecordedAction} events: in every
 * frame, and in later documents too. Nothing that the page does by script is logged, and no target or snapshot shows the
 * overlay. The documents that the tab has now are watched by the time this returns. Sending it again does nothing.
 */
public record StartRecorder(TabId tab, Options<StartRecorder> options) implements TabCommand<Ok> {
    public StartRecorder(TabId tab) {
        this(tab, Options.none());
    }
}

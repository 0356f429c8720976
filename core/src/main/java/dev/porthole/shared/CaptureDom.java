package dev.porthole.shared;

import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;

/**
 * Notes what has changed in the tab's document, so that a trace can draw it again later. It is far cheaper than a
 * screenshot, changes nothing, and is no action. A password never appears. Of a document of more than 30,000 elements,
 * the capture says only that it is too large.
 *
 * @param since the {@link DomCapture#mark() mark} of the caller's latest capture; empty if there is none
 */
public record CaptureDom(TabId tab, String since, Options<CaptureDom> options) implements TabCommand<DomCapture> {
    public CaptureDom(TabId tab, String since) {
        this(tab, since, Options.none());
    }
}

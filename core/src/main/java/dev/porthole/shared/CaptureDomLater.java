package dev.porthole.shared;

import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import java.util.concurrent.CompletableFuture;

/**
 * A {@link CaptureDom} that costs no message: the page makes it at the start of the next call that another command
 * sends to its main frame. If there is no such call, the result is never completed, so cancel it rather than wait.
 */
public record CaptureDomLater(TabId tab, String since, Options<CaptureDomLater> options)
        implements TabCommand<CompletableFuture<DomCapture>> {
    public CaptureDomLater(TabId tab, String since) {
        this(tab, since, Options.none());
    }
}

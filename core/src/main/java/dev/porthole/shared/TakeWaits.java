package dev.porthole.shared;

import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import java.time.Duration;
import java.util.List;

/** Returns what the tab's commands have waited for since this was last sent. It does not call the browser. */
public record TakeWaits(TabId tab, Options<TakeWaits> options)
        implements TabCommand<List<TakeWaits.Wait>>, Trait.Incidental {
    /**
     * One cause of waiting.
     *
     * @param what such as {@code a 500 ms timer} or {@code POST http://localhost/orders}
     * @param skipped the idle time that did not have to pass
     */
    public record Wait(String what, Duration took, Duration skipped) {}

    public TakeWaits(TabId tab) {
        this(tab, Options.none());
    }
}

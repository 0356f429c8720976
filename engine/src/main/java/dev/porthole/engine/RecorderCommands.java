package dev.porthole.engine;

import dev.porthole.engine.internal.record.TabRecorder;
import dev.porthole.port.EventLog;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabId;
import dev.porthole.shared.NotApi;
import dev.porthole.shared.recording.StartRecorder;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * The recorder's command. It is for a backend that feeds {@link TabMonitor#devToolsEvent}, and whose engine world is
 * isolated: in the page's own world, the page could report steps that nobody made.
 */
@NotApi
public final class RecorderCommands {
    private RecorderCommands() {}

    /**
     * Returns handlers for a backend to include.
     *
     * @param drivers gives a tab's driver, or throws {@code NO_SUCH_TAB}
     */
    public static Handlers handlers(Function<TabId, PageDriver> drivers, Function<SessionId, EventLog> logs) {
        Set<TabId> watched = ConcurrentHashMap.newKeySet();
        return Handlers.builder()
                .once(StartRecorder.class, (command, deadline) -> {
                    TabId tab = command.tab();
                    PageDriver driver = drivers.apply(tab);
                    var recorder = new TabRecorder(tab, driver, driver.monitor().state(), logs.apply(tab.session()));
                    if (watched.add(tab)) {
                        driver.monitor().subscribe(recorder::hear);
                        recorder.begin(deadline, () -> watched.remove(tab));
                    }
                    return Ok.OK;
                })
                .build();
    }
}

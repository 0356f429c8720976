package dev.porthole.engine;

import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.EngineHandlers;
import dev.porthole.engine.internal.act.ActCommands;
import dev.porthole.engine.internal.act.Pasting;
import dev.porthole.engine.internal.page.ClockCommands;
import dev.porthole.engine.internal.page.PageCommands;
import dev.porthole.engine.internal.read.ReadCommands;
import dev.porthole.engine.internal.tab.Clipboards;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.engine.shared.session.DropCommands;
import dev.porthole.port.Handlers;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabId;
import dev.porthole.shared.NotApi;
import java.util.List;
import java.util.function.Function;

/** The commands that the engine runs for a backend: interaction, extraction, dialogs and screenshots. */
public final class ElementCommands {
    private ElementCommands() {}

    /**
     * Returns handlers for a backend to include.
     *
     * @param drivers gives a tab's driver, or throws {@code NO_SUCH_TAB}
     */
    public static Handlers handlers(Function<TabId, PageDriver> drivers) {
        Clipboards clipboards = new Clipboards();
        EngineHandlers engineHandlers = new EngineHandlers((tab, deadline) -> {
            PageDriver driver = drivers.apply(tab);
            TabState state = driver.monitor().state();
            if (driver.hasSessionClipboard()) {
                state.clipboard().connect(clipboards, tab.session(), copy -> Pasting.answerReads(driver, state, copy));
            }
            return new CommandContext(driver, state, deadline);
        });
        PageCommands.register(engineHandlers);
        ReadCommands.register(engineHandlers);
        ActCommands.register(engineHandlers);
        Handlers elements = engineHandlers.build();
        return Handlers.builder()
                .include(elements)
                .include(DropCommands.handlers(elements))
                .build();
    }

    /**
     * Returns the handlers that set and move a session's clock, for a backend whose drivers have one.
     *
     * @param tabs gives the drivers of a session's tabs
     */
    @NotApi
    public static Handlers clockHandlers(Function<SessionId, List<PageDriver>> tabs) {
        return new ClockCommands((session, deadline) -> tabs.apply(session).stream()
                        .map(driver ->
                                new CommandContext(driver, driver.monitor().state(), deadline))
                        .toList())
                .handlers();
    }
}

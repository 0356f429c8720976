package dev.porthole.engine;

import dev.porthole.engine.internal.Registry;
import dev.porthole.engine.internal.Visit;
import dev.porthole.engine.internal.act.ActCommands;
import dev.porthole.engine.internal.page.PageCommands;
import dev.porthole.engine.internal.read.ReadCommands;
import dev.porthole.engine.shared.session.DropCommands;
import dev.porthole.port.Handlers;
import dev.porthole.port.TabId;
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
        Registry registry = new Registry((tab, deadline) -> {
            PageDriver driver = drivers.apply(tab);
            return new Visit(driver, driver.monitor().state(), deadline);
        });
        PageCommands.register(registry);
        ReadCommands.register(registry);
        ActCommands.register(registry);
        Handlers elements = registry.build();
        return Handlers.builder()
                .include(elements)
                .include(DropCommands.handlers(elements))
                .build();
    }
}

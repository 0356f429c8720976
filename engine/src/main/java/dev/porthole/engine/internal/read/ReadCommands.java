package dev.porthole.engine.internal.read;

import dev.porthole.engine.internal.Entries;
import dev.porthole.engine.internal.Registry;
import dev.porthole.port.extraction.Conclude;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.port.extraction.NameTarget;
import dev.porthole.port.extraction.ReadAttribute;
import dev.porthole.port.extraction.ReadHtml;
import dev.porthole.port.extraction.ReadTable;
import dev.porthole.port.extraction.ReadText;
import dev.porthole.port.extraction.ReadValue;
import dev.porthole.port.extraction.Snapshot;
import dev.porthole.shared.Glance;

/** The handlers of the commands that only read. */
public final class ReadCommands {
    private ReadCommands() {}

    public static void register(Registry registry) {
        registry.on(ReadText.class, Readings::text);
        registry.on(ReadHtml.class, Readings::html, ReadHtml.OUTER);
        registry.on(ReadAttribute.class, Readings::attribute);
        registry.on(ReadValue.class, Readings::value);
        registry.on(ReadTable.class, Readings::table);
        registry.on(FindElements.class, Readings::elements, FindElements.REFS);
        registry.on(NameTarget.class, Readings::target);
        registry.on(Snapshot.class, Snapshots::take, Snapshot.DEPTH, Snapshot.REFS);
        registry.on(Glance.class, Glances::take);
        registry.on(Expect.class, Checks::attempt);
        registry.onAnyTab(Conclude.class, (command, visit) -> Entries.conclude(visit));
    }
}

package dev.porthole.engine.internal.read;

import dev.porthole.engine.internal.EngineHandlers;
import dev.porthole.engine.internal.InputRetentionCheck;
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
import dev.porthole.shared.SnapshotIfIdle;

/** The handlers of the commands that only read. */
public final class ReadCommands {
    private ReadCommands() {}

    public static void register(EngineHandlers engineHandlers) {
        engineHandlers.on(ReadText.class, ValueReaders::text);
        engineHandlers.on(ReadHtml.class, ValueReaders::html, ReadHtml.OUTER);
        engineHandlers.on(ReadAttribute.class, ValueReaders::attribute);
        engineHandlers.on(ReadValue.class, ValueReaders::value);
        engineHandlers.on(ReadTable.class, ValueReaders::table);
        engineHandlers.on(FindElements.class, ValueReaders::elements, FindElements.REFS);
        engineHandlers.on(NameTarget.class, ValueReaders::target);
        engineHandlers.on(Snapshot.class, Snapshots::take, Snapshot.DEPTH, Snapshot.REFS);
        engineHandlers.on(SnapshotIfIdle.class, IdleSnapshots::take);
        engineHandlers.on(Expect.class, Checks::attempt);
        engineHandlers.onAnyTab(Conclude.class, (command, context) -> InputRetentionCheck.conclude(context));
    }
}

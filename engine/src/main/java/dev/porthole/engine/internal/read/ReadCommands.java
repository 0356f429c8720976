package dev.porthole.engine.internal.read;

import static dev.porthole.engine.internal.read.LookupFailures.requireOne;
import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;
import static dev.porthole.engine.internal.script.ElementApi.ListApi.ELEMENTS;

import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.EngineHandlers;
import dev.porthole.engine.internal.InputRetentionCheck;
import dev.porthole.engine.internal.Lookup;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.script.ElementApi.DrawnText;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Conclude;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.port.extraction.Found;
import dev.porthole.port.extraction.NameTarget;
import dev.porthole.port.extraction.ReadAttribute;
import dev.porthole.port.extraction.ReadHtml;
import dev.porthole.port.extraction.ReadTable;
import dev.porthole.port.extraction.ReadText;
import dev.porthole.port.extraction.ReadValue;
import dev.porthole.port.extraction.Snapshot;
import dev.porthole.port.extraction.Table;
import dev.porthole.shared.SnapshotIfIdle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The commands that only read. Those that read one element wait for it to appear. */
public final class ReadCommands {
    private ReadCommands() {}

    public static void register(EngineHandlers engineHandlers) {
        engineHandlers.on(ReadText.class, ReadCommands::text);
        engineHandlers.on(ReadHtml.class, ReadCommands::html, ReadHtml.OUTER);
        engineHandlers.on(ReadAttribute.class, ReadCommands::attribute);
        engineHandlers.on(ReadValue.class, ReadCommands::value);
        engineHandlers.on(ReadTable.class, ReadCommands::table);
        engineHandlers.on(FindElements.class, ReadCommands::elements, FindElements.REFS);
        engineHandlers.on(NameTarget.class, ReadCommands::target, NameTarget.ENTERED);
        engineHandlers.on(Snapshot.class, Snapshots::take, Snapshot.DEPTH, Snapshot.REFS);
        engineHandlers.on(SnapshotIfIdle.class, IdleSnapshots::take);
        engineHandlers.on(Expect.class, Checks::require, Expect.SINCE_LAST_ACTION);
        engineHandlers.onAnyTab(Conclude.class, (command, context) -> InputRetentionCheck.conclude(context));
    }

    private static String text(ReadText command, CommandContext context) {
        var found = requireOne(context, command.target(), "any", ELEMENT.text());
        Optional<FrameId> inside =
                found.value().frame() ? context.childFrame(found.frame(), found.handle()) : Optional.empty();
        return inside.isEmpty()
                ? found.value().text()
                : context.callOnRoot(inside.get(), ELEMENT.text())
                        .map(DrawnText::text)
                        .orElse("");
    }

    private static String html(ReadHtml command, CommandContext context) {
        boolean outer = command.options().isOn(ReadHtml.OUTER);
        return requireOne(context, command.target(), "any", ELEMENT.html(outer)).value();
    }

    private static Optional<String> attribute(ReadAttribute command, CommandContext context) {
        return requireOne(context, command.target(), "any", ELEMENT.attribute(command.name()))
                .value();
    }

    private static String value(ReadValue command, CommandContext context) {
        return requireOne(context, command.target(), "field", ELEMENT.value()).value();
    }

    private static Table table(ReadTable command, CommandContext context) {
        return requireOne(context, command.target(), "scope", ELEMENT.table()).value();
    }

    private static Query target(NameTarget command, CommandContext context) {
        List<String> entered = command.options().get(NameTarget.ENTERED).orElse(List.of());
        var found = requireOne(context, command.target(), "click", ELEMENT.lastingQuery(entered));
        return context.queryInTab(found.frame(), found.value());
    }

    private static List<Found> elements(FindElements command, CommandContext context) {
        boolean refs = command.options().isOn(FindElements.REFS);
        var lookup = context.all(command.target(), "list", ELEMENTS.found(refs));
        if (lookup instanceof Lookup.Ambiguous) {
            throw new NotReadyException(LookupFailures.explain(context, command.target(), "list", lookup));
        }
        List<Found> all = new ArrayList<>();
        if (lookup instanceof Lookup.FoundAll<List<Found>> frames) {
            frames.found().forEach(frame -> all.addAll(inTab(context, frame.frame(), frame.value())));
        }
        return List.copyOf(all);
    }

    private static List<Found> inTab(CommandContext context, FrameId frame, List<Found> found) {
        var elements = context.elementsInTab(
                        frame, found.stream().map(Found::element).toList())
                .iterator();
        return found.stream()
                .map(each -> new Found(elements.next(), each.text(), each.attributes(), each.visible(), each.ref()))
                .toList();
    }
}

package dev.porthole.engine.internal.read;

import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.Json;
import dev.porthole.engine.internal.Lookup;
import dev.porthole.port.Attempt;
import dev.porthole.port.Element;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.port.extraction.Found;
import dev.porthole.port.extraction.NameTarget;
import dev.porthole.port.extraction.ReadAttribute;
import dev.porthole.port.extraction.ReadHtml;
import dev.porthole.port.extraction.ReadTable;
import dev.porthole.port.extraction.ReadText;
import dev.porthole.port.extraction.ReadValue;
import dev.porthole.port.extraction.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads a value from the element that a target names, waiting for it to appear. */
final class ValueReaders {
    static final String ANY = "any";
    static final String FIELD = "field";
    static final String LIST = "list";

    private ValueReaders() {}

    static Attempt<String> text(ReadText command, CommandContext context) {
        return read(context, command.target(), ANY, "text", null, found -> {
            Optional<FrameId> inside = found.value().path("frame").asBoolean()
                    ? context.childFrame(found.frame(), found.handle())
                    : Optional.empty();
            JsonNode text = inside.map(frame -> wholeDocument(context, frame, "text", null))
                    .orElse(found.value());
            return text.path("text").asString("");
        });
    }

    static Attempt<String> html(ReadHtml command, CommandContext context) {
        var args = Json.object("outer", command.options().isOn(ReadHtml.OUTER));
        return read(
                context,
                command.target(),
                ANY,
                "html",
                args,
                found -> found.value().asString());
    }

    static Attempt<Optional<String>> attribute(ReadAttribute command, CommandContext context) {
        var args = Json.object("name", command.name());
        return read(
                context,
                command.target(),
                ANY,
                "attribute",
                args,
                found -> Optional.ofNullable(found.value().stringValue(null)));
    }

    static Attempt<String> value(ReadValue command, CommandContext context) {
        return read(
                context,
                command.target(),
                FIELD,
                "value",
                null,
                found -> found.value().asString());
    }

    static Attempt<Table> table(ReadTable command, CommandContext context) {
        return read(
                context,
                command.target(),
                "scope",
                "table",
                null,
                found -> new Table(
                        strings(found.value().path("headings")),
                        found.value()
                                .path("rows")
                                .valueStream()
                                .map(ValueReaders::strings)
                                .toList()));
    }

    static Attempt<Query> target(NameTarget command, CommandContext context) {
        return read(
                context,
                command.target(),
                "click",
                "query",
                null,
                found -> QueryParser.inTab(context, found.frame(), found.value()));
    }

    static Attempt<List<Found>> elements(FindElements command, CommandContext context) {
        var args = Json.object("refs", command.options().isOn(FindElements.REFS));
        Lookup lookup = context.all(command.target(), LIST, "found", args);
        if (lookup instanceof Lookup.Ambiguous) {
            return Attempt.notReady(LookupFailures.explain(context, command.target(), LIST, lookup));
        }
        List<Found> all = new ArrayList<>();
        if (lookup instanceof Lookup.FoundAll frames) {
            frames.found().forEach(frame -> all.addAll(listed(context, frame)));
        }
        return Attempt.done(List.copyOf(all));
    }

    static <R> Attempt<R> read(
            CommandContext context,
            Query target,
            String purpose,
            String reader,
            @Nullable Object args,
            Function<Lookup.Found, R> result) {
        Lookup lookup = context.one(target, purpose, reader, args);
        return lookup instanceof Lookup.Found found
                ? Attempt.done(result.apply(found))
                : Attempt.notReady(LookupFailures.explain(context, target, purpose, lookup));
    }

    /** Runs an element reader on a frame's whole document. */
    static JsonNode wholeDocument(CommandContext context, FrameId frame, String reader, @Nullable Object args) {
        return context.call(frame, "page", Json.object("reader", reader, "args", args));
    }

    static List<String> strings(JsonNode array) {
        return array.valueStream().map(JsonNode::asString).toList();
    }

    private static List<Found> listed(CommandContext context, Lookup.Found frame) {
        List<JsonNode> entries = frame.value().valueStream().toList();
        List<Element> elements = ElementParser.inTab(
                context,
                frame.frame(),
                entries.stream().map(entry -> entry.path("element")).toList());
        List<Found> listed = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            JsonNode entry = entries.get(i);
            Map<String, String> attributes = new HashMap<>();
            entry.path("attributes").forEachEntry((name, value) -> attributes.put(name, value.asString()));
            listed.add(new Found(
                    elements.get(i),
                    entry.path("text").asString(),
                    attributes,
                    entry.path("visible").asBoolean(),
                    entry.path("ref").asString()));
        }
        return listed;
    }
}

package dev.porthole.devtools.internal.page;

import static dev.porthole.engine.shared.session.EventFields.cut;
import static dev.porthole.engine.shared.session.EventFields.location;

import dev.porthole.engine.shared.session.EventFields;
import dev.porthole.port.Event;
import dev.porthole.port.TabId;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** Turns what DevTools says of the console and of uncaught errors into the port's events. */
final class ConsoleEvents {
    private static final Set<String> SILENT = Set.of("endGroup", "clear", "profile", "profileEnd");

    private ConsoleEvents() {}

    static Optional<Event> console(TabId tab, JsonNode params) {
        String type = params.path("type").asString("");
        if (SILENT.contains(type)) {
            return Optional.empty();
        }
        String text = params.path("args").valueStream().map(ConsoleEvents::text).collect(Collectors.joining(" "));
        JsonNode caller = params.path("stackTrace").path("callFrames").path(0);
        return Optional.of(new Event.Console(tab, EventFields.level(type), cut(text), location(caller, "lineNumber")));
    }

    static Event pageError(TabId tab, JsonNode details) {
        JsonNode thrower = details.path("stackTrace").path("callFrames").path(0);
        return new Event.PageError(
                tab, cut(messageOf(details)), location(thrower.has("url") ? thrower : details, "lineNumber"));
    }

    /** What was thrown, without its stack. */
    static String messageOf(JsonNode details) {
        String text = details.has("exception")
                ? text(details.path("exception"))
                : details.path("text").asString("");
        int stack = text.indexOf("\n    at ");
        return stack < 0 ? text : text.substring(0, stack);
    }

    private static String text(JsonNode value) {
        JsonNode preview = value.path("preview");
        String subtype = value.path("subtype").asString("");
        if (preview.isObject() && subtype.equals("array")) {
            return members(preview, member -> member.path("value").asString(""), "[", "]");
        }
        if (preview.isObject() && subtype.isEmpty()) {
            return members(
                    preview,
                    member -> member.path("name").asString("") + ": "
                            + member.path("value").asString(""),
                    "{",
                    "}");
        }
        if (value.has("description")) {
            return value.path("description").asString();
        }
        JsonNode plain = value.path("value");
        return plain.isMissingNode() ? "undefined" : plain.isString() ? plain.asString() : plain.toString();
    }

    private static String members(JsonNode preview, Function<JsonNode, String> spelling, String open, String close) {
        String more = preview.path("overflow").asBoolean(false) ? ", ..." : "";
        return preview.path("properties")
                .valueStream()
                .map(spelling)
                .collect(Collectors.joining(", ", open, more + close));
    }
}

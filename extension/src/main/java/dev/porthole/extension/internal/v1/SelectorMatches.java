package dev.porthole.extension.internal.v1;

import dev.porthole.ErrorCode;
import dev.porthole.Kind;
import dev.porthole.port.Box;
import dev.porthole.port.Capability;
import dev.porthole.port.Element;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.Found;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** What a target's selector matched at one moment. */
record SelectorMatches(Query target, List<Found> matches) {

    /** Refuses a target that is more than selectors, or has a position anywhere but on its last step. */
    static String selectorOf(Query target) {
        if (target.scope().steps().stream().anyMatch(step -> step.position() != Query.Step.ONLY)) {
            throw V1Pages.unsupported("a position on an outer target");
        }
        return target.steps().size() > 1
                ? target.steps().stream()
                        .map(step -> ":is(" + selectorOf(step) + ")")
                        .collect(Collectors.joining(" "))
                : selectorOf(target.last());
    }

    static SelectorMatches of(Query target, JsonNode elements) {
        return new SelectorMatches(
                target, elements.valueStream().map(SelectorMatches::found).toList());
    }

    /** The indexes of the matches that the target means: visible ones if there are any, then the position. */
    List<Integer> meant() {
        boolean anyVisible = matches.stream().anyMatch(Found::visible);
        List<Integer> indexes = IntStream.range(0, matches.size())
                .filter(index -> !anyVisible || matches.get(index).visible())
                .boxed()
                .toList();
        int position = target.last().position();
        if (position == Query.Step.ONLY || indexes.isEmpty()) {
            return indexes;
        }
        int nth = position == Query.Step.LAST ? indexes.size() : position;
        return nth <= indexes.size() ? List.of(indexes.get(nth - 1)) : List.of();
    }

    /** Why the target is not exactly one element, if it is not. */
    Optional<Problem> notOne() {
        int count = meant().size();
        return count == 1
                ? Optional.empty()
                : Optional.of(problem(count == 0 ? ErrorCode.NOT_FOUND : ErrorCode.AMBIGUOUS));
    }

    int index() {
        return meant().get(0);
    }

    Found one() {
        return matches.get(index());
    }

    Problem problem(ErrorCode code) {
        return Problem.of(code).with(Problem.SOUGHT, target);
    }

    private static String selectorOf(Query.Step step) {
        if (step.kind() == Kind.ANY && step.by() == Query.By.CSS) {
            return step.text();
        }
        if (step.kind() == Kind.ANY && step.by() == Query.By.TEST_ID) {
            String escaped = step.text()
                    .codePoints()
                    .mapToObj(c -> "\\" + Integer.toHexString(c) + " ")
                    .collect(Collectors.joining());
            return "[data-testid=\"" + escaped + "\"]";
        }
        throw V1Pages.unsupported(Capability.NAMED_TARGETS.name());
    }

    private static Found found(JsonNode element) {
        JsonNode rect = element.path("rect");
        var box = new Box(
                rect.path("x").asDouble(0),
                rect.path("y").asDouble(0),
                rect.path("width").asDouble(0),
                rect.path("height").asDouble(0));
        var attributes = new HashMap<String, String>();
        element.path("attributes").forEachEntry((name, value) -> attributes.put(name, value.asString("")));
        if ("password".equalsIgnoreCase(attributes.get("type"))) {
            attributes.remove("value");
        }
        String id = element.path("id").asString("");
        String tag = element.path("tagName").asString("").toLowerCase(Locale.ROOT) + (id.isEmpty() ? "" : "#" + id);
        String text = element.path("text").asString("").strip();
        // Some extensions send no box at all; then being there has to do.
        boolean visible = rect.isEmpty() || (box.width() > 0 && box.height() > 0);
        return new Found(new Element("", text, tag, box), text, attributes, visible, "");
    }
}

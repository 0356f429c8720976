package dev.porthole.engine.internal;

import dev.porthole.ErrorCode;
import dev.porthole.Text;
import dev.porthole.port.Box;
import dev.porthole.port.Element;
import dev.porthole.port.Problem;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Reads the problems that the page script describes. */
public final class Problems {
    private Problems() {}

    /** Returns the problem for a refusal or an obstacle: a {@code code}, and any of the details named below. */
    public static Problem of(JsonNode described) {
        JsonNode choices = described.path("choices");
        return Problem.of(ErrorCode.valueOf(described.path("code").asString()))
                .with(Problem.SOUGHT, described.has("sought") ? Json.query(described.path("sought")) : null)
                .with(Problem.ELEMENT, element(described.path("element")))
                .with(Problem.OBSTACLE, element(described.path("obstacle")))
                .with(Problem.EXPECTED, described.path("expected").stringValue(null))
                .with(Problem.ACTUAL, described.path("actual").stringValue(null))
                .with(Problem.REASON, described.path("reason").stringValue(null))
                .with(Problem.SECRET, described.path("secret").asBoolean(false) ? true : null)
                .with(
                        Problem.KEPT,
                        described
                                .path("kept")
                                .stringValueOpt()
                                .map(Text::secret)
                                .orElse(null))
                .with(
                        Problem.CHOICES,
                        choices.isArray()
                                ? choices.valueStream().map(JsonNode::asString).toList()
                                : null);
    }

    private static @Nullable Element element(JsonNode described) {
        if (!described.isObject()) {
            return null;
        }
        JsonNode box = described.path("box");
        return new Element(
                described.path("role").asString(""),
                described.path("name").asString(""),
                described.path("tag").asString(""),
                new Box(
                        box.path("x").asDouble(0),
                        box.path("y").asDouble(0),
                        box.path("width").asDouble(0),
                        box.path("height").asDouble(0)));
    }
}

package dev.porthole.engine.internal.read;

import dev.porthole.engine.FrameId;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.port.Box;
import dev.porthole.port.Element;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Reads the page script's descriptions of elements. */
public final class ElementParser {
    private ElementParser() {}

    /** Returns the element with its box in its own frame's viewport. */
    public static Element of(JsonNode described) {
        return at(described, boxOf(described));
    }

    /** Returns elements of one frame with their boxes in the tab's viewport. */
    public static List<Element> inTab(CommandContext context, FrameId frame, List<JsonNode> described) {
        List<Box> boxes = context.inTab(
                frame, described.stream().map(ElementParser::boxOf).toList());
        return IntStream.range(0, boxes.size())
                .mapToObj(i -> at(described.get(i), boxes.get(i)))
                .toList();
    }

    private static Element at(JsonNode described, Box box) {
        return new Element(
                described.path("role").asString(""),
                described.path("name").asString(""),
                described.path("tag").asString(""),
                box);
    }

    private static Box boxOf(JsonNode described) {
        JsonNode box = described.path("box");
        return new Box(
                box.path("x").asDouble(0),
                box.path("y").asDouble(0),
                box.path("width").asDouble(0),
                box.path("height").asDouble(0));
    }
}

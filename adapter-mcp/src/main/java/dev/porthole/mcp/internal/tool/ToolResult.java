package dev.porthole.mcp.internal.tool;

import dev.porthole.port.Bytes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a tool gives back.
 *
 * @param imageType the media type of the image, if there is one
 * @param json whether each line of the text is a JSON value
 */
public record ToolResult(
        String text, boolean error, @Nullable Bytes image, String imageType, boolean json) {
    public static ToolResult of(String... parts) {
        return new ToolResult(joined(parts), false, null, "", false);
    }

    /** One JSON value a line, for a program to parse. */
    public static ToolResult ofJson(String lines) {
        return new ToolResult(lines, false, null, "", true);
    }

    public static ToolResult failure(String... parts) {
        return new ToolResult(joined(parts), true, null, "", false);
    }

    public static ToolResult picture(Bytes image, String type, String text) {
        return new ToolResult(text, false, image, type, false);
    }

    public ToolResult reworded(UnaryOperator<String> change) {
        return new ToolResult(change.apply(text), error, image, imageType, false);
    }

    ToolResult masked(UnaryOperator<String> mask) {
        return reworded(whole -> json ? MaskedJson.ofLines(whole, mask) : mask.apply(whole));
    }

    /** As the result of {@code tools/call}, in every generation of the protocol. */
    public Map<String, Object> result() {
        return Map.of("content", blocks(), "isError", error);
    }

    public List<Map<String, String>> blocks() {
        List<Map<String, String>> content = new ArrayList<>(List.of(Map.of("type", "text", "text", text)));
        if (image != null) {
            content.add(Map.of("type", "image", "data", image.toBase64(), "mimeType", imageType));
        }
        return content;
    }

    private static String joined(String... parts) {
        return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining("\n"));
    }
}

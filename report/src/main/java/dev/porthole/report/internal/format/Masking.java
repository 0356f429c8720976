package dev.porthole.report.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.engine.shared.JsonMappers;
import java.util.Base64;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** Masks secrets value by value, so that one which happens to look like JSON or Base64 cannot break a file. */
public final class Masking {
    /** Programs read these, and no page or test supplies them. */
    private static final Set<String> STRUCTURAL = Set.of(
            "id",
            "status",
            "outcome",
            "level",
            "type",
            "mediaType",
            "mime_type",
            "contentEncoding",
            "keywordType",
            "protocolVersion",
            "start_timestamp");

    private final UnaryOperator<String> mask;

    public Masking(UnaryOperator<String> mask) {
        this.mask = mask;
    }

    public <T> T of(T value, Class<T> type) {
        return JsonMappers.bind(ReportJson.MAPPER, in(ReportJson.MAPPER.valueToTree(value)), type);
    }

    /** Changes the tree, and returns it. */
    public JsonNode in(JsonNode node) {
        if (node.isString()) {
            return StringNode.valueOf(mask.apply(node.asString()));
        }
        if (node instanceof ArrayNode array) {
            for (int i = 0; i < array.size(); i++) {
                array.set(i, in(array.get(i)));
            }
        } else if (node instanceof ObjectNode object) {
            for (Map.Entry<String, JsonNode> property : object.properties()) {
                property.setValue(masked(object, property.getKey(), property.getValue()));
            }
        }
        return node;
    }

    private JsonNode masked(ObjectNode owner, String key, JsonNode value) {
        if (key.endsWith("Ids") || (value.isString() && (key.endsWith("Id") || STRUCTURAL.contains(key)))) {
            return value;
        }
        String mediaType =
                owner.path(owner.has("mime_type") ? "mime_type" : "mediaType").asString("");
        boolean encoded = (key.equals("data") && !mediaType.isEmpty() && !owner.has("uri"))
                || (key.equals("body")
                        && owner.path("contentEncoding").asString("").equals("BASE64"));
        if (!encoded) {
            return in(value);
        }
        if (!mediaType.matches("(?i)text/.*|.*(json|xml|yaml).*")) {
            return value;
        }
        String text = new String(Base64.getMimeDecoder().decode(value.asString()), UTF_8);
        String masked = mask.apply(text);
        return masked.equals(text)
                ? value
                : StringNode.valueOf(Base64.getEncoder().encodeToString(masked.getBytes(UTF_8)));
    }
}

package dev.porthole.report.internal.timeline;

import dev.porthole.report.internal.format.ReportJson;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.node.StringNode;

/** A document as a moment's captures add up to, with the secrets in what it shows masked. */
final class RecordedPage {
    /** The attributes whose value is drawn or read out. */
    private static final List<String> SHOWN = List.of("value", "placeholder", "alt", "title", "aria-label", "label");

    private final ObjectNode page = ReportJson.MAPPER.createObjectNode();
    private final UnaryOperator<String> mask;
    private boolean hadSecret;

    RecordedPage(List<String> captures, UnaryOperator<String> mask) {
        this.mask = mask;
        ObjectNode nodes = ReportJson.MAPPER.createObjectNode();
        for (String capture : captures) {
            page.setAll((ObjectNode) ReportJson.MAPPER.readTree(capture));
            nodes.setAll((ObjectNode) page.get("nodes"));
        }
        page.set("nodes", keepReachable(nodes));
    }

    String url() {
        return page.path("url").asString("");
    }

    double width() {
        return page.path("width").asDouble(0);
    }

    double height() {
        return page.path("height").asDouble(0);
    }

    boolean inQuirksMode() {
        return page.path("quirks").asBoolean(false);
    }

    /** Whether a real screenshot of it may show a secret. */
    boolean hadSecret() {
        return hadSecret;
    }

    String json() {
        return ReportJson.MAPPER.writeValueAsString(page);
    }

    private ObjectNode keepReachable(ObjectNode nodes) {
        ObjectNode kept = ReportJson.MAPPER.createObjectNode();
        ArrayNode pending =
                ReportJson.MAPPER.createArrayNode().add(page.path("root").asInt(0));
        for (int i = 0; i < pending.size(); i++) {
            String id = pending.get(i).asString();
            if (!kept.has(id) && nodes.get(id) instanceof ObjectNode node) {
                kept.set(id, node);
                maskShown(node);
                node.path("children").valueStream().filter(JsonNode::isNumber).forEach(pending::add);
                List.of("shadow", "frame").stream()
                        .filter(node::hasNonNull)
                        .map(node::get)
                        .forEach(pending::add);
            }
        }
        return kept;
    }

    private void maskShown(ObjectNode node) {
        if (node.get("children") instanceof ArrayNode children
                && !node.path("tag").asString("").equals("style")) {
            for (int i = 0; i < children.size(); i++) {
                children.set(i, masked(children.get(i)));
            }
        }
        for (JsonNode owner : List.of(node, node.path("attributes"))) {
            for (Map.Entry<String, JsonNode> property : owner.properties()) {
                if (SHOWN.contains(property.getKey())) {
                    property.setValue(masked(property.getValue()));
                }
            }
        }
    }

    private JsonNode masked(JsonNode value) {
        if (!value.isString()) {
            return value;
        }
        String masked = mask.apply(value.asString());
        hadSecret |= !masked.equals(value.asString());
        return StringNode.valueOf(masked);
    }
}

package dev.porthole.report.internal.timeline;

import dev.porthole.port.Size;
import dev.porthole.port.emulation.ColorScheme;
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
        ObjectNode assets = ReportJson.MAPPER.createObjectNode();
        for (String capture : captures) {
            page.setAll((ObjectNode) ReportJson.MAPPER.readTree(capture));
            nodes.setAll((ObjectNode) page.get("nodes"));
            assets.setAll(page.withObjectProperty("assets"));
        }
        page.set("nodes", keepReachable(nodes));
        page.set("assets", assets);
        if (hadSecret) {
            // A mask is not as wide as its secret, so what follows it moves.
            page.putArray("probes");
        }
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

    /** The size to give a tab. A phone lays a page out wider than its screen, unless the page says otherwise. */
    Size size(boolean mobile) {
        JsonNode measured = mobile ? page.path("screen") : page;
        return new Size(
                Math.max(1, measured.path("width").asInt(0)),
                Math.max(1, measured.path("height").asInt(0)));
    }

    double scale() {
        return page.path("scale").asDouble(1);
    }

    ColorScheme colorScheme() {
        return page.path("dark").asBoolean(false) ? ColorScheme.DARK : ColorScheme.LIGHT;
    }

    /** Why the page declined to be recorded; empty if it was. */
    String unrecorded() {
        return page.path("unrecorded").asString("");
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

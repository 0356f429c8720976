package dev.porthole.audit.internal.lighthouse;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Words the details of one of Lighthouse's audits: a line for each element, address or message. */
final class AuditDetailsFormatter {
    private AuditDetailsFormatter() {}

    static List<String> in(JsonNode details) {
        return lines(details).filter(line -> !line.isBlank()).toList();
    }

    private static Stream<String> lines(JsonNode details) {
        Stream<JsonNode> items = details.path("items").valueStream();
        return switch (details.path("type").asString("")) {
            case "table", "opportunity" -> items.map(row -> row(details.path("headings"), row));
            case "list" -> items.flatMap(AuditDetailsFormatter::lines);
            case "list-section" -> lines(details.path("value"));
            case "checklist" ->
                items.filter(item -> !item.path("value").asBoolean(true))
                        .map(item -> item.path("label").asString(""));
            case "node" -> Stream.of(cell(details, ""));
            default -> Stream.empty();
        };
    }

    private static String row(JsonNode headings, JsonNode row) {
        return headings.valueStream()
                .map(heading -> cell(
                        row.path(heading.path("key").asString("")),
                        heading.path("valueType").asString("")))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" | "));
    }

    private static String cell(JsonNode value, String type) {
        if (value.isNumber()) {
            return switch (type) {
                case "bytes" -> Math.round(value.asDouble()) + " bytes";
                case "ms", "timespanMs" -> Math.round(value.asDouble()) + " ms";
                default -> value.asString();
            };
        }
        if (!value.isObject()) {
            return value.asString("");
        }
        return switch (value.path("type").asString("")) {
            case "node" ->
                (value.path("selector").asString("") + " "
                                + value.path("snippet").asString(""))
                        .strip();
            case "source-location" ->
                value.path("url").asString("") + ":" + (value.path("line").asInt(0) + 1);
            case "link" -> value.path("text").asString("");
            default -> value.path("value").asString("");
        };
    }
}

package dev.porthole.playwright.internal.wire;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Lists of {@code {name, value}}, in which Playwright carries headers and stored items. */
public final class NameValueLists {
    private NameValueLists() {}

    public static Map<String, String> read(JsonNode pairs) {
        Map<String, String> map = new HashMap<>();
        pairs.forEach(pair -> map.put(Fields.text(pair, "name"), Fields.text(pair, "value")));
        return map;
    }

    /** By lower-case name, with the values of a repeated header joined. */
    public static Map<String, String> readHeaders(JsonNode pairs) {
        Map<String, String> headers = new HashMap<>();
        for (JsonNode pair : pairs) {
            String name = Fields.text(pair, "name").toLowerCase(Locale.ROOT);
            headers.merge(name, Fields.text(pair, "value"), (first, next) -> first + ", " + next);
        }
        return headers;
    }

    public static List<Map<String, String>> write(Map<String, String> map) {
        return map.entrySet().stream()
                .map(entry -> Map.of("name", entry.getKey(), "value", entry.getValue()))
                .toList();
    }
}

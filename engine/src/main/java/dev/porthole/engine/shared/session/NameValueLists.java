package dev.porthole.engine.shared.session;

import dev.porthole.engine.shared.Json;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

/** Lists of {@code {name, value}}, in which browsers and saved states carry headers, attributes and stored items. */
public final class NameValueLists {
    private NameValueLists() {}

    public static Map<String, String> read(JsonNode pairs) {
        Map<String, String> map = new LinkedHashMap<>();
        pairs.forEach(pair ->
                map.put(pair.path("name").asString(""), pair.path("value").asString("")));
        return map;
    }

    /** By lower-case name, with the values of a repeated header joined. */
    public static Map<String, String> readHeaders(JsonNode pairs) {
        Map<String, String> headers = new HashMap<>();
        for (JsonNode pair : pairs) {
            String name = pair.path("name").asString("").toLowerCase(Locale.ROOT);
            headers.merge(name, pair.path("value").asString(""), (first, next) -> first + ", " + next);
        }
        return headers;
    }

    public static ArrayNode write(Map<String, String> map) {
        ArrayNode pairs = Json.MAPPER.createArrayNode();
        map.forEach((name, value) -> pairs.addObject().put("name", name).put("value", value));
        return pairs;
    }
}

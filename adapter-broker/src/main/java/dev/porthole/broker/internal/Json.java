package dev.porthole.broker.internal;

import dev.porthole.engine.shared.JsonMappers;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** JSON as it crosses the wire. */
public final class Json {
    public static final JsonMapper MAPPER = JsonMappers.builder().build();

    private Json() {}

    /** Half a surrogate pair has no UTF-8, and would break the connection, so it goes as an escape. */
    public static String write(JsonNode value) {
        String text = MAPPER.writeValueAsString(value);
        if (text.codePoints().noneMatch(Json::isHalf)) {
            return text;
        }
        var escaped = new StringBuilder(text.length());
        text.codePoints().forEach(point -> {
            if (isHalf(point)) {
                escaped.append("\\u").append(Integer.toHexString(point));
            } else {
                escaped.appendCodePoint(point);
            }
        });
        return escaped.toString();
    }

    private static boolean isHalf(int point) {
        return point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE;
    }
}

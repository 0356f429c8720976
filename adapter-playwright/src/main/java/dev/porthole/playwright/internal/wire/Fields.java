package dev.porthole.playwright.internal.wire;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Writes and reads the fields of Playwright's messages. */
public final class Fields {
    private Fields() {}

    /** An object from names and values in turn. A null value is left out, as the protocol wants. */
    public static Map<String, Object> of(@Nullable Object... namesAndValues) {
        Map<String, Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            Object value = namesAndValues[i + 1];
            if (value != null) {
                object.put(String.valueOf(namesAndValues[i]), value);
            }
        }
        return object;
    }

    /** The text of a field; empty if there is none. */
    public static String text(JsonNode object, String field) {
        return object.path(field).asString("");
    }
}

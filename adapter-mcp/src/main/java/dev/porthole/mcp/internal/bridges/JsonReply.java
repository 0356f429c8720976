package dev.porthole.mcp.internal.bridges;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.mcp.internal.tool.ToolResult;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** Replies that a program parses. They are JSON and nothing else, so the page's text stays inside its strings. */
public final class JsonReply {
    /** In characters. JSON cannot be cut, so a longer reply is refused. */
    private static final int LONGEST = 1_000_000;

    private JsonReply() {}

    public static ToolResult of(@Nullable Object value) {
        String json = line(value);
        if (json.length() > LONGEST) {
            throw new PortholeException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "The reply would have more than a million characters. Ask for a part, such as by a narrower selector.");
        }
        return ToolResult.ofJson(json);
    }

    public static String line(@Nullable Object value) {
        return JsonMapper.shared().writeValueAsString(value);
    }

    public static ToolResult success() {
        return of(object("success", true));
    }

    /** From names and values in turn, in that order. */
    public static Map<String, Object> object(@Nullable Object... namesAndValues) {
        Map<String, Object> members = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            members.put(String.valueOf(namesAndValues[i]), namesAndValues[i + 1]);
        }
        return members;
    }

    /** A whole number without its ".0", as JavaScript writes it. */
    public static Number number(double value) {
        if (value == Math.rint(value)) {
            return (long) value;
        }
        return value;
    }
}

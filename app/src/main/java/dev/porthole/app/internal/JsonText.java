package dev.porthole.app.internal;

import com.jayway.jsonpath.InvalidPathException;
import com.jayway.jsonpath.JsonPath;
import com.jayway.jsonpath.PathNotFoundException;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.JsonMappers;
import dev.porthole.port.Secrets;
import dev.porthole.shared.SecretNames;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Reads JSON into maps, lists and plain values, and finds a value in those by its path. */
public final class JsonText {
    private static final JsonMapper MAPPER = JsonMappers.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS, DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();
    private static final Pattern LAST_PART = Pattern.compile("(\\.+[^.\\[\\]]*|\\[[^\\[]*])$");

    private JsonText() {}

    /** Fails with {@code INVALID_ARGUMENT}, in a message that starts with the subject, if the text is not JSON. */
    public static @Nullable Object read(String text, String subject) {
        try {
            return MAPPER.readValue(text, Object.class);
        } catch (JacksonException e) {
            String place = e.getLocation() == null
                    ? ""
                    : " at line " + e.getLocation().getLineNr() + ", column "
                            + e.getLocation().getColumnNr();
            String hint = text.matches("(?s).*[“”].*") ? " JSON needs straight quotes." : "";
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    subject + " is not JSON" + place + ": "
                            + e.getOriginalMessage().replaceFirst("(?s) \\(start marker.*", "") + "." + hint);
        }
    }

    public static String write(@Nullable Object value) {
        return MAPPER.writeValueAsString(value);
    }

    /** A string as it is, and any other value as JSON. */
    public static String plain(@Nullable Object value) {
        return value instanceof String text ? text : write(value);
    }

    /** Whether the value reads as this text. Numbers are equal by value, so 1.50 is 1.5. */
    public static boolean reads(@Nullable Object value, String text) {
        return (value instanceof Number && text.matches("-?\\d+(\\.\\d+)?([eE][+-]?\\d{1,4})?"))
                ? new BigDecimal(value.toString()).compareTo(new BigDecimal(text)) == 0
                : plain(value).equals(text);
    }

    /** All that the path matches. A path needs no leading {@code $}. */
    public static List<@Nullable Object> find(@Nullable Object json, String path) {
        List<@Nullable Object> found = new ArrayList<>();
        try {
            JsonPath compiled = JsonPath.compile(rooted(path));
            Object value = json == null ? null : compiled.read(json);
            if (!compiled.isDefinite() && value instanceof List<?> several) {
                found.addAll(several);
            } else if (json != null) {
                found.add(value);
            }
        } catch (PathNotFoundException e) {
            return found;
        } catch (InvalidPathException | IllegalArgumentException e) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "\"" + path
                            + "\" is no JSON path. Write it as items[0].name, or ['first name'] for a name with a space or a dot.");
        }
        return found;
    }

    /** Says what stands at the longest start of a path that matches nothing as a whole. */
    public static String nearest(@Nullable Object json, String path) {
        String rooted = rooted(path);
        String parent = LAST_PART.matcher(rooted).replaceFirst("");
        List<@Nullable Object> found = find(json, parent);
        if (found.isEmpty()) {
            return parent.equals(rooted) ? "" : nearest(json, parent);
        }
        String place = parent.equals("$") ? "The response" : parent.replaceFirst("^\\$\\.?", "");
        return place + " " + summary(found.get(0)) + ".";
    }

    static String summary(@Nullable Object value) {
        if (value instanceof Map<?, ?> members && !members.isEmpty()) {
            return members.keySet().stream()
                    .limit(40)
                    .map(String::valueOf)
                    .collect(Collectors.joining(", ", "has the members ", ""));
        }
        return value instanceof List<?> items ? "is a list of " + items.size() : "is " + write(value);
    }

    /** Adds the strings under names such as "password" and "token" to the secrets. */
    public static void addSecrets(@Nullable Object json, Secrets secrets) {
        if (json instanceof Map<?, ?> members) {
            members.forEach((name, value) -> {
                if (value instanceof String text && SecretNames.isSecret(String.valueOf(name), text)) {
                    secrets.add(text);
                }
                addSecrets(value, secrets);
            });
        } else if (json instanceof List<?> items) {
            items.forEach(item -> addSecrets(item, secrets));
        }
    }

    private static String rooted(String path) {
        String text = path.strip();
        return text.startsWith("$") ? text : text.startsWith("[") ? "$" + text : "$." + text;
    }
}

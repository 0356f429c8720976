package dev.porthole.bdd.internal.grammar;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.shared.Markup;
import java.net.URLEncoder;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a variable's value is written into the text around it, so that it stays one value there. */
public enum Escaping {
    NONE {
        @Override
        String escape(CharSequence written, String value) {
            return value;
        }
    },
    /** A value at the very start is the address itself, or its beginning. */
    ADDRESS {
        @Override
        String escape(CharSequence written, String value) {
            String before = written.toString();
            if (before.isBlank() || (before.matches("(?i)https?://[^/?#@]*") && value.matches("[\\w.:-]+"))) {
                return value;
            }
            if (value.matches("\\.\\.?") && before.endsWith("/")) {
                throw new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        "The value \"" + value + "\" would lead to another path than \"" + before + "\".");
            }
            return percentEncoded(value);
        }
    },
    FORM {
        @Override
        String escape(CharSequence written, String value) {
            return percentEncoded(value);
        }
    },
    /** Outside quotes, a number, a truth value or null stands as it is, and anything else becomes a string. */
    JSON {
        @Override
        String escape(CharSequence written, String value) {
            String escaped = NEEDS_BACKSLASH
                    .matcher(value)
                    .replaceAll(found ->
                            Matcher.quoteReplacement(backslashed(found.group().charAt(0))));
            boolean inString = written.toString()
                                    .replaceAll("\\\\.", "")
                                    .chars()
                                    .filter(c -> c == '"')
                                    .count()
                            % 2
                    == 1;
            return inString || value.matches("true|false|null|-?(0|[1-9]\\d*)(\\.\\d+)?")
                    ? escaped
                    : '"' + escaped + '"';
        }
    },
    XML {
        @Override
        String escape(CharSequence written, String value) {
            return Markup.escape(value);
        }
    };

    private static final Pattern NEEDS_BACKSLASH = Pattern.compile("[\"\\\\\\x00-\\x1f]");

    /** The one for a body of this media type. */
    public static Escaping ofBody(String mediaType) {
        String type = mediaType.toLowerCase(Locale.ROOT);
        if (type.contains("json")) {
            return JSON;
        }
        return type.contains("urlencoded") ? FORM : type.contains("xml") || type.contains("html") ? XML : NONE;
    }

    abstract String escape(CharSequence written, String value);

    /** In the spelling that {@link dev.porthole.port.Secrets} masks. */
    private static String backslashed(char character) {
        return switch (character) {
            case '"', '\\' -> "\\" + character;
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default -> "\\u%04x".formatted((int) character);
        };
    }

    private static String percentEncoded(String value) {
        return URLEncoder.encode(value, UTF_8).replace("+", "%20");
    }
}

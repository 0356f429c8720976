package dev.porthole.mcp.internal.connector;

import dev.porthole.mcp.internal.agent.UntrustedText;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * What every text of a page passes before it leaves. Cutting comes last, or half a secret would go unrecognised.
 *
 * @param mask hides the secrets that Porthole was given
 */
record OutputSanitizer(UnaryOperator<String> mask, int longest) {
    String whole(String text) {
        return UntrustedText.wellFormed(Redaction.of(mask.apply(text)));
    }

    String cut(String text) {
        return UntrustedText.cut(whole(text), longest);
    }

    /** A JSON object that keeps the order of its members: a name, its value, and so on. */
    static Map<String, Object> object(Object... namesAndValues) {
        Map<String, Object> members = new LinkedHashMap<>();
        for (int at = 0; at < namesAndValues.length; at += 2) {
            members.put((String) namesAndValues[at], namesAndValues[at + 1]);
        }
        return members;
    }
}

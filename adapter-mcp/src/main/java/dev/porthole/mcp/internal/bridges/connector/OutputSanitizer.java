package dev.porthole.mcp.internal.bridges.connector;

import dev.porthole.mcp.internal.agent.UntrustedText;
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
}

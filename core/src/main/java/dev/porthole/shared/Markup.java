package dev.porthole.shared;

/** Puts text into HTML or XML. */
public final class Markup {
    private Markup() {}

    /** The result is safe between tags, and in an attribute with either kind of quotes. */
    public static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }
}

package dev.porthole.app.internal;

import dev.porthole.port.Bytes;
import dev.porthole.port.network.Reply;
import java.util.Map;
import java.util.regex.Pattern;

/** Makes a message a web page, as a mail program would show it. */
public final class MailPage {
    /** No script runs, and no picture from elsewhere is fetched. */
    private static final String POLICY =
            "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; font-src data:";

    private static final Pattern LINK = Pattern.compile("https?://(?:(?!&[lg]t;|&quot;)\\S)*(?<![.,;:!?)\\]'])");

    private MailPage() {}

    /** The subject becomes the title, since the first title in a document counts. */
    public static Reply of(String subject, String html) {
        return new Reply(
                200,
                Map.of("content-type", "text/html; charset=utf-8", "content-security-policy", POLICY),
                Bytes.utf8("<!doctype html><title>" + escaped(subject) + "</title>" + html));
    }

    /** Each web address in the text becomes a link. */
    static String ofText(String text) {
        String linked = LINK.matcher(escaped(text)).replaceAll("<a href=\"$0\">$0</a>");
        return "<pre style=\"white-space: pre-wrap\">" + linked + "</pre>";
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}

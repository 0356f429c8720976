package dev.porthole.app.internal;

import dev.porthole.port.Bytes;
import dev.porthole.port.network.Reply;
import dev.porthole.shared.Markup;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes a message a web page, as a mail program would show it. */
public final class MailPage {
    /** No script runs, and no picture from elsewhere is fetched. */
    private static final String POLICY =
            "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' data:; font-src data:";

    private static final Pattern LINK = Pattern.compile("https?://[^\\s<>\"]*(?<![.,;:!?)\\]'])");

    private MailPage() {}

    /** The subject becomes the title, since the first title in a document counts. */
    public static Reply of(String subject, String html) {
        return new Reply(
                200,
                Map.of("content-type", "text/html; charset=utf-8", "content-security-policy", POLICY),
                Bytes.utf8("<!doctype html><title>" + Markup.escape(subject) + "</title>" + html));
    }

    /** Each web address in the text becomes a link. */
    static String ofText(String text) {
        var html = new StringBuilder("<pre style=\"white-space: pre-wrap\">");
        int next = 0;
        for (Matcher link = LINK.matcher(text); link.find(); next = link.end()) {
            html.append(Markup.escape(text.substring(next, link.start())))
                    .append("<a href=\"%1$s\">%1$s</a>".formatted(Markup.escape(link.group())));
        }
        return html + Markup.escape(text.substring(next)) + "</pre>";
    }
}

package dev.porthole.report.internal.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.report.internal.format.ReportJson;
import dev.porthole.shared.Linker;
import dev.porthole.shared.Resources;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The text of {@code report.html}: the viewer with its styles and modules inlined, around the results as data. */
final class HtmlPage {
    private static final String VIEWER = "/dev/porthole/report/viewer/";
    private static final String DATA = "<!-- data -->";
    private static final Pattern STYLESHEET = Pattern.compile("<link rel=\"stylesheet\" href=\"([\\w-]+\\.css)\" />");
    private static final int SHORTEST_SHARED = 4_000;
    private static final String PAGE = assemble();

    private final Map<String, Integer> numbersByHash = new HashMap<>();

    static String beforeData() {
        return PAGE.substring(0, PAGE.indexOf(DATA));
    }

    /** Without a {@code <}, no text can end the element or open a comment in it. */
    String data(JsonNode line) {
        String json = ReportJson.MAPPER.writeValueAsString(withSharedTexts(line));
        return "<script type=\"application/json\">" + json.replace("<", "\\u003c") + "</script>\n";
    }

    /** Scenarios that fail on the same page have the same pictures, so a long text is numbered and written only once. */
    private JsonNode withSharedTexts(JsonNode node) {
        if (node instanceof ObjectNode object) {
            object.properties().forEach(member -> member.setValue(withSharedTexts(member.getValue())));
        } else if (node instanceof ArrayNode array) {
            for (int i = 0; i < array.size(); i++) {
                array.set(i, withSharedTexts(array.get(i)));
            }
        } else if (node.isString() && node.asString().length() >= SHORTEST_SHARED) {
            return reference(node.asString());
        }
        return node;
    }

    private JsonNode reference(String text) {
        int next = numbersByHash.size();
        int number = numbersByHash.computeIfAbsent(sha256(text), hash -> next);
        ObjectNode reference = ReportJson.MAPPER.createObjectNode().put("shared", number);
        return number == next ? reference.put("text", text) : reference;
    }

    static String afterData() {
        return PAGE.substring(PAGE.indexOf(DATA) + DATA.length());
    }

    private static String assemble() {
        String script = Linker.link(HtmlPage.class, VIEWER + "main.js");
        return STYLESHEET
                .matcher(Resources.text(HtmlPage.class, VIEWER + "report.html"))
                .replaceAll(link -> Matcher.quoteReplacement(
                        "<style>\n" + Resources.text(HtmlPage.class, VIEWER + link.group(1)) + "</style>"))
                .replace("SCRIPT_HASH", sha256(script))
                .replace(" src=\"main.js\">", ">" + script);
    }

    private static String sha256(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}

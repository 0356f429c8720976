package dev.porthole.mcp.internal.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;

/** Sets a page's text apart from ours, so that it cannot pose as ours. */
public final class UntrustedText {
    /** The most that one reply holds of a page's text, in bytes. */
    public static final int CAP = 20_000;

    private static final int LONGEST_LINE = 2_000;
    private static final Pattern BACKTICKS = Pattern.compile("`{3,}");

    private UntrustedText() {}

    /** In a fence that nothing inside can close. */
    public static String fenced(String language, String text) {
        return inFence(language + " untrusted-page-content", text);
    }

    /** The same with this label alone, for a reply whose shape is another server's. */
    public static String inFence(String label, String text) {
        String fence = "`"
                .repeat(BACKTICKS
                        .matcher(text)
                        .results()
                        .mapToInt(run -> run.group().length() + 1)
                        .max()
                        .orElse(3));
        return fence + label + "\n" + text + "\n" + fence;
    }

    /** On one line, in quotes that nothing inside can close. Mask it first, since it may be cut. */
    public static String quoted(String text) {
        return '"' + cut(text, 300).replace("\\", "\\\\").replace("\"", "\\\"").replaceAll("\\R", " ") + '"';
    }

    public static String cut(String text, int longest) {
        if (text.length() <= longest) {
            return text;
        }
        int end = Character.isHighSurrogate(text.charAt(longest - 1)) ? longest - 1 : longest;
        return text.substring(0, end) + "… (" + (text.length() - end) + " more characters)";
    }

    /** As many of the first lines as fit the cap, and at least one. */
    public static List<String> fitting(List<String> lines) {
        List<String> fitting = new ArrayList<>();
        int size = 0;
        for (String whole : lines) {
            String line = cut(whole, LONGEST_LINE);
            size += line.getBytes(UTF_8).length + 1;
            if (size > CAP && !fitting.isEmpty()) {
                break;
            }
            fitting.add(line);
        }
        return fitting;
    }

    /** The lines that fit, fenced, and a word on those that do not. */
    public static String listed(List<String> lines, String ifNone) {
        if (lines.isEmpty()) {
            return ifNone;
        }
        List<String> shown = fitting(lines);
        return fenced("text", String.join("\n", shown))
                + (shown.size() < lines.size()
                        ? "\n" + (lines.size() - shown.size()) + " more lines are left out."
                        : "");
    }

    /** As many of the last lines as fit, up to a limit, fenced, and a word on the earlier ones. */
    public static String newest(List<String> lines, int most, String ifNone) {
        List<String> newest = new ArrayList<>(lines.subList(Math.max(0, lines.size() - most), lines.size()));
        Collections.reverse(newest);
        List<String> shown = fitting(newest);
        Collections.reverse(shown);
        return (shown.size() < lines.size() ? lines.size() - shown.size() + " earlier lines are left out.\n" : "")
                + listed(shown, ifNone);
    }

    /** With the replacement character for each half of a surrogate pair that stands alone. */
    public static String wellFormed(String text) {
        var whole = new StringBuilder(text.length());
        text.codePoints()
                .forEach(point ->
                        whole.appendCodePoint(Character.getType(point) == Character.SURROGATE ? 0xFFFD : point));
        return whole.toString();
    }
}

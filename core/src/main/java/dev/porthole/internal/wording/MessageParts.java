package dev.porthole.internal.wording;

import static java.util.stream.Collectors.joining;

import dev.porthole.port.Element;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.shared.Durations;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The pieces of a message. Text from the page is masked, then kept to one short line, so it cannot pose as ours. */
record MessageParts(Problem problem) {
    static final int LONGEST_VALUE = 160;
    private static final int LONGEST_NAME = 60;
    private static final int LONGEST_TARGET = 300;
    private static final int MOST_LISTED = 8;
    private static final Map<String, String> NOUNS = Map.ofEntries(
            Map.entry("textbox", "field"),
            Map.entry("searchbox", "field"),
            Map.entry("spinbutton", "field"),
            Map.entry("combobox", "dropdown"),
            Map.entry("listbox", "dropdown"),
            Map.entry("menuitem", "menu item"),
            Map.entry("menuitemcheckbox", "menu item"),
            Map.entry("menuitemradio", "menu item"),
            Map.entry("listitem", "list item"),
            Map.entry("columnheader", "column header"),
            Map.entry("rowheader", "cell"),
            Map.entry("gridcell", "cell"),
            Map.entry("grid", "table"),
            Map.entry("alertdialog", "dialog"),
            Map.entry("contentinfo", "footer"),
            Map.entry("img", "image"));

    String quoted(String text) {
        return '"' + line(text, LONGEST_VALUE) + '"';
    }

    /** Quotes the text from just before where it differs from the other, if its start would not show that. */
    String quotedAgainst(String text, String other) {
        String own = problem.masked(text);
        String theirs = problem.masked(other);
        int same = 0;
        while (same < Math.min(own.length(), theirs.length()) && own.charAt(same) == theirs.charAt(same)) {
            same++;
        }
        return quotedFrom(own, same);
    }

    /** Quotes the text from a little before the part, if it has that. */
    String quotedAround(String text, String part) {
        String own = problem.masked(text);
        Matcher found = Pattern.compile(part, Pattern.LITERAL | Pattern.CASE_INSENSITIVE)
                .matcher(own);
        return found.find() ? quotedFrom(own, found.start()) : quoted(own);
    }

    private String quotedFrom(String text, int index) {
        if (index < LONGEST_VALUE - LONGEST_NAME) {
            return quoted(text);
        }
        return quoted("…" + text.substring(text.offsetByCodePoints(index, -LONGEST_NAME / 3)));
    }

    String line(String text, int longest) {
        var line = new StringBuilder();
        problem.masked(text).codePoints().limit(longest + 1L).forEach(point -> line.append(escaped(point)));
        if (line.codePointCount(0, line.length()) <= longest) {
            return line.toString();
        }
        return line.substring(0, line.offsetByCodePoints(0, longest - 1)) + "…";
    }

    /** A line of what the page logged or requested, which may hold the start of a secret that was being typed. */
    String loggedLine(String text, int longest) {
        return line(
                problem.get(Problem.SECRETS)
                        .map(secrets -> secrets.maskLogged(text))
                        .orElse(text),
                longest);
    }

    String target(Query query) {
        return line(query.toString(), LONGEST_TARGET);
    }

    /** Such as {@code the "Save" button}. */
    String element(Element element) {
        String tag = line(element.tag(), LONGEST_NAME);
        String name = '"' + line(element.name(), LONGEST_NAME) + '"';
        if (element.role().isEmpty()) {
            return element.name().isEmpty() ? "<" + tag + ">" : name + " <" + tag + ">";
        }
        return element.name().isEmpty()
                ? "the " + noun(element) + " <" + tag + ">"
                : "the " + name + " " + noun(element);
    }

    static String noun(Element element) {
        return element.role().isEmpty() ? "text" : NOUNS.getOrDefault(element.role(), element.role());
    }

    /** What the problem is about: as the author named it, or else as the page does. */
    String subject() {
        var sought = problem.get(Problem.SOUGHT).filter(query -> !query.isPage());
        boolean telling =
                sought.filter(query -> query.last().by() != Query.By.REF).isPresent();
        var element = problem.get(Problem.ELEMENT).map(this::element);
        return (telling ? sought.map(this::target) : element.or(() -> sought.map(this::target))).orElse("the page");
    }

    String quotedList(List<String> items) {
        return list(items, item -> '"' + line(item, LONGEST_NAME) + '"');
    }

    String plainList(List<String> items) {
        return list(items, item -> line(item, LONGEST_VALUE / 2));
    }

    /** Such as " within 5 s"; empty if there was no wait. */
    String waited(String preposition) {
        return problem.get(Problem.WAITED)
                .filter(waited -> !waited.isZero())
                .map(waited -> " " + preposition + " " + Durations.inWords(waited))
                .orElse("");
    }

    /** Such as " on http://localhost/cart"; empty if the address is not known. */
    String onPage() {
        return problem.get(Problem.URL)
                .filter(url -> !url.isEmpty())
                .map(url -> " on " + line(url, LONGEST_VALUE))
                .orElse("");
    }

    String pageUrl() {
        return problem.get(Problem.URL).orElse("");
    }

    static String capitalized(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    static String withArticle(String noun) {
        return ("aeiou".indexOf(noun.charAt(0)) < 0 ? "a " : "an ") + noun;
    }

    private static String list(List<String> items, UnaryOperator<String> word) {
        String shown = items.stream().limit(MOST_LISTED).map(word).collect(joining(", "));
        return items.size() > MOST_LISTED ? shown + " and " + (items.size() - MOST_LISTED) + " more" : shown;
    }

    private static String escaped(int point) {
        return switch (point) {
            case '\n' -> "\\n";
            case '\r' -> "\\r";
            case '\t' -> "\\t";
            default ->
                Character.isISOControl(point) || Character.getType(point) == Character.SURROGATE
                        ? String.format("\\u%04x", point)
                        : Character.toString(point);
        };
    }
}

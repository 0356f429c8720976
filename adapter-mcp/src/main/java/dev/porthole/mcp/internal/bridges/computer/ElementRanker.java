package dev.porthole.mcp.internal.bridges.computer;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Ranks elements by how well a query in plain words fits their role, their name and what surrounds them. */
final class ElementRanker {
    private static final Pattern NO_LETTERS = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Set<String> FILLERS = Set.copyOf(
            wordsOf(
                    "a an the of for to in on at with and or that is my this element named called labelled labeled containing"));
    private static final Map<String, Set<String>> ROLES_BY_WORD = new HashMap<>();

    private static final double IN_NAME = 10;
    private static final double IN_OWN_TEXT = 6;
    private static final double NEARBY = 5;
    private static final double OF_ROLE = 7;

    /** What falls below this share of the best score is noise. */
    private static final double LEAST_SHARE = 0.6;

    static {
        mean("field input box bar textarea textbox editor", "textbox", "searchbox", "combobox", "spinbutton");
        mean("search", "searchbox");
        mean("dropdown select picker menu", "combobox", "listbox", "menu");
        mean("box tick toggle", "checkbox", "switch");
        mean("btn", "button");
        mean("title header headline", "heading");
        mean("image picture photo icon logo", "img");
        mean("item entry", "listitem", "menuitem", "treeitem", "option");
        mean("nav navbar menu", "navigation");
        mean("modal popup", "dialog", "alertdialog");
        mean("section area", "region");
        mean("footer", "contentinfo");
        mean("header", "banner");
        mean("message error", "alert", "status");
        mean("range", "slider");
        mean("frame", "iframe");
    }

    private record Scored(SnapshotNode node, double score) {}

    private final List<String> words;
    private final String phrase;

    ElementRanker(String query) {
        List<String> all = wordsOf(query);
        List<String> telling =
                all.stream().filter(word -> !FILLERS.contains(word)).distinct().toList();
        this.words = telling.isEmpty() ? all : telling;
        this.phrase = " " + String.join(" ", all) + " ";
    }

    private static void mean(String words, String... roles) {
        wordsOf(words)
                .forEach(word -> ROLES_BY_WORD
                        .computeIfAbsent(word, unused -> new HashSet<>())
                        .addAll(List.of(roles)));
    }

    /** Those that fit, the best first, and equals in the order of the page. */
    List<SnapshotNode> of(List<SnapshotNode> nodes) {
        List<Scored> scored = nodes.stream()
                .map(node -> new Scored(node, score(node)))
                .filter(one -> one.score() > 0)
                .sorted(Comparator.comparingDouble(Scored::score).reversed())
                .toList();
        return scored.stream()
                .filter(one -> one.score() >= scored.get(0).score() * LEAST_SHARE)
                .map(Scored::node)
                .toList();
    }

    private double score(SnapshotNode node) {
        List<String> name = wordsOf(node.name());
        List<String> own = wordsOf(node.own());
        List<String> around = wordsOf(String.join(" ", node.around()));
        double itself = 0;
        double context = 0;
        for (String word : words) {
            double fit = Math.max(
                    Math.max(IN_NAME * fit(word, name), IN_OWN_TEXT * fit(word, own)),
                    names(word, node.role()) ? OF_ROLE : 0);
            itself += fit;
            context += fit == 0 ? NEARBY * fit(word, around) : 0;
        }
        if (itself == 0) {
            return 0;
        }
        // "Save" is a better answer to "save" than "Save as draft" is.
        double whole = !name.isEmpty() && phrase.contains(" " + String.join(" ", name) + " ") ? 3 : 0;
        return itself + context + whole + (node.isInteractive() ? 1 : 0);
    }

    private static boolean names(String word, String role) {
        return Stream.of(word, word.replaceFirst("s$", ""), word.replaceFirst("es$", ""))
                .anyMatch(form -> form.equals(role)
                        || ROLES_BY_WORD.getOrDefault(form, Set.of()).contains(role));
    }

    /** 1 for the word itself; less for another form of it, or for one that the text writes apart, as in "Log in". */
    private static double fit(String word, List<String> text) {
        double best = 0;
        for (int i = 0; i < text.size(); i++) {
            String other = text.get(i);
            if (other.equals(word) || (i > 0 && word.equals(text.get(i - 1) + other))) {
                return 1;
            }
            boolean stem = Math.min(word.length(), other.length()) >= 3
                    && Character.isLetter(word.charAt(0))
                    && (other.startsWith(word) || word.startsWith(other));
            // Some scripts put no spaces between words.
            boolean part = Character.isIdeographic(word.codePointAt(0)) && other.contains(word);
            best = stem || part ? 0.6 : best;
        }
        return best;
    }

    private static List<String> wordsOf(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        return NO_LETTERS
                .splitAsStream(plain.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}

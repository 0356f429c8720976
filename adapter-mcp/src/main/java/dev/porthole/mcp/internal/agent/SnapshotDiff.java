package dev.porthole.mcp.internal.agent;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The lines by which two snapshots differ: {@code +} added, {@code ~} altered, {@code -} removed. */
final class SnapshotDiff {
    private static final Pattern REF = Pattern.compile("\\[ref=(\\w+)]");
    private static final Pattern VALUE_BELOW_PROPERTIES =
            Pattern.compile(":((?:\n( +)- /(?:placeholder|validation): .*){1,2})\n\\2- text: (.*)");
    private static final int MOST_REMOVED = 8;

    private SnapshotDiff() {}

    static List<String> between(List<String> before, List<String> after) {
        List<String> old = plain(before);
        List<String> now = plain(after);
        List<String> added = without(now, old);
        List<String> removed = without(old, now);
        if (added.isEmpty() && removed.isEmpty()) {
            return moved(old, now);
        }
        Set<String> oldRefs = refs(removed);
        Set<String> newRefs = refs(added);
        List<String> lines = new ArrayList<>();
        added.forEach(line -> lines.add((oldRefs.contains(refOf(line)) ? "~ " : "+ ") + line));
        List<String> gone =
                removed.stream().filter(line -> !newRefs.contains(refOf(line))).toList();
        gone.stream().limit(MOST_REMOVED).forEach(line -> lines.add("- " + UntrustedText.cut(line, 120)));
        if (gone.size() > MOST_REMOVED) {
            lines.add("- and " + (gone.size() - MOST_REMOVED) + " more lines");
        }
        return lines;
    }

    /** Whether they are of different documents, or as good as. */
    static boolean shareNoElement(List<String> before, List<String> after) {
        return Collections.disjoint(refs(before), refs(after));
    }

    // The focus moves with every action, and a line that only gains children has not changed.
    private static List<String> plain(List<String> lines) {
        return withValuesInline(lines).stream()
                .map(line -> line.strip()
                        .replaceFirst("^- ", "")
                        .replace(" [active]", "")
                        .replaceFirst("]:$", "]"))
                .toList();
    }

    /** A field that has properties, such as a placeholder, has its value below them, where a change would not say whose it is. */
    private static List<String> withValuesInline(List<String> lines) {
        return VALUE_BELOW_PROPERTIES
                .matcher(String.join("\n", lines))
                .replaceAll(": $3$1")
                .lines()
                .toList();
    }

    private static List<String> without(List<String> lines, List<String> others) {
        Map<String, Integer> left = new HashMap<>();
        others.forEach(line -> left.merge(line, 1, Integer::sum));
        List<String> rest = new ArrayList<>();
        for (String line : lines) {
            if (left.merge(line, -1, Integer::sum) < 0) {
                rest.add(line);
            }
        }
        return rest;
    }

    /** The same lines in another order, as after sorting a table. */
    private static List<String> moved(List<String> old, List<String> now) {
        return IntStream.range(0, now.size())
                .filter(i -> !now.get(i).equals(old.get(i)))
                .mapToObj(i -> "~ (moved) " + now.get(i))
                .toList();
    }

    private static Set<String> refs(List<String> lines) {
        return lines.stream()
                .map(SnapshotDiff::refOf)
                .filter(ref -> !ref.isEmpty())
                .collect(Collectors.toSet());
    }

    private static String refOf(String line) {
        Matcher ref = REF.matcher(line);
        return ref.find() ? ref.group(1) : "";
    }
}

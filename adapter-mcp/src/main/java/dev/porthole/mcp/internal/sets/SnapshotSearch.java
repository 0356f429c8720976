package dev.porthole.mcp.internal.sets;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import dev.porthole.mcp.internal.tool.Arguments;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/** Finds lines of a snapshot, and says what each is inside. RE2 takes linear time, whatever the pattern and the page. */
public record SnapshotSearch(Pattern pattern) {
    private static final int MOST_CONTAINERS = 2;

    public static SnapshotSearch forText(String text) {
        return new SnapshotSearch(Pattern.compile(Pattern.quote(text), Pattern.CASE_INSENSITIVE));
    }

    /** Also takes the form {@code /…/i}. */
    public static SnapshotSearch forRegex(String regex) {
        boolean anyCase = regex.startsWith("/") && regex.endsWith("/i") && regex.length() > 3;
        try {
            return new SnapshotSearch(
                    anyCase
                            ? Pattern.compile(regex.substring(1, regex.length() - 2), Pattern.CASE_INSENSITIVE)
                            : Pattern.compile(regex));
        } catch (PatternSyntaxException e) {
            throw Arguments.refusal("The regex does not parse: " + e.getDescription()
                    + ". Use RE2 syntax, without look-around, and put a backslash before a bracket.");
        }
    }

    public boolean matches(String line) {
        return pattern.matcher(line).find();
    }

    List<String> in(List<String> lines) {
        List<String> found = new ArrayList<>();
        Deque<String> above = new ArrayDeque<>();
        for (String line : lines) {
            while (!above.isEmpty() && depth(above.getFirst()) >= depth(line)) {
                above.removeFirst();
            }
            if (matches(line)) {
                found.add(plain(line)
                        + above.stream()
                                .limit(MOST_CONTAINERS)
                                .map(container -> "  < " + plain(container))
                                .collect(Collectors.joining()));
            }
            above.addFirst(line);
        }
        return found;
    }

    private static int depth(String line) {
        return line.length() - line.stripLeading().length();
    }

    private static String plain(String line) {
        return line.strip().replaceFirst("^- ", "").replaceFirst(":$", "");
    }
}

package dev.porthole.mcp.internal.agent;

import dev.porthole.mcp.internal.tool.Arguments;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hands out a long snapshot a page at a time. A cursor reads on in the snapshot as it was, so no line is skipped. */
public final class SnapshotPages {
    private static final Pattern CURSOR = Pattern.compile("(\\d{1,9})\\.(\\d{1,9})");

    private final NextStepHints nextStepHints;
    private List<String> lines = List.of();
    private int number;

    SnapshotPages(NextStepHints nextStepHints) {
        this.nextStepHints = nextStepHints;
    }

    public String first(List<String> snapshot) {
        lines = snapshot;
        number++;
        return from(0);
    }

    public String next(String cursor) {
        Matcher parts = CURSOR.matcher(cursor);
        if (!parts.matches()
                || Integer.parseInt(parts.group(1)) != number
                || Integer.parseInt(parts.group(2)) >= lines.size()) {
            throw Arguments.refusal("That cursor is not of the latest snapshot. Call browser_snapshot without one.");
        }
        return from(Integer.parseInt(parts.group(2)));
    }

    private String from(int start) {
        List<String> page = UntrustedText.fitting(lines.subList(start, lines.size()));
        int end = start + page.size();
        String rest = end == lines.size()
                ? ""
                : "\n%d more lines are left out. %s"
                        .formatted(lines.size() - end, nextStepHints.onMoreLines(number + "." + end));
        return UntrustedText.fenced("yaml", String.join("\n", page)) + rest;
    }
}

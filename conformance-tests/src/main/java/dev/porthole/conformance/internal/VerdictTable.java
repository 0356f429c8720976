package dev.porthole.conformance.internal;

import dev.porthole.conformance.shared.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Prints verdicts for a terminal. */
public final class VerdictTable {
    private static final String ROW = "%-24s %6s %6s %7s  %s";

    private VerdictTable() {}

    public static String of(List<Verdict> verdicts) {
        List<String> lines = new ArrayList<>();
        for (Verdict verdict : verdicts) {
            Throwable failure = verdict.failure();
            if (failure != null) {
                lines.add("FAILED " + verdict.title());
                lines.add(String.valueOf(failure.getMessage())
                        .strip()
                        .lines()
                        .limit(12)
                        .collect(Collectors.joining("\n"))
                        .indent(4));
            }
        }
        lines.add(ROW.formatted("Group", "Passed", "Failed", "Skipped", "Lacks"));
        verdicts.stream()
                .collect(Collectors.groupingBy(Verdict::group, TreeMap::new, Collectors.toList()))
                .forEach((group, own) -> {
                    String lacks = own.stream()
                            .map(Verdict::lacks)
                            .filter(Objects::nonNull)
                            .map(String::valueOf)
                            .distinct()
                            .sorted()
                            .collect(Collectors.joining(", "));
                    lines.add(ROW.formatted(group, passed(own), failed(own), skipped(own), lacks)
                            .stripTrailing());
                });
        lines.add("");
        lines.add("%d passed, %d failed, %d skipped".formatted(passed(verdicts), failed(verdicts), skipped(verdicts)));
        return String.join("\n", lines);
    }

    private static long passed(List<Verdict> verdicts) {
        return verdicts.stream().filter(Verdict::passed).count();
    }

    private static long failed(List<Verdict> verdicts) {
        return verdicts.stream().filter(verdict -> verdict.failure() != null).count();
    }

    private static long skipped(List<Verdict> verdicts) {
        return verdicts.size() - passed(verdicts) - failed(verdicts);
    }
}

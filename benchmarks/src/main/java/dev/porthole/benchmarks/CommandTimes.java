package dev.porthole.benchmarks;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The times of the commands on one page, as a Markdown table with the worst ratio first. */
final class CommandTimes {
    /** What is timed. */
    enum Column {
        PLAYWRIGHT,
        JAVA,
        SENTENCE,
        PLAYWRIGHT_MCP,
        MCP;

        Column peer() {
            return this == MCP || this == PLAYWRIGHT_MCP ? PLAYWRIGHT_MCP : PLAYWRIGHT;
        }
    }

    private final Map<String, Map<Column, Samples>> rows = new LinkedHashMap<>();

    void add(String row, Column column, double millis) {
        rows.computeIfAbsent(row, name -> new EnumMap<>(Column.class))
                .computeIfAbsent(column, unused -> new Samples())
                .add(millis);
    }

    void print(String title) {
        System.out.printf(
                "%n| %s; median ms | Playwright for Java | Java | Sentence | Playwright MCP | MCP |%n%s|%n",
                title, "|---".repeat(6));
        List<String> names = new ArrayList<>(rows.keySet());
        names.sort(Comparator.comparingDouble(this::worstRatio));
        for (String row : names) {
            List<String> cells =
                    Stream.of(Column.values()).map(column -> cell(row, column)).toList();
            System.out.println("| " + row + " | " + String.join(" | ", cells) + " |");
        }
    }

    private String cell(String row, Column column) {
        String time = median(row, column)
                .map(millis -> String.format(Locale.ROOT, "%.1f", millis))
                .orElse("");
        return time
                + ratio(row, column)
                        .map(ratio -> String.format(Locale.ROOT, ratio < 1 ? " (**%.2f×**)" : " (%.1f×)", ratio))
                        .orElse("");
    }

    private double worstRatio(String row) {
        return Stream.of(Column.values())
                .flatMap(column -> ratio(row, column).stream())
                .min(Double::compare)
                .orElse(Double.POSITIVE_INFINITY);
    }

    private Optional<Double> ratio(String row, Column column) {
        return median(row, column)
                .filter(own -> column != column.peer())
                .flatMap(own -> median(row, column.peer()).map(peers -> peers / own));
    }

    private Optional<Double> median(String row, Column column) {
        return Optional.ofNullable(rows.getOrDefault(row, Map.of()).get(column)).map(times -> times.percentile(50));
    }
}

package dev.porthole.benchmarks;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** One figure for several tools, in Markdown. Less is better, and each ratio is the first row's over this row's. */
final class Table {
    private static final int ENOUGH_FOR_PERCENTILES = 20;

    private final String title;
    private final Map<String, Samples> rows = new LinkedHashMap<>();

    Table(String title) {
        this.title = title;
    }

    void add(String tool, double value) {
        rows.computeIfAbsent(tool, name -> new Samples()).add(value);
    }

    void print() {
        if (rows.isEmpty()) {
            return;
        }
        Samples first = rows.values().iterator().next();
        boolean many = first.size() >= ENOUGH_FOR_PERCENTILES;
        System.out.printf(
                "%n| %s; n = %d | Median | %s%n|---|---|---|---|%s%n",
                title,
                first.size(),
                many ? "Quartiles | Ratio | p95 | Ratio |" : "Range | Ratio |",
                many ? "---|---|" : "");
        rows.forEach((tool, own) -> {
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.2f | %.2f–%.2f | %.2f× |",
                    tool,
                    own.percentile(50),
                    own.percentile(many ? 25 : 1),
                    own.percentile(many ? 75 : 100),
                    first.percentile(50) / own.percentile(50));
            if (many) {
                System.out.printf(
                        Locale.ROOT, " %.1f | %.1f× |", own.percentile(95), first.percentile(95) / own.percentile(95));
            }
            System.out.println();
        });
    }
}

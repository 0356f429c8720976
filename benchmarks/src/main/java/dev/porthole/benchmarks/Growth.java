package dev.porthole.benchmarks;

import java.util.List;
import java.util.function.Supplier;

/** Times finding an element and taking a snapshot as the page grows. */
record Growth(Bench bench) {
    private static final int ELEMENTS_IN_A_ROW = 5;

    void compare() {
        bench.withTools("/large.html", tools -> {
            // Only a warm-up.
            measure(tools, 500, 1);
            for (int elements : List.of(5_000, 50_000)) {
                measure(tools, elements, bench.turns()).forEach(Table::print);
            }
        });
    }

    private static List<Table> measure(List<MeasuredTool> tools, int elements, int turns) {
        var finding = new Table("Finding a button among " + elements + " elements, ms");
        var snapshots = new Table("A snapshot of " + elements + " elements, ms");
        int rows = elements / ELEMENTS_IN_A_ROW;
        for (MeasuredTool tool : tools) {
            tool.evaluate("grow(" + rows + ")");
        }
        for (int turn = 0; turn < turns; turn++) {
            for (MeasuredTool tool : tools) {
                // The page changes before each look, so that no tool answers from memory.
                String name = "Archive " + turn;
                tool.evaluate("rename('" + name + "')");
                finding.add(tool.name(), timed(tool, () -> tool.textOfButton(name), name));
                tool.evaluate("rename('" + name + " now')");
                snapshots.add(tool.name(), timed(tool, tool::snapshot, name + " now"));
            }
        }
        return List.of(finding, snapshots);
    }

    private static double timed(MeasuredTool tool, Supplier<String> reading, String expected) {
        long start = System.nanoTime();
        String read = reading.get();
        double millis = (System.nanoTime() - start) / 1e6;
        if (!read.contains(expected)) {
            throw new IllegalStateException(tool.name() + " did not read " + expected);
        }
        return millis;
    }
}

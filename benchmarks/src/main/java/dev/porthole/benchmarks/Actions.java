package dev.porthole.benchmarks;

/** Times single actions in a small page that stays open. */
record Actions(Bench bench) {
    void compare() {
        bench.withTools("/counter.html", tools -> {
            for (Work work : Work.values()) {
                var table = new Table(work.title + ", ms");
                // Turn 0 warms up.
                for (int turn = 0; turn <= bench.turns(); turn++) {
                    for (MeasuredTool tool : tools) {
                        for (int i = 1; i <= work.perTurn; i++) {
                            double millis = work.once(tool, turn * work.perTurn + i);
                            if (turn > 0) {
                                table.add(tool.name(), millis);
                            }
                        }
                    }
                }
                table.print();
            }
        });
    }
}

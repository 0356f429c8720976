package dev.porthole.benchmarks;

import java.util.Locale;

/** A kind of work. Each is written twice in {@code benchmarks/peers/suites}: as a feature, and for Playwright Test. */
enum Suite {
    TODOMVC("TodoMVC", 24),
    DEBOUNCE("A page that debounces", 12),
    LIBRARIES("MUI and Ant Design", 12),
    GITEA("Gitea", 9),
    COLD("One scenario from a cold start", 1);

    final String title;
    final int scenarios;

    Suite(String title, int scenarios) {
        this.title = title;
        this.scenarios = scenarios;
    }

    /** Its name on the command line, and that of its files. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

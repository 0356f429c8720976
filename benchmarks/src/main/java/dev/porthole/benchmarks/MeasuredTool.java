package dev.porthole.benchmarks;

import org.jspecify.annotations.Nullable;

/** A tool under measurement, with a page open. Each uses the calls that its own docs advise. */
interface MeasuredTool extends AutoCloseable {
    String name();

    void click(String button);

    void fill(String label, String text);

    void awaitText(String text);

    String textOfButton(String name);

    String snapshot();

    @Nullable
    Object evaluate(String expression);

    @Override
    void close();
}

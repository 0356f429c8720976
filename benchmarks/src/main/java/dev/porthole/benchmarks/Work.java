package dev.porthole.benchmarks;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;

/** What is measured. Each piece proves its effect in the page, outside the measured time. */
enum Work {
    CLICK("Click", 50),
    FILL("Fill", 20),
    LAG("Lag until a check notices a change", 6);

    final String title;
    final int perTurn;

    Work(String title, int perTurn) {
        this.title = title;
        this.perTurn = perTurn;
    }

    /** Does it for the nth time, counted from 1, and gives the milliseconds. */
    double once(MeasuredTool tool, int number) {
        String text = "Ada Lovelace " + number;
        return switch (this) {
            case CLICK -> timed(tool, () -> tool.click("Count"), "total.textContent", String.valueOf(number));
            case FILL -> timed(tool, () -> tool.fill("Name", text), "document.querySelector('input').value", text);
            case LAG -> lag(tool, number);
        };
    }

    private static double lag(MeasuredTool tool, int number) {
        tool.click("Order");
        tool.awaitText("Order " + number + " placed");
        Instant noticed = Instant.now();
        double placed = ((Number) requireNonNull(tool.evaluate("placedAt"))).doubleValue();
        return Duration.between(Instant.EPOCH, noticed).toNanos() / 1e6 - placed;
    }

    private static double timed(MeasuredTool tool, Runnable call, String expression, String expected) {
        long start = System.nanoTime();
        call.run();
        double millis = (System.nanoTime() - start) / 1e6;
        Object actual = tool.evaluate(expression);
        if (!expected.equals(actual)) {
            throw new IllegalStateException(tool.name() + " left " + actual + " in the page, not " + expected);
        }
        return millis;
    }
}

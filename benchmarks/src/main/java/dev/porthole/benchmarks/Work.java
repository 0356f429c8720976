package dev.porthole.benchmarks;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;

/** What is measured. Each piece proves its effect in the page, outside the measured time. */
enum Work {
    CLICK("Click", 50) {
        @Override
        double once(MeasuredTool tool, int number) {
            double millis = timed(() -> tool.click("Count"));
            confirm(tool, "total.textContent", String.valueOf(number));
            return millis;
        }
    },
    FILL("Fill", 20) {
        @Override
        double once(MeasuredTool tool, int number) {
            String text = "Ada Lovelace " + number;
            double millis = timed(() -> tool.fill("Name", text));
            confirm(tool, "document.querySelector('input').value", text);
            return millis;
        }
    },
    LAG("Lag until a check notices a change", 6) {
        @Override
        double once(MeasuredTool tool, int number) {
            tool.click("Order");
            tool.awaitText("Order " + number + " placed");
            Instant noticed = Instant.now();
            double placed = ((Number) requireNonNull(tool.evaluate("placedAt"))).doubleValue();
            return Duration.between(Instant.EPOCH, noticed).toNanos() / 1e6 - placed;
        }
    };

    final String title;
    final int perTurn;

    Work(String title, int perTurn) {
        this.title = title;
        this.perTurn = perTurn;
    }

    /** Does it for the nth time, counted from 1, and gives the milliseconds. */
    abstract double once(MeasuredTool tool, int number);

    private static double timed(Runnable call) {
        long start = System.nanoTime();
        call.run();
        return (System.nanoTime() - start) / 1e6;
    }

    private static void confirm(MeasuredTool tool, String expression, String expected) {
        Object actual = tool.evaluate(expression);
        if (!expected.equals(actual)) {
            throw new IllegalStateException(tool.name() + " left " + actual + " in the page, not " + expected);
        }
    }
}

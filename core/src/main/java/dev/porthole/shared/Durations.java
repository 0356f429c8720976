package dev.porthole.shared;

import java.math.BigDecimal;
import java.time.Duration;

/** Words a time for a message. */
public final class Durations {
    private Durations() {}

    public static String inWords(Duration time) {
        long millis = time.toMillis();
        if (millis < 1000) {
            return millis + " ms";
        }
        return BigDecimal.valueOf(millis / 100, 1).stripTrailingZeros().toPlainString() + " s";
    }
}

package dev.porthole.app.internal;

import java.math.BigDecimal;
import java.time.Duration;

/** Words a time for a message. */
public final class Durations {
    private Durations() {}

    public static String inWords(Duration time) {
        return BigDecimal.valueOf(time.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
    }
}

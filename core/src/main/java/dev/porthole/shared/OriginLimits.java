package dev.porthole.shared;

import dev.porthole.Setting;
import dev.porthole.Settings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The settings that limit where a page may go. */
public final class OriginLimits {
    private OriginLimits() {}

    /** Returns the first of them that is set, for a message to name. */
    public static Optional<Setting<List<String>>> firstSet(Settings settings) {
        return Stream.of(Settings.ALLOW_ORIGIN, Settings.BLOCK_ORIGIN)
                .filter(limit -> !settings.get(limit).isEmpty())
                .findFirst();
    }
}

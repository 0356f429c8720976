package dev.porthole.cli;

import dev.porthole.ErrorCode;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import java.util.Set;

/** The distribution that leaves Playwright out. */
final class SlimDistribution {
    private static final String PLAYWRIGHT = "playwright";

    private SlimDistribution() {}

    /** The library's own refusal says to add a Maven dependency, which a user of the command cannot do. */
    static void refuseWhatItLacks(Settings settings) {
        boolean needsPlaywright = settings.find(Settings.BACKEND).orElse("").equalsIgnoreCase(PLAYWRIGHT)
                || Set.of("firefox", "webkit")
                        .contains(settings.find(Settings.BROWSER).orElse(""));
        if (needsPlaywright && !Porthole.backends().contains(PLAYWRIGHT)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "The playwright backend, Firefox and WebKit need the full distribution, and this is the slim one."
                            + " Unpack the archive without -slim in its name, or leave out backend and browser.");
        }
    }
}

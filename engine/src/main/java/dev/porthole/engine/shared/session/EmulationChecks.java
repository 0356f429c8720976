package dev.porthole.engine.shared.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Options;
import dev.porthole.port.emulation.Emulate;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.IllformedLocaleException;
import java.util.Locale;

/** Refuses what no browser can emulate, before anything has changed and whether or not a tab is open. */
public final class EmulationChecks {
    private static final double LARGEST_SCALE = 10;

    private EmulationChecks() {}

    /** Fails with {@code INVALID_ARGUMENT} for the first bad option. */
    public static void validate(Options<Emulate> options) {
        options.get(Emulate.LOCALE)
                .filter(tag -> !isLocale(tag))
                .ifPresent(tag -> refuse("\"" + tag + "\" is no locale. Give a tag such as de-DE."));
        options.get(Emulate.TIME_ZONE)
                .filter(zone -> !ZoneId.getAvailableZoneIds().contains(zone))
                .ifPresent(zone -> refuse("\"" + zone + "\" is no time zone. Give one such as Asia/Tokyo."));
        options.get(Emulate.SCALE)
                .filter(scale -> !(scale > 0 && scale <= LARGEST_SCALE))
                .ifPresent(scale -> refuse(scale + " is no scale. Give one above 0 and up to 10."));
        options.get(Emulate.USER_AGENT)
                .filter(agent -> agent.isBlank() || agent.chars().anyMatch(Character::isISOControl))
                .ifPresent(agent -> refuse("That user agent cannot be sent. Give one line of text."));
    }

    private static boolean isLocale(String tag) {
        try {
            String language = new Locale.Builder().setLanguageTag(tag).build().getLanguage();
            return Arrays.stream(Locale.getAvailableLocales())
                    .anyMatch(
                            known -> !language.isEmpty() && known.getLanguage().equals(language));
        } catch (IllformedLocaleException e) {
            return false;
        }
    }

    private static void refuse(String reason) {
        throw new PortholeException(ErrorCode.INVALID_ARGUMENT, reason);
    }
}

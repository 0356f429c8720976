package dev.porthole.bdd.internal.grammar;

import static java.util.Objects.requireNonNullElse;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The variable <code>${today}</code>, with its offset and format: <code>${today+3d:dd/MM/yyyy}</code>. */
final class Today {
    /** All that is meant for this variable, so that a slip gets a message. */
    static final String NAME = "today *[+:-][^}]*";

    private static final Pattern FORM = Pattern.compile("today *(?:([+-]) *(\\d{1,5}) *([dwmy]))?(?::(.+))?");

    private Today() {}

    static boolean isNamed(String name) {
        return name.equals("today") || name.matches(NAME);
    }

    static String valueOf(String name, LocalDate today) {
        Matcher parts = FORM.matcher(name);
        if (!parts.matches()) {
            throw bad(name, "Write an offset with d, w, m or y, as in ${today+3d} or ${today-1y:dd/MM/yyyy}.");
        }
        LocalDate date = parts.group(1) == null
                ? today
                : today.plus(Long.parseLong(parts.group(1) + parts.group(2)), unit(parts.group(3)));
        String format = requireNonNullElse(parts.group(4), "yyyy-MM-dd");
        // Java reads these as the day of the year and the year of the week, which are rarely meant and wrong at New
        // Year.
        if (!format.replaceAll("'[^']*'", "").matches(".*[DY].*")) {
            try {
                return date.format(DateTimeFormatter.ofPattern(format, Locale.ENGLISH));
            } catch (IllegalArgumentException | DateTimeException noFormat) {
                // The same advice fits.
            }
        }
        throw bad(name, "Write its format with d, M and y, as in dd/MM/yyyy or MMMM d, yyyy.");
    }

    private static ChronoUnit unit(String letter) {
        return switch (letter) {
            case "d" -> ChronoUnit.DAYS;
            case "w" -> ChronoUnit.WEEKS;
            case "m" -> ChronoUnit.MONTHS;
            default -> ChronoUnit.YEARS;
        };
    }

    private static PortholeException bad(String name, String fix) {
        return new PortholeException(ErrorCode.INVALID_ARGUMENT, "${" + name + "} is no date. " + fix);
    }
}

package dev.porthole.bdd.steps;

import dev.porthole.ErrorCode;
import dev.porthole.Kind;
import dev.porthole.Locator;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.bdd.World;
import dev.porthole.port.Query;
import io.cucumber.datatable.DataTable;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the words of a sentence that name one of a fixed set, or that leave a kind to the verb. */
final class StepArguments {
    private StepArguments() {}

    /** The constant that the word names, in any case. */
    static <E extends Enum<E>> E oneOf(Class<E> type, String word) {
        List<String> known = Stream.of(type.getEnumConstants())
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = known.indexOf(word.strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "\"" + word + "\" is none of: " + String.join(", ", known) + ".");
        }
        return type.getEnumConstants()[index];
    }

    /** Not Cucumber's {@code {double}}, which follows the feature's language and reads 48.85 as 4885 in German. */
    static double decimal(String word) {
        if (!word.matches("-?\\d+(\\.\\d+)?")) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, word + " is no number. Write it with a point, such as 0.5.");
        }
        return Double.parseDouble(word);
    }

    /** A date with an optional time and offset. Without a time it is midnight. */
    static TemporalAccessor time(String text) {
        String iso = text.strip().replaceFirst(" ", "T");
        try {
            return DateTimeFormatter.ISO_DATE_TIME.parse(iso.contains("T") ? iso : iso + "T00:00");
        } catch (DateTimeParseException e) {
            // The parser gives a cause only for a text of the right form.
            String problem = e.getCause() == null
                    ? "is no time. Write it as 2031-03-04 or 2031-03-04 09:30."
                    : "does not exist: " + e.getCause().getMessage() + ".";
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, "\"" + text + "\" " + problem, e);
        }
    }

    /** The items of a list with commas or plus signs. */
    static List<String> list(String text) {
        return Stream.of(text.split("[,+]")).map(String::strip).toList();
    }

    /** Whether the target is a name and no more, such as {@code "Save"}. */
    static boolean isBare(Locator target) {
        Query.Step last = target.query().last();
        return last.kind() == Kind.ANY && last.by() == Query.By.NAME;
    }

    /** The target, of this kind unless it names its own. */
    static Locator as(Kind kind, Locator target) {
        Query.Step last = target.query().last();
        return isBare(target)
                ? scopeOf(target).find(Query.of(new Query.Step(kind, last.by(), last.text(), last.position())))
                : target;
    }

    static Locator scopeOf(Locator target) {
        return target.page().find(target.query().scope());
    }

    /** A table of a name and a value in each row. */
    static List<Map.Entry<String, Text>> pairs(World world, DataTable table) {
        if (table.width() != 2) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "This table needs two columns, a name and its value, and has " + table.width() + ".");
        }
        return world.expand(table).stream()
                .map(row -> Map.entry(row.get(0).reveal(), row.get(1)))
                .toList();
    }
}

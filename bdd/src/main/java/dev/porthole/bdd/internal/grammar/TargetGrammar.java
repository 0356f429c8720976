package dev.porthole.bdd.internal.grammar;

import dev.porthole.ErrorCode;
import dev.porthole.Kind;
import dev.porthole.PortholeException;
import dev.porthole.port.Query;
import dev.porthole.port.Query.By;
import dev.porthole.port.Query.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads TARGET phrases: the inverse of {@link Query#toString()}, and the other ways people say the same. */
public final class TargetGrammar {
    private static final String NAME = Quoted.PATTERN;
    private static final String NOUN = "(?:element|button|link|(?:text )?field|checkbox|radio(?: button)?|switch"
            + "|drop-?down|option|slider|tab(?:le)?|menu item|heading|image|row|cell|column header|list(?: item)?"
            + "|dialog|alert|form|region|i?frame)";
    private static final String ORDINAL =
            "(?:first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|last|\\d{1,9}(?:st|nd|rd|th))";
    private static final String KIND_FIRST = NOUN + "(?:(?: containing)? " + NAME + ")?";
    private static final String NAME_FIRST = NAME + "(?: " + NOUN + ")?";
    private static final String NEXT_TO = "(?: next to " + NAME + ")?";
    private static final String STEP = "(?:" + NAME_FIRST + "|(?:the|an?) (?:" + ORDINAL + " )?(?:" + NAME_FIRST + "|"
            + KIND_FIRST + "))" + NEXT_TO;

    /** One element. The patterns have no capturing group, as Cucumber's parameter types need. */
    public static final String ONE = STEP + "(?: in " + STEP + ")*";

    /** What follows a number: {@code "li.todo" elements}, {@code rows in the "Users" table}. */
    public static final String SEVERAL =
            "(?:" + NAME + " )?" + NOUN + "(?:e?s)?(?: containing " + NAME + ")?" + NEXT_TO + "(?: in " + STEP + ")*";

    private static final int DEEPEST = 50;
    private static final Pattern WHOLE = Pattern.compile(ONE);
    private static final Pattern PARTS = Pattern.compile("(?:(?:the|an?) )?(?:(?<ordinal>" + ORDINAL + ") )?"
            + "(?:(?<name>" + NAME + ") ?)?(?:(?<noun>" + NOUN + ")(?:e?s)?)?"
            + "(?:(?<containing> containing)? (?<after>" + NAME + "))?(?: next to (?<nextTo>" + NAME
            + "))?(?: in |\\z)");
    private static final List<String> ORDINALS =
            List.of("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth");
    private static final Map<String, By> PREFIXES =
            Map.of("css=", By.CSS, "xpath=", By.XPATH, "testid=", By.TEST_ID, "ref=", By.REF);

    private TargetGrammar() {}

    public static boolean isTarget(String phrase) {
        requireShallow(phrase);
        return WHOLE.matcher(phrase).matches();
    }

    /**
     * Reads a phrase that matches {@link #ONE} or {@link #SEVERAL}.
     *
     * @param values applied to each name once it is unquoted
     */
    public static Query read(String phrase, UnaryOperator<String> values) {
        List<Step> steps = new ArrayList<>();
        Matcher part = PARTS.matcher(phrase);
        for (int next = 0; next < phrase.length(); next = part.end()) {
            if (!part.region(next, phrase.length()).lookingAt()) {
                throw new PortholeException(ErrorCode.INVALID_ARGUMENT, phrase + " is no target.");
            }
            steps.add(0, step(part, values));
            if (part.group("nextTo") != null) {
                steps.add(0, new Step(Kind.ANY, By.NEXT_TO, values.apply(Quoted.read(part.group("nextTo")))));
            }
        }
        return new Query(steps);
    }

    /** Whether the text starts with {@code css=} or one of its like. */
    public static boolean hasPrefix(String text) {
        return PREFIXES.keySet().stream().anyMatch(text::startsWith);
    }

    /** CSS, unless a prefix says otherwise. */
    public static Step selector(String text) {
        return PREFIXES.entrySet().stream()
                .filter(prefix -> text.startsWith(prefix.getKey()))
                .findAny()
                .map(prefix -> new Step(
                        Kind.ANY,
                        prefix.getValue(),
                        text.substring(prefix.getKey().length())))
                .orElseGet(() -> new Step(Kind.ANY, By.CSS, text));
    }

    /** The regular expressions recurse at each "in", so a bound keeps them within the stack. */
    public static void requireShallow(String sentence) {
        if (sentence.length() > 4 * DEEPEST && sentence.replaceAll(NAME, "").split(" in ", -1).length > DEEPEST) {
            throw new PortholeException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "A target may have at most " + DEEPEST + " parts joined by \"in\". Leave the outer ones out.");
        }
    }

    private static Step step(Matcher part, UnaryOperator<String> values) {
        String quoted = part.group("name") != null ? part.group("name") : part.group("after");
        String noun = part.group("noun");
        Kind kind = noun == null ? Kind.ANY : kind(noun);
        int position = position(part.group("ordinal"));
        if (quoted == null) {
            return new Step(kind, By.NONE, "", position);
        }
        String text = values.apply(Quoted.read(quoted));
        if (part.group("containing") != null) {
            return new Step(kind, By.CONTAINING, text, position);
        }
        return "element".equals(noun) ? selector(text).at(position) : new Step(kind, By.NAME, text, position);
    }

    private static Kind kind(String noun) {
        return switch (noun) {
            case "element" -> Kind.ANY;
            case "text field" -> Kind.FIELD;
            case "radio button" -> Kind.RADIO;
            case "drop-down" -> Kind.DROPDOWN;
            case "iframe" -> Kind.FRAME;
            default -> Kind.valueOf(noun.toUpperCase(Locale.ROOT).replace(' ', '_'));
        };
    }

    private static int position(@Nullable String ordinal) {
        if (ordinal == null) {
            return Step.ONLY;
        }
        if (ordinal.equals("last")) {
            return Step.LAST;
        }
        if (ORDINALS.contains(ordinal)) {
            return ORDINALS.indexOf(ordinal) + 1;
        }
        int position = Integer.parseInt(ordinal.substring(0, ordinal.length() - 2));
        if (position == 0) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "Positions count from 1, so there is no " + ordinal + ".");
        }
        return position;
    }
}

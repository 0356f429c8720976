package dev.porthole.bdd;

import dev.porthole.ErrorCode;
import dev.porthole.Kind;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.grammar.StepNormalizer;
import dev.porthole.bdd.internal.grammar.TargetGrammar;
import dev.porthole.port.Query;
import dev.porthole.shared.NotApi;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Parses targets as a feature or an agent writes them. {@link Query#toString()} does the reverse. */
public final class Targets {
    private static final Pattern REF = Pattern.compile("(f\\d+)?e\\d+");

    private Targets() {}

    /**
     * Parses a target, or the words {@code the page}. Variables are not replaced.
     *
     * <pre>{@code
     * page.find(Targets.parse("the \"Edit\" button in the \"Ada\" row")).click();
     * }</pre>
     *
     * @throws PortholeException {@code INVALID_ARGUMENT} if the phrase is not a target
     */
    public static Query parse(String phrase) {
        return read(phrase)
                .orElseThrow(() -> new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        phrase + " is no target. Write it as \"Save\", the \"Save\" button, the 2nd row,"
                                + " or the \"Edit\" button in the \"Ada\" row."));
    }

    /**
     * Reads a TARGET phrase; a ref such as {@code e12}; text that starts with {@code ref=}, {@code css=}, {@code xpath=}
     * or {@code testid=}; or else a plain name.
     */
    @NotApi
    public static Query parseLoosely(String text) {
        String target = text.strip();
        if (REF.matcher(target).matches()) {
            return Query.of(new Query.Step(Kind.ANY, Query.By.REF, target));
        }
        if (TargetGrammar.hasPrefix(target)) {
            return Query.of(TargetGrammar.selector(target));
        }
        return read(target)
                .or(() -> target.contains("\"") ? read("the " + target) : Optional.empty())
                .orElseGet(() -> Query.of(new Query.Step(Kind.ANY, Query.By.NAME, target)));
    }

    private static Optional<Query> read(String typed) {
        String phrase = StepNormalizer.sentence(typed);
        if (phrase.equals("the page")) {
            return Optional.of(Query.PAGE);
        }
        return TargetGrammar.isTarget(phrase)
                ? Optional.of(TargetGrammar.read(phrase, UnaryOperator.identity()))
                : Optional.empty();
    }
}

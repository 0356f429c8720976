package dev.porthole.bdd.internal.cucumber;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import io.cucumber.core.backend.Backend;
import io.cucumber.core.gherkin.Step;
import io.cucumber.cucumberexpressions.Expression;
import io.cucumber.gherkin.GherkinDialect;
import io.cucumber.gherkin.GherkinDialectProvider;
import io.cucumber.messages.types.Location;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The calls that differ between Cucumber 7 and 8. Porthole is compiled against 8, and a team's suite may run either. */
@SuppressWarnings("deprecation") // What 8 deprecates is all that 7 has.
public final class CucumberVersions {
    static final boolean IS_7 = Stream.of(Backend.class.getMethods())
            .noneMatch(method -> method.toString().contains("DiscoveryRequest"));

    private CucumberVersions() {}

    /** The step's table and doc string, as far as it has them. */
    public static List<?> attachments(Step step) {
        return IS_7 ? Stream.ofNullable(step.getArgument()).toList() : step.getArguments();
    }

    /** How many arguments the expression takes from a sentence that it matches. */
    public static int argumentCount(Expression expression, String sentence) {
        try {
            Object match = Expression.class
                    .getMethod("match", String.class, Type[].class)
                    .invoke(expression, sentence, new Type[0]);
            return ((List<?>) (match instanceof Optional<?> in8 ? in8.orElseThrow() : match)).size();
        } catch (ReflectiveOperationException e) {
            throw unsupported(e);
        }
    }

    /** The line is a Long in 7, and an Integer in 8. */
    public static int line(Location location) {
        try {
            return ((Number) Location.class.getMethod("getLine").invoke(location)).intValue();
        } catch (ReflectiveOperationException e) {
            throw unsupported(e);
        }
    }

    /** The dialect of this language code, in any case. */
    public static Optional<GherkinDialect> dialect(String language) {
        var dialects = new GherkinDialectProvider();
        return dialects.getLanguages().stream()
                .filter(language::equalsIgnoreCase)
                .findFirst()
                .flatMap(dialects::getDialect);
    }

    static PortholeException unsupported(ReflectiveOperationException cause) {
        return new PortholeException(
                ErrorCode.UNSUPPORTED,
                "Porthole's steps do not work with this release of Cucumber. Use one from 7.23 to 8.1.",
                cause);
    }
}

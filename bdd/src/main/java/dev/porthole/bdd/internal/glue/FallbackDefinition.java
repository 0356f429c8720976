package dev.porthole.bdd.internal.glue;

import static java.util.stream.Collectors.joining;

import dev.porthole.bdd.internal.cucumber.CollectedGlue;
import io.cucumber.core.backend.Glue;
import io.cucumber.core.backend.ParameterInfo;
import io.cucumber.core.backend.StepDefinition;
import io.cucumber.cucumberexpressions.CucumberExpressionException;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Hands a sentence from Cucumber to the {@link StepInterpreter}: one with {@code I try to} or {@code within}, or that of
 * a {@link YieldingStep}. Cucumber cannot rank two definitions that match, so the pattern excludes all of the team's.
 */
record FallbackDefinition(String getPattern, List<ParameterInfo> parameterInfos) implements StepDefinition {
    /** An escape, a quotation or a character class, which stay as they are; or else the start of a capturing group. */
    private static final Pattern GROUP_START =
            Pattern.compile("(\\\\Q.*?\\\\E|\\\\.|\\[\\^?]?(?:\\\\.|[^]\\\\])*+])|\\((?:\\?<[a-zA-Z]\\w*>|(?!\\?))");

    /** For a run with built-in steps alone, which so needs to read none of them before it starts. */
    static void addWithoutRivals(Glue glue, List<YieldingDefinition> yielding) {
        yielding.forEach(glue::addStepDefinition);
        add(glue, "(?:" + ModifiedSentence.ANY + ")");
    }

    /** @param found all other definitions, with the parameter types that they and the yielding ones use */
    static void addBehind(CollectedGlue found, Glue glue, List<YieldingDefinition> yielding) {
        var expressions = new ExpressionFactory(found.parameterTypes());
        String ours = Stream.concat(Stream.of(ModifiedSentence.ANY), regexes(expressions, yielding.stream()))
                .collect(joining("|"));
        String theirs = regexes(
                        expressions,
                        found.steps().stream().filter(step -> StepGroup.of(step).isEmpty()))
                .map(regex -> "(?!" + regex + "$)")
                .collect(joining());
        add(glue, "(?=(?:" + ours + ")$)" + theirs + ".+");
    }

    private static void add(Glue glue, String regex) {
        glue.addStepDefinition(new FallbackDefinition("^" + regex + "(?<!:)$", List.of()));
        glue.addStepDefinition(
                new FallbackDefinition("^" + regex + "(?<=:)$", List.of(new PlainParameter(Object.class))));
    }

    private static Stream<String> regexes(ExpressionFactory expressions, Stream<? extends StepDefinition> steps) {
        return steps.flatMap(step -> {
            try {
                return Stream.of(withoutCaptures(expressions
                        .createExpression(step.getPattern())
                        .getRegexp()
                        .pattern()));
            } catch (CucumberExpressionException malformed) {
                // Cucumber reports it, unless another backend defines the type that it names.
                return Stream.empty();
            }
        });
    }

    /** Cucumber would pass each capturing group as an argument. */
    private static String withoutCaptures(String regex) {
        return "(?:"
                + GROUP_START
                        .matcher(regex)
                        .replaceAll(part -> part.group(1) == null ? "(?:" : Matcher.quoteReplacement(part.group()))
                + ")";
    }

    @Override
    public void execute(Object[] arguments) {
        ScenarioContext.current().runBegunStep();
    }

    @Override
    public boolean isDefinedAt(StackTraceElement frame) {
        return frame.getClassName().equals(getClass().getName());
    }

    @Override
    public String getLocation() {
        return getClass().getName() + ".execute()";
    }
}

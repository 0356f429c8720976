package dev.porthole.bdd.internal.glue;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.cucumber.CollectedGlue;
import dev.porthole.bdd.internal.cucumber.CucumberVersions;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.cucumber.OwnHooks;
import io.cucumber.core.backend.CucumberInvocationTargetException;
import io.cucumber.core.backend.Lookup;
import io.cucumber.core.backend.ParameterInfo;
import io.cucumber.core.backend.StepDefinition;
import io.cucumber.cucumberexpressions.Expression;
import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.docstring.DocString;
import java.lang.reflect.Type;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The interpreter. Cucumber cannot call a step, so this matches and runs one with the same definitions. */
public final class StepInterpreter {
    private record Definition(StepDefinition step, Expression expression) {
        Optional<StepGroup> group() {
            return StepGroup.of(step);
        }

        boolean yields() {
            return step instanceof YieldingDefinition;
        }
    }

    /** The definitions that match a sentence, or the plainer one inside it. */
    private record Match(ModifiedSentence reading, List<Definition> definitions) {}

    private final List<Definition> all;
    private final CollectedGlue glue;
    private final Map<String, Match> matches = new ConcurrentHashMap<>();

    private final Map<StepGroup, StepInterpreter> leftOut = new TreeMap<>();
    private @Nullable NearestSentence nearest;

    private StepInterpreter(CollectedGlue glue) {
        var expressions = new ExpressionFactory(glue.parameterTypes());
        this.all = glue.steps().stream()
                .map(step -> new Definition(step, expressions.createExpression(step.getPattern())))
                .toList();
        this.glue = glue;
    }

    public static StepInterpreter of(List<GlueSource> sources, Lookup lookup) {
        var glue = new CollectedGlue();
        sources.forEach(source -> source.loadInto(glue, lookup, type -> true));
        sources.forEach(source -> YieldingDefinition.of(source.groups(), lookup).forEach(glue::addStepDefinition));
        return new StepInterpreter(glue);
    }

    /** Whether the source holds neither a step nor a hook. */
    public static boolean isEmpty(GlueSource source) {
        var glue = new CollectedGlue();
        source.loadInto(glue, GlueSource.NO_INSTANCES, type -> true);
        return glue.isEmpty();
    }

    public boolean defines(String sentence) {
        return !matching(sentence).definitions().isEmpty();
    }

    /** The expressions of all definitions. */
    public List<String> patterns() {
        return all.stream().map(definition -> definition.step().getPattern()).toList();
    }

    /** The expressions of the definitions that are not built in, each with the method that has it. */
    public Map<String, String> ownPatterns() {
        Map<String, String> own = new TreeMap<>();
        all.stream()
                .filter(definition -> definition.group().isEmpty())
                .forEach(definition -> own.put(
                        definition.step().getPattern(), definition.step().getLocation()));
        return own;
    }

    public OwnHooks hooks() {
        return glue.hooks();
    }

    /** The expressions that match, or the form of the phrase that modifies the sentence. */
    public List<String> patternsFor(String sentence) {
        Match match = matching(sentence);
        return match.definitions().stream()
                .map(definition ->
                        match.reading().form().orElse(definition.step().getPattern()))
                .toList();
    }

    /** Fails if two definitions have the very same expression, which Cucumber refuses before any step. */
    public void requireDistinct() {
        Map<String, Definition> seen = new HashMap<>();
        for (Definition definition : all) {
            Definition twin =
                    definition.yields() ? null : seen.put(definition.step().getPattern(), definition);
            if (twin != null) {
                throw new PortholeException(ErrorCode.INVALID_SETTING, clash(List.of(twin, definition)));
            }
        }
    }

    /** Why a step cannot be run, if it cannot. */
    public Optional<String> faultOf(String keyword, String sentence, int attachments) {
        Match match = matching(sentence);
        List<Definition> found = match.definitions();
        if (found.isEmpty()) {
            return Optional.of(undefined(keyword, sentence));
        }
        if (found.size() > 1) {
            return Optional.of(clash(found));
        }
        List<ParameterInfo> parameters = found.get(0).step().parameterInfos();
        int given = CucumberVersions.argumentCount(
                        found.get(0).expression(), match.reading().plain())
                + attachments;
        if (given < parameters.size()) {
            Type missing = parameters.get(parameters.size() - 1).getType();
            boolean isText = missing == String.class || missing == DocString.class;
            return Optional.of("This step needs "
                    + (isText ? "a doc string under it, between lines of \"\"\"." : "a table under it, of rows in |."));
        }
        return given > parameters.size()
                ? Optional.of("This step takes no table or doc string. Remove what stands under it.")
                : Optional.empty();
    }

    public void require(NormalizedStep step) {
        faultOf(
                        step.getKeyword(),
                        step.getText(),
                        CucumberVersions.attachments(step).size())
                .ifPresent(fault -> {
                    throw new PortholeException(ErrorCode.INVALID_ARGUMENT, fault);
                });
    }

    /** Runs the step. The function fills in variables. */
    public void run(NormalizedStep step, UnaryOperator<String> values) {
        require(step);
        Match match = matching(step.getText());
        NormalizedStep plain = NormalizedStep.of(step, match.reading().plain());
        match.reading().run(values, () -> execute(match.definitions().get(0).step(), plain));
    }

    private void execute(StepDefinition definition, NormalizedStep step) {
        try {
            definition.execute(glue.arguments(definition, step));
        } catch (RuntimeException thrown) {
            throw unwrapped(thrown);
        }
    }

    private static RuntimeException unwrapped(RuntimeException thrown) {
        Throwable wrapper = thrown instanceof CucumberInvocationTargetException ? thrown : thrown.getCause();
        if (!(wrapper instanceof CucumberInvocationTargetException invocation)) {
            return thrown;
        }
        Throwable cause = invocation.getCause();
        if (cause instanceof Error error) {
            throw error;
        }
        return cause instanceof RuntimeException unchecked ? unchecked : thrown;
    }

    private Match matching(String sentence) {
        return matches.computeIfAbsent(
                sentence,
                key -> ModifiedSentence.readingsOf(key)
                        .map(reading -> new Match(reading, definitionsOf(reading.plain())))
                        .filter(match -> !match.definitions().isEmpty())
                        .findFirst()
                        .orElse(new Match(new ModifiedSentence(key, false, null), List.of())));
    }

    private List<Definition> definitionsOf(String sentence) {
        List<Definition> found = all.stream()
                .filter(definition ->
                        definition.expression().getRegexp().matcher(sentence).matches())
                .toList();
        List<Definition> firm =
                found.stream().filter(definition -> !definition.yields()).toList();
        return firm.isEmpty() ? found : firm;
    }

    private synchronized String undefined(String keyword, String sentence) {
        if (nearest == null) {
            nearest = new NearestSentence(List.copyOf(ownPatterns().keySet()), this::defines);
            Stream.of(StepGroup.values())
                    .filter(group ->
                            all.stream().noneMatch(loaded -> loaded.group().equals(Optional.of(group))))
                    .forEach(group -> leftOut.put(
                            group, GlueSource.builtIn(List.of(group)).load(GlueSource.NO_INSTANCES)));
        }
        for (Map.Entry<StepGroup, StepInterpreter> group : leftOut.entrySet()) {
            if (group.getValue().defines(sentence)) {
                return "This step is undefined, because its group \""
                        + group.getKey().label() + "\" is left out.";
            }
        }
        ModifiedSentence reading = ModifiedSentence.plainestReading(sentence);
        return "This step is undefined. " + nearest.advice(keyword, reading.plain(), reading::around);
    }

    private static String clash(List<Definition> rivals) {
        String places = rivals.stream()
                .map(rival -> "\n  " + rival.step().getPattern() + "  in "
                        + rival.step().getLocation())
                .collect(Collectors.joining());
        String fix = rivals.stream()
                .flatMap(rival -> rival.group().stream())
                .findFirst()
                .map(group -> "Reword your own, or leave the built-in group out: --without-steps " + group.label())
                .orElse("Reword all but one.");
        return "Several step definitions clash:" + places + "\n" + fix;
    }
}

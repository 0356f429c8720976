package dev.porthole.bdd.internal.glue;

import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One built-in step in the reference.
 *
 * @param patterns its Cucumber expressions
 * @param examples the steps of its group's examples that it matches
 */
public record StepReferenceEntry(StepGroup group, List<String> patterns, String meaning, List<String> examples) {
    private static final String TRY_MEANING = "Before any action: it finds its target and sends the input, and leaves"
            + " the effect to the checks that follow. Use it to test that a page refuses something.";
    private static final String WITHIN_MEANING =
            "After any action or check, and before its colon if it has one: the step's own timeout.";

    /** By group, and then in the order of the examples. */
    public static List<StepReferenceEntry> all() {
        StepInterpreter interpreter =
                GlueSource.builtIn(List.of(StepGroup.values())).load(GlueSource.NO_INSTANCES);
        List<StepReferenceEntry> entries = new ArrayList<>();
        for (StepGroup group : StepGroup.values()) {
            List<String> examples = group.exampleSteps();
            Stream.of(group.steps().getMethods())
                    .filter(method -> method.isAnnotationPresent(StepDoc.class))
                    .map(method -> of(
                            group,
                            patternsOf(method),
                            method.getAnnotation(StepDoc.class).value(),
                            interpreter))
                    .sorted(Comparator.comparingInt(entry -> entry.examples().isEmpty()
                            ? -1
                            : examples.indexOf(entry.examples().get(0))))
                    .forEach(entries::add);
            if (group == StepGroup.FORMS) {
                entries.add(of(group, List.of(ModifiedSentence.TRY_FORM), TRY_MEANING, interpreter));
            } else if (group == StepGroup.CHECKS) {
                entries.add(of(group, List.of(ModifiedSentence.WITHIN_FORM), WITHIN_MEANING, interpreter));
            }
        }
        return entries;
    }

    private static List<String> patternsOf(Method method) {
        return Stream.of(
                        Stream.of(method.getAnnotationsByType(Given.class)).map(Given::value),
                        Stream.of(method.getAnnotationsByType(When.class)).map(When::value),
                        Stream.of(method.getAnnotationsByType(Then.class)).map(Then::value),
                        YieldingDefinition.patternsOf(method))
                .flatMap(Function.identity())
                .toList();
    }

    private static StepReferenceEntry of(
            StepGroup group, List<String> patterns, String meaning, StepInterpreter interpreter) {
        List<String> examples = group.exampleSteps().stream()
                .filter(step -> !Collections.disjoint(patterns, interpreter.patternsFor(step.split(" ", 2)[1])))
                .distinct()
                .toList();
        return new StepReferenceEntry(group, patterns, meaning, examples);
    }

    /** Its expressions as a reader wants them. */
    public List<String> forms() {
        return patterns.stream()
                .map(pattern -> pattern.replace("(I )", "I ")
                        .replaceAll("\\(( ?)(\\w+)( ?)\\)", "$1[$2]$3")
                        .replace("{shouldBe}", "should [not] be")
                        .replace("{should}", "should [not]")
                        .replace("{targets}", "TARGETS")
                        .replace("{target}", "TARGET")
                        .replace("{number}", "N")
                        .replace("{word}", "WORD")
                        .replace("{elementState}", "STATE")
                        .replace("{storageArea}", "local/session storage")
                        .replaceAll("\\{\\w+}", "\"...\""))
                .toList();
    }

    /** The word must be in lower case. */
    public boolean mentions(String word) {
        return group.label().equals(word)
                || (forms() + " " + meaning).toLowerCase(Locale.ROOT).contains(word);
    }
}

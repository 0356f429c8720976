package dev.porthole.bdd.shared;

import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.features.Flow;
import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.Variables;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A scenario tagged {@code @flow}, as a caller outside Gherkin needs to know it.
 *
 * @param parameters the variables that it reads and does not set itself
 * @param steps its sentences
 */
public record FlowSummary(String name, String place, List<String> parameters, List<String> steps) {
    private static final Pattern VARIABLE = Pattern.compile("(?<!\\$)\\$\\{(?!env\\.)(" + Variables.NAME + ")}");

    public FlowSummary {
        parameters = List.copyOf(parameters);
        steps = List.copyOf(steps);
    }

    static FlowSummary of(Flow flow) {
        List<String> steps = flow.steps().stream().map(NormalizedStep::getText).toList();
        String text = flow.name() + "\n"
                + flow.steps().stream().map(StandaloneSteps::write).collect(Collectors.joining("\n"));
        List<String> parameters = VARIABLE.matcher(text)
                .results()
                .map(use -> use.group(1))
                .filter(name -> !Variables.isBuiltIn(name) || flow.name().contains("${" + name + "}"))
                .distinct()
                .filter(variable -> steps.stream().noneMatch(step -> step.endsWith(" as " + Quoted.write(variable))))
                .toList();
        return new FlowSummary(flow.name(), flow.place().toString(), parameters, steps);
    }

    /** The step that runs the flow of this name. Nothing in the name or the values is read as Gherkin or a variable. */
    public static String callOf(String name, Map<String, String> values) {
        String call = "When I do " + Quoted.write(Variables.escape(name.replaceAll("\\R", " ")));
        return values.isEmpty()
                ? call
                : values.entrySet().stream()
                        .map(row -> "\n| " + cell(row.getKey()) + " | " + cell(row.getValue()) + " |")
                        .collect(Collectors.joining("", call + " with:", ""));
    }

    private static String cell(String text) {
        return StandaloneSteps.cell(Variables.escape(text.replaceAll("\\R", "\n")));
    }
}

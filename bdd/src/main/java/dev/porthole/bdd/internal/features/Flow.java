package dev.porthole.bdd.internal.features;

import dev.porthole.bdd.internal.cucumber.NormalizedPickle;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.grammar.Variables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A scenario tagged {@code @flow}. A variable in its name is a parameter. */
public record Flow(String name, FeatureLocation place, List<NormalizedStep> steps) {
    public static final String TAG = "@flow";

    private static final Pattern PARAMETER = Pattern.compile("\\$\\{(" + Variables.NAME + ")}");

    /** Without its feature's background, which the calling scenario has had already, or does not want. */
    static Flow of(Path file, NormalizedPickle scenario) {
        int title = scenario.getScenarioLocation().getLine();
        return new Flow(
                scenario.getName(),
                new FeatureLocation(file, scenario.getLocation().getLine()),
                scenario.steps().stream().filter(step -> step.getLine() > title).toList());
    }

    /** The parameters that the called name gives, if it is this flow's. */
    public Optional<Map<String, String>> arguments(String called) {
        List<String> parameters = new ArrayList<>();
        var pattern = new StringBuilder();
        Matcher parameter = PARAMETER.matcher(name);
        int next = 0;
        while (parameter.find()) {
            pattern.append(Pattern.quote(name.substring(next, parameter.start())))
                    .append("(.+?)");
            parameters.add(parameter.group(1));
            next = parameter.end();
        }
        Matcher call = Pattern.compile(pattern + Pattern.quote(name.substring(next)), Pattern.DOTALL)
                .matcher(called);
        if (!call.matches()) {
            return Optional.empty();
        }
        Map<String, String> arguments = new LinkedHashMap<>();
        for (int i = 0; i < parameters.size(); i++) {
            arguments.put(parameters.get(i), call.group(i + 1));
        }
        return Optional.of(arguments);
    }
}

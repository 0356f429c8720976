package dev.porthole.bdd.internal.glue;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.features.Flow;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.bdd.internal.grammar.Quoted;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The flows that one scenario is in the middle of. */
public final class FlowCalls {
    private static final int DEEPEST = 32;
    private static final Pattern CALL =
            Pattern.compile("(?:I )?do (" + Quoted.PATTERN + ")(?: once| at the end)?(?: with:)?");

    private final List<Flow> open = new ArrayList<>();

    public static boolean isCall(String sentence) {
        return nameIn(sentence).isPresent();
    }

    /** The name by which the sentence calls a flow, if it does. Its variables are not filled in. */
    public static Optional<String> nameIn(String sentence) {
        Matcher call = CALL.matcher(ModifiedSentence.plainest(sentence));
        return call.matches() ? Optional.of(Quoted.read(call.group(1))) : Optional.empty();
    }

    /** Checks without a browser that a step's flow exists, has no cycle, and has only defined steps. */
    public void rehearse(String sentence, Path file, Flows flows, StepInterpreter interpreter) {
        Optional<String> name = nameIn(sentence);
        if (name.isPresent() && !sentence.contains("${")) {
            Flow flow = flows.named(name.get(), file);
            each(flow, step -> {
                interpreter.require(step);
                rehearse(step.getText(), flow.place().file(), flows, interpreter);
            });
        }
    }

    /** Does each step of the flow, unless that would be a cycle. */
    public void each(Flow flow, Consumer<NormalizedStep> action) {
        if (open.contains(flow)) {
            String cycle = Stream.concat(open.stream().skip(open.indexOf(flow)), Stream.of(flow))
                    .map(link -> Quoted.write(link.name()))
                    .collect(Collectors.joining(" calls "));
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "These flows form a cycle: " + cycle + ". Remove one of the calls.");
        }
        if (open.size() == DEEPEST) {
            throw new PortholeException(
                    ErrorCode.LIMIT_EXCEEDED, "Flows may call each other at most " + DEEPEST + " deep. Merge some.");
        }
        open.add(flow);
        try {
            for (NormalizedStep step : flow.steps()) {
                try {
                    action.accept(step);
                } catch (RuntimeException | AssertionError failure) {
                    throw new StepFailure(
                            new FeatureLocation(flow.place().file(), step.getLine()) + "  " + step.getKeyword()
                                    + step.getText(),
                            failure);
                }
            }
        } finally {
            open.remove(open.size() - 1);
        }
    }
}

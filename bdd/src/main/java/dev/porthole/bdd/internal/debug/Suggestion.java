package dev.porthole.bdd.internal.debug;

import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.glue.StepErrors;
import dev.porthole.bdd.internal.glue.StepFailure;
import dev.porthole.port.Problem;
import dev.porthole.shared.SuggestionFormatter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The first step that a failure's message offers in place of the one that failed. */
final class Suggestion {
    private Suggestion() {}

    /** With the failed step's table or doc string, and not masked. A step inside a flow cannot run by itself, so it gets none. */
    static Optional<String> of(NormalizedStep failed, Throwable failure, LiveScenario live) {
        if (failure instanceof StepFailure) {
            return Optional.empty();
        }
        String keyword = failed.getKeyword();
        String message = StepErrors.message(failure);
        Stream<String> offered = live.definitions().defines(failed.getText())
                ? forCandidates(failure)
                        .filter(step -> message.contains(live.secrets().mask(step)))
                : message.lines().map(String::strip);
        String attachment = StandaloneSteps.write(failed).substring((keyword + failed.getText()).length());
        return offered.filter(step -> step.startsWith(keyword))
                .map(step -> step.substring(keyword.length()))
                .filter(sentence -> live.definitions().defines(sentence) && !sentence.contains("\"...\""))
                .findFirst()
                .map(sentence -> sentence + attachment);
    }

    private static Stream<String> forCandidates(Throwable failure) {
        if (!(failure instanceof PortholeException ours)) {
            return Stream.empty();
        }
        Problem problem = ours.problem();
        return problem.get(SuggestionFormatter.DETAIL).stream()
                .flatMap(formatter -> problem.get(Problem.CANDIDATES).orElse(List.of()).stream()
                        .map(candidate -> formatter.with(candidate.query())));
    }
}

package dev.porthole.engine.internal.act;

import dev.porthole.engine.internal.Problems;
import dev.porthole.port.Problem;
import tools.jackson.databind.JsonNode;

/** Ends a step of an action that cannot go on for now. Whether that is "not ready" or a failure depends on the step. */
final class NotReadyException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    NotReadyException(Problem problem) {
        super(null, null, false, false);
        this.problem = problem;
    }

    Problem problem() {
        return problem;
    }

    /** Returns the page's answer, unless that names an obstacle. */
    static JsonNode unless(JsonNode answer) {
        if (answer.has("notReady")) {
            throw new NotReadyException(Problems.of(answer.path("notReady")));
        }
        return answer;
    }
}

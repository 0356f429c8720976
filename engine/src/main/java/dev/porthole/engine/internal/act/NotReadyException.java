package dev.porthole.engine.internal.act;

import dev.porthole.engine.internal.script.Outcome;
import dev.porthole.engine.internal.script.PageProblem;
import dev.porthole.port.Problem;
import org.jspecify.annotations.Nullable;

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
    static <T> T unless(Outcome<T> answer) {
        throwIf(answer.why());
        return ((Outcome.Done<T>) answer).value();
    }

    static void throwIf(@Nullable PageProblem obstacle) {
        if (obstacle != null) {
            throw new NotReadyException(obstacle.problem());
        }
    }
}

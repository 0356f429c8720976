package dev.porthole.engine.internal;

import dev.porthole.engine.internal.script.Outcome;
import dev.porthole.engine.internal.script.PageProblem;
import dev.porthole.port.Problem;
import org.jspecify.annotations.Nullable;

/**
 * Ends a step that cannot go on for now. The attempt is then "not ready", unless an action's input has reached the page
 * already, which makes it a failure.
 */
public final class NotReadyException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Problem problem;

    public NotReadyException(Problem problem) {
        super(null, null, false, false);
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }

    /** Returns the page's answer, unless that names an obstacle. */
    public static <T> T unless(Outcome<T> answer) {
        throwIf(answer.why());
        return ((Outcome.Done<T>) answer).value();
    }

    public static void throwIf(@Nullable PageProblem obstacle) {
        if (obstacle != null) {
            throw new NotReadyException(obstacle.problem());
        }
    }
}

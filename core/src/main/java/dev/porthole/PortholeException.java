package dev.porthole;

import dev.porthole.internal.wording.ProblemFormatter;
import dev.porthole.port.Problem;
import org.jspecify.annotations.Nullable;

/** The one exception that Porthole throws. Tell failures apart by {@link #code()}, never by their message. */
public final class PortholeException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final ErrorCode code;
    private final transient Problem problem;

    public PortholeException(Problem problem) {
        this(problem, null);
    }

    public PortholeException(Problem problem, @Nullable Throwable cause) {
        super(problem.masked(ProblemFormatter.of(problem)), cause);
        this.code = problem.code();
        this.problem = problem;
    }

    /** A failure with no more detail than its reason, a full sentence that names the cause and the fix. */
    public PortholeException(ErrorCode code, String reason) {
        this(Problem.of(code).with(Problem.REASON, reason));
    }

    public PortholeException(ErrorCode code, String reason, @Nullable Throwable cause) {
        this(Problem.of(code).with(Problem.REASON, reason), cause);
    }

    /** Returns the kind of failure. Unlike the message, it stays the same in later releases. */
    public ErrorCode code() {
        return code;
    }

    /** Returns the details of the failure. Unlike in the message, secrets are not masked in them. */
    public Problem problem() {
        return problem;
    }
}

package dev.porthole.bdd.internal.glue;

/** A failure with the file, line and step at which it happened. Its cause is always the original error. */
public final class StepFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    public StepFailure(String where, Throwable failure) {
        super(
                StepErrors.under(where, StepErrors.message(failure)),
                failure instanceof StepFailure ? failure.getCause() : failure,
                false,
                false);
    }
}

package dev.porthole.bdd.internal.glue;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What any exception from a step means to its reader. */
public final class StepErrors {
    private StepErrors() {}

    /** The message, indented under the line that says where. */
    public static String under(String where, String message) {
        return where + "\n  " + message.strip().replace("\n", "\n  ");
    }

    /** The code of the outermost of our own errors in the chain. */
    public static Optional<ErrorCode> code(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(PortholeException.class::isInstance)
                .map(ours -> ((PortholeException) ours).code())
                .findFirst();
    }

    /** Our own errors speak for themselves. For another, its type and the place that threw it help. */
    public static String message(Throwable failure) {
        String message = Objects.toString(failure.getMessage(), "");
        if (failure instanceof PortholeException || failure instanceof StepFailure) {
            return message;
        }
        Throwable cause = failure.getCause();
        if (cause != null && failure.getClass().getName().startsWith("io.cucumber.")) {
            return message(cause);
        }
        String thrower = Stream.of(failure.getStackTrace())
                .filter(frame -> !frame.getClassName().matches("(java|jdk|org\\.(junit|assertj|opentest4j))\\..*"))
                .findFirst()
                .map(frame -> "\nat " + frame)
                .orElse("");
        return (failure instanceof AssertionError ? message : failure.toString()).strip() + thrower;
    }
}

package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Attempt;
import dev.porthole.port.Deadline;
import dev.porthole.port.Problem;
import java.util.function.Supplier;

/** The one loop: it repeats an attempt that was not ready, until the deadline. */
public final class WaitLoop {
    private WaitLoop() {}

    /** The attempt does the sleeping. The last one begins after the deadline, so it sees the final state. */
    public static <R> R run(Deadline deadline, Supplier<Attempt<R>> attempts) {
        Problem seen = null;
        while (true) {
            if (Thread.currentThread().isInterrupted()) {
                throw new PortholeException(Problem.of(ErrorCode.CANCELLED));
            }
            boolean last = deadline.expired();
            Attempt<R> attempt = last && seen != null ? lastAttempt(deadline, attempts, seen) : attempts.get();
            if (attempt instanceof Attempt.Done<R> done) {
                return done.value();
            }
            seen = ((Attempt.NotReady<R>) attempt).problem();
            if (last) {
                throw new PortholeException(
                        seen.with(Problem.WAITED, deadline.timeout()).with(Problem.NOTHING_SENT, true));
            }
        }
    }

    /**
     * On a busy machine, explaining can take longer than the grace allows. The obstacle that stood at the deadline is
     * then still the cause. With no grace left to begin with, it is the page that had stopped answering.
     */
    private static <R> Attempt<R> lastAttempt(Deadline deadline, Supplier<Attempt<R>> attempts, Problem seen) {
        boolean answeredInTime = !deadline.withGrace().expired();
        try {
            return attempts.get();
        } catch (PortholeException failure) {
            if (answeredInTime && failure.code() == ErrorCode.TIMEOUT) {
                return Attempt.notReady(seen);
            }
            throw failure;
        }
    }
}

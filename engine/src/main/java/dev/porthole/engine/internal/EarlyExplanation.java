package dev.porthole.engine.internal;

import dev.porthole.engine.Interruption;
import dev.porthole.port.Deadline;
import dev.porthole.port.Problem;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * On a huge page the grace after the deadline is too short to explain a missing or ambiguous target. There it is
 * explained once before the deadline, and that explanation stands unless the last attempt gives a newer one.
 */
public final class EarlyExplanation {
    /** The last two attempts and the explanation together cost about so many searches. */
    private static final int SEARCHES = 30;

    /** Where a search is quicker than this, the grace is enough. */
    private static final Duration SLOW = Deadline.GRACE.dividedBy(10);

    private Duration searchTook = Duration.ZERO;

    /** All the attempts at a command share its deadline. */
    private @Nullable Deadline command;

    private @Nullable Problem explained;

    synchronized void searched(Duration took, boolean found) {
        searchTook = took;
        if (found) {
            explained = null;
        }
    }

    /** Returns the best explanation that this command has so far, and makes the full one if its time has come. */
    public Problem orBrief(CommandContext context, Problem brief, Supplier<Problem> full) {
        Deadline deadline = context.deadline();
        Optional<Problem> known = of(deadline)
                .filter(early -> early.code() == brief.code())
                .filter(early -> early.get(Problem.SOUGHT).equals(brief.get(Problem.SOUGHT)));
        // A target that is merely about to appear should not wait for an explanation.
        if (known.isPresent()
                || !isShortOfTime(deadline)
                || !context.hasWaited(deadline.timeout().dividedBy(5))) {
            return known.orElse(brief);
        }
        try {
            return keep(deadline, full.get());
        } catch (Interruption interruption) {
            // The target was missing when the page last answered, whatever time the explanation then took.
            keep(deadline, brief);
            throw interruption;
        }
    }

    /** Returns why the command's target was not found, if the page is slow enough for that to have been kept. */
    synchronized Optional<Problem> of(Deadline deadline) {
        return Optional.ofNullable(deadline.equals(command) ? explained : null);
    }

    private synchronized boolean isShortOfTime(Deadline deadline) {
        return searchTook.compareTo(SLOW) > 0
                && searchTook
                                .multipliedBy(SEARCHES)
                                .compareTo(deadline.withGrace().remaining())
                        > 0;
    }

    private synchronized Problem keep(Deadline deadline, Problem problem) {
        command = deadline;
        explained = problem;
        return problem;
    }
}

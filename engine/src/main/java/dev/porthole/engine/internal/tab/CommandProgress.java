package dev.porthole.engine.internal.tab;

import dev.porthole.engine.FrameId;
import dev.porthole.port.Deadline;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What the attempts at one command tell each other. They share its deadline, by which they are known. */
public final class CommandProgress {
    /**
     * An alert that only time would remove.
     *
     * @param answers how many answers its action had had from outside the page
     */
    public record ExpiringAlert(FrameId frame, String text, long answers) {}

    public static final String ANY_CHANGE = "the page to change";

    final Deadline deadline;

    /** The idle time that was skipped, which counts as waited. */
    public Duration skipped = Duration.ZERO;

    /** What the command was last seen to wait for. */
    public String waitingFor = ANY_CHANGE;

    /** Whether an action has had to wait for its document to load. */
    public boolean waitedForLoad;

    /** Whether the command has itself seen the pending work end. */
    public boolean settled;

    /** The alert that has kept a negative check from passing. */
    public @Nullable ExpiringAlert alert;

    CommandProgress(Deadline deadline) {
        this.deadline = deadline;
    }
}

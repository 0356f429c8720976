package dev.porthole.report.internal.timeline;

import dev.porthole.port.Command;
import dev.porthole.port.Element;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.interaction.Type;
import dev.porthole.report.internal.format.Media;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.WrittenStep;
import dev.porthole.shared.Mark;
import dev.porthole.shared.TakeWaits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A step as it is noted while the scenario runs. Most scenarios pass, so nothing is worded or drawn yet. */
final class StepRecord {
    /**
     * A command that the step sent.
     *
     * @param secret whether what it typed may be a password
     */
    record Sent(Command<?> command, long nanos, @Nullable Element element, boolean secret) {}

    final WrittenStep written;

    /** The step that called the flow which this one is in. */
    final @Nullable StepRecord caller;

    final long began;
    final long cursor;
    final List<Sent> sent = new ArrayList<>();
    final List<TakeWaits.Wait> waits = new ArrayList<>();
    final List<Media> attachments = new ArrayList<>();
    List<Mark> marks = List.of();
    List<String> openRequests = List.of();
    long ended;
    Status status = Status.PASSED;

    @Nullable
    Throwable error;

    @Nullable
    PageState before;

    @Nullable
    PageState after;

    StepRecord(WrittenStep written, @Nullable StepRecord caller, long began, long cursor, @Nullable PageState before) {
        this.written = written;
        this.caller = caller;
        this.began = began;
        this.ended = began;
        this.cursor = cursor;
        this.before = before;
    }

    void end(Status newStatus, @Nullable Throwable newError) {
        ended = System.nanoTime();
        status = newStatus;
        error = newError;
    }

    boolean enteredText() {
        return sent.stream().anyMatch(each -> each.command() instanceof Fill || each.command() instanceof Type);
    }

    boolean ran() {
        return status != Status.SKIPPED && status != Status.UNDEFINED;
    }
}

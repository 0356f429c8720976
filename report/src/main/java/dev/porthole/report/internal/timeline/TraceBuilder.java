package dev.porthole.report.internal.timeline;

import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Command;
import dev.porthole.port.Element;
import dev.porthole.port.Problem;
import dev.porthole.port.extraction.Conclude;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.interaction.Press;
import dev.porthole.report.internal.format.AttemptResult;
import dev.porthole.report.internal.format.Failure;
import dev.porthole.report.internal.format.Media;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.WrittenStep;
import dev.porthole.shared.Attachment;
import dev.porthole.shared.Mark;
import dev.porthole.shared.TakeWaits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The notes of one attempt, taken as it runs. Its caller lets one thread in at a time. */
public final class TraceBuilder {
    private final long started = System.currentTimeMillis();
    private final long began = System.nanoTime();
    private final boolean tracing;
    private final boolean keepsAll;
    private final TraceSessionAccess access;
    private final PageCapturer capturer;
    private final Videos videos;
    private final List<StepRecord> steps = new ArrayList<>();
    private final List<Media> attachments = new ArrayList<>();

    /** Steps that ended with no command since. The next one notes their page, which mostly saves a message. */
    private final List<StepRecord> unpictured = new ArrayList<>();

    private @Nullable StepRecord open;
    private @Nullable StepRecord caller;
    private @Nullable PageState latest;
    private long cursorBeforeCommand;

    public TraceBuilder(Settings settings, TraceSessionAccess access) {
        this.tracing = !settings.get(Settings.TRACE).equals("off");
        this.keepsAll = settings.get(Settings.TRACE).equals("on");
        this.access = access;
        this.capturer = new PageCapturer(access);
        this.videos = new Videos(access, settings.get(Settings.VIDEO));
    }

    void begin(WrittenStep written) {
        end(Status.PASSED, null);
        open = add(written, System.nanoTime(), access.cursor());
    }

    /** The steps that are added from now on are inside this one, which may be another session's. */
    void addInside(@Nullable StepRecord newCaller) {
        caller = newCaller;
    }

    /** Hands over the open step, which calls a flow. Its inner steps get the pictures. */
    @Nullable
    StepRecord suspend() {
        StepRecord suspended = open;
        open = null;
        return suspended;
    }

    public void end(Status status, @Nullable Throwable error) {
        if (open != null) {
            close(open, status, error, status == Status.FAILED);
            open = null;
        }
    }

    /** Another session goes on with the open step. It stays here only if it has done something here. */
    void leaveStep() {
        if (open != null && open.sent.isEmpty() && open.attachments.isEmpty()) {
            steps.remove(open);
            open = null;
        }
        end(Status.PASSED, null);
    }

    /** Adds a screenshot to the attempt, if its timeline is kept. */
    void attachPage(String name, Status status) {
        Optional.ofNullable(keeps(status) ? capturer.photograph() : null)
                .map(state -> state.photo)
                .ifPresent(photo -> attachments.add(Media.of(new Attachment(name, "image/jpeg", photo.jpeg()))));
    }

    long began() {
        return began;
    }

    /** In the order of the steps that {@link #finish} gives. */
    List<StepRecord> records() {
        return steps;
    }

    public void attach(Attachment attachment) {
        (open == null ? attachments : open.attachments).add(Media.of(attachment));
    }

    public void before(Command<?> command) {
        // Only a scenario that fails needs the page after its last step.
        if (!unpictured.isEmpty() && !(command instanceof Conclude) && !capturer.noteWith(command)) {
            picture(capturer.note());
        }
        videos.before(command);
        cursorBeforeCommand = access.cursor();
    }

    public void after(Command<?> command, long sentAt, @Nullable Object result, @Nullable Throwable failure) {
        if (!(command instanceof Conclude)) {
            picture(capturer.collect());
        }
        capturer.follow(command);
        List<TakeWaits.Wait> waits = tracing ? access.waitsOf(command) : List.of();
        if (open != null) {
            open.waits.addAll(waits);
        }
        if (failure == null && CommandFormatter.isIncidental(command)) {
            return;
        }
        Element element = result instanceof Acted acted
                ? acted.element()
                : problemOf(failure).flatMap(it -> it.get(Problem.ELEMENT)).orElse(null);
        // A key that failed does not tell whether it was meant for a password field.
        boolean secret = result instanceof Acted acted
                ? acted.secret()
                : problemOf(failure).flatMap(it -> it.get(Problem.SECRET)).orElse(command instanceof Press);
        var sent = new StepRecord.Sent(command, System.nanoTime() - sentAt, element, secret);
        if (open != null) {
            open.sent.add(sent);
            return;
        }
        StepRecord own = add(new WrittenStep("", CommandFormatter.of(sent), 0), sentAt, cursorBeforeCommand);
        own.sent.add(sent);
        own.waits.addAll(waits);
        // The test may expect this failure, so the screenshot waits until the test has failed too.
        close(own, failure == null ? Status.PASSED : Status.FAILED, failure, false);
    }

    /** The failure gets a step of its own here if this session is where it happened. */
    AttemptResult finish(Status status, @Nullable Throwable error, boolean failedHere) {
        long ended = System.nanoTime();
        end(status, error);
        if (status == Status.FAILED && failedHere) {
            pictureFailure(error);
        }
        attachments.addAll(videos.finish());
        boolean kept = keeps(status);
        var timeline = new Timeline(steps, began);
        if (kept) {
            if (!unpictured.isEmpty()) {
                picture(capturer.note());
            }
            access.session().ifPresent(session -> {
                // A session that has passed may go on, as an agent's does.
                var replayTab = new ReplayTab(
                        access, session, capturer.emulation(), capturer.isOffline() && status != Status.PASSED);
                timeline.fill(access, replayTab, capturer.neverEnded());
            });
        }
        Failure failure = Optional.ofNullable(error).map(Failure::of).orElse(null);
        long millis = Timeline.millis(ended - began);
        return new AttemptResult(status, started, millis, failure, timeline.steps(), timeline.pictures(), attachments);
    }

    private boolean keeps(Status status) {
        return tracing && status != Status.SKIPPED && (keepsAll || status != Status.PASSED);
    }

    boolean hasFailedSentence() {
        return steps.stream()
                .anyMatch(step ->
                        step.status == Status.FAILED && !step.written.keyword().isEmpty());
    }

    private void pictureFailure(@Nullable Throwable error) {
        if (hasFailedSentence()) {
            return;
        }
        StepRecord last = steps.isEmpty() ? null : steps.get(steps.size() - 1);
        if (last == null || last.status != Status.FAILED) {
            close(
                    add(new WrittenStep("", "The test fails", 0), System.nanoTime(), access.cursor()),
                    Status.FAILED,
                    error,
                    true);
        } else if (tracing && !keepsAll) {
            last.after = capturer.photograph();
            picture(last.after);
        }
    }

    private StepRecord add(WrittenStep written, long at, long cursor) {
        var step = new StepRecord(written, caller, at, steps.isEmpty() ? 0 : cursor, latest);
        steps.add(step);
        return step;
    }

    private void close(StepRecord step, Status status, @Nullable Throwable error, boolean photograph) {
        step.end(status, error);
        step.marks = problemOf(error)
                .flatMap(problem -> problem.get(Mark.OF_PROBLEM))
                .orElse(List.of());
        problemOf(error)
                .flatMap(problem -> problem.get(Attachment.OF_PROBLEM))
                .ifPresent(files -> files.stream().map(Media::of).forEach(step.attachments::add));
        if (tracing && step.ran() && status != Status.LOST) {
            step.openRequests = capturer.openRequests();
            unpictured.add(step);
            if (photograph || keepsAll) {
                picture(capturer.photograph());
            }
        }
    }

    private void picture(PageState state) {
        if (unpictured.isEmpty()) {
            return;
        }
        steps.subList(steps.lastIndexOf(unpictured.get(0)) + 1, steps.size()).forEach(later -> later.before = state);
        unpictured.forEach(step -> step.after = state);
        unpictured.clear();
        latest = state;
    }

    private static Optional<Problem> problemOf(@Nullable Throwable error) {
        Throwable cause = error == null || error instanceof PortholeException ? error : error.getCause();
        return cause instanceof PortholeException known ? Optional.ofNullable(known.problem()) : Optional.empty();
    }
}

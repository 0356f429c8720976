package dev.porthole.engine.internal.act;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.InputEvent;
import dev.porthole.engine.InputEvent.MouseMove;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.InputRetentionCheck;
import dev.porthole.engine.internal.LoadWait;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.PostActionWait;
import dev.porthole.engine.internal.script.ElementApi.Subject;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.internal.script.PageApi.Departure;
import dev.porthole.engine.internal.script.PageApi.GuardReport;
import dev.porthole.engine.internal.script.PageApi.Verdict;
import dev.porthole.engine.internal.tab.Budget;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Box;
import dev.porthole.port.Deadline;
import dev.porthole.port.Element;
import dev.porthole.port.Point;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.interaction.Modifier;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One attempt at an action. It knows whether input has reached the page, and so decides what an obstacle or an
 * interruption means: try again, done, failed, or unknown. Nothing else may have an action repeated.
 */
final class Action {
    /** A report can trail the browser's answer to the input that caused it. */
    private static final Duration REPORT_TIMEOUT = Duration.ofMillis(300);

    private static final Element PAGE = new Element("document", "", "html", new Box(0, 0, 0, 0));

    /** What a page that has had the input can be found to have done with it. */
    private static final Set<ErrorCode> EFFECTS =
            Set.of(ErrorCode.VALUE_REJECTED, ErrorCode.NO_EFFECT, ErrorCode.UPLOAD_REJECTED);

    private final CommandContext context;
    private final boolean unverified;
    private final TabState tab;
    private final Guards guards;
    private @Nullable Query sought;
    private @Nullable Acted acted;
    private @Nullable FrameId frame;
    private long mark = -1;
    private boolean touched;
    private boolean touchedBeforeLastInput;
    private boolean decisive;

    Action(CommandContext context) {
        this(context, false);
    }

    Action(CommandContext context, boolean unverified) {
        this.unverified = unverified;
        this.context = context;
        tab = context.tab();
        guards = new Guards(context);
    }

    Acted run(Consumer<Action> steps) {
        try {
            guards.disarmAll();
            waiving(() -> steps.accept(this));
            guards.disarmAll();
        } catch (NotReadyException notReadyException) {
            guards.disarmQuietly();
            Problem problem = placed(notReadyException.problem());
            throw touched ? new PortholeException(problem) : new NotReadyException(problem);
        } catch (PortholeException failure) {
            guards.disarmQuietly();
            throw new PortholeException(placed(failure.problem()), failure.getCause());
        } catch (Interruption interruption) {
            if (!touched) {
                throw interruption;
            }
            requireInputArrived(interruption);
        }
        if (touched) {
            PostActionWait.awaitDocuments(context, framesActedIn(), mark);
            if (guards.isUsed()) {
                tab.markGuarded();
            }
        }
        return acted == null ? new Acted(PAGE, false) : acted;
    }

    /** Runs the steps of an action whose effect is left to the checks that follow, if this is one. */
    void waiving(Runnable steps) {
        try {
            steps.run();
        } catch (NotReadyException failure) {
            if (!isWaived(failure)) {
                throw failure;
            }
            follow(page().departure());
        }
    }

    boolean isUnverified() {
        return unverified;
    }

    private boolean isWaived(NotReadyException failure) {
        return unverified && decisive && EFFECTS.contains(failure.problem().code());
    }

    private void requireInputArrived(Interruption interruption) {
        // A browser holds calls back while it waits for the next document.
        if (interruption.reason() != Interruption.Reason.DEADLINE || !isNavigating()) {
            PostActionWait.requireNatural(context, interruption);
        }
        BooleanSupplier arrived = () -> guards.pushedReport().verdict() == Verdict.HIT;
        if (decisive
                && (!guards.isUsed()
                        || (unverified && tab.dialog() != null)
                        || tab.sleepUntil(
                                arrived, context.deadline().withGrace().atMost(REPORT_TIMEOUT)))) {
            return;
        }
        String event = switch (interruption.reason()) {
            case DIALOG -> "A dialog opened";
            case CLOSED -> "The tab closed";
            default -> "The page was replaced";
        };
        throw new PortholeException(Problem.of(ErrorCode.OUTCOME_UNKNOWN)
                .with(Problem.ACTED, acted)
                .with(Problem.SOUGHT, sought)
                .with(Problem.DIALOG, tab.dialog())
                .with(Problem.REASON, event + " before the page had confirmed all of the input."));
    }

    /** Adds the target and what has been done, which the page script does not say. */
    private Problem placed(Problem problem) {
        boolean known = problem.get(Problem.SOUGHT).isPresent() || sought == null || sought.isPage();
        return problem.with(Problem.SOUGHT, known ? null : sought)
                .with(Problem.ACTED, acted)
                .with(Problem.NOTHING_SENT, !touched);
    }

    CommandContext context() {
        return context;
    }

    /** Returns the page script of the frame that gets the input. */
    PageApi page() {
        return context.page(frame());
    }

    /** The modifier of shortcuts on the browser's system, which on a Grid may not be ours. */
    Modifier primaryModifier() {
        Boolean onApple = tab.actionState().onApple;
        if (onApple == null) {
            onApple = page().isOnApple();
            tab.actionState().onApple = onApple;
        }
        return onApple ? Modifier.META : Modifier.CONTROL;
    }

    Guards guards() {
        return guards;
    }

    void seek(Query query) {
        sought = query;
    }

    /** Notes what the action is done to, unless a first step named it. */
    void actOn(FrameId where, Subject subject) {
        // A click that only led up to this may have been on a password field's label.
        if (!touched || acted == null || subject.secret()) {
            acted = new Acted(
                    context.elementsInTab(where, List.of(subject.element())).get(0), subject.secret());
        }
        actIn(where);
    }

    /** Notes that a fill sends its text key by key. */
    void typesKeyByKey() {
        if (acted != null) {
            acted = new Acted(acted.element(), acted.secret(), true, acted.kept());
        }
    }

    /** Notes what the field holds in place of a secret. */
    void kept(String text) {
        if (acted != null) {
            List<Text> kept = Stream.concat(acted.kept().stream(), Stream.of(Text.secret(text)))
                    .toList();
            acted = new Acted(acted.element(), acted.secret(), acted.keyByKey(), kept);
        }
    }

    /** Notes the frame that gets the input, which must have finished loading. */
    void actIn(FrameId where) {
        frame = where;
        if (!touched) {
            LoadWait.requireAfterSearch(context, where);
        }
    }

    /** Sends the input that does what the command asks. If the page navigates or opens a dialog on it, that is done. */
    void send(List<InputEvent> batch) {
        touch(true);
        input(batch);
    }

    /** Sends input that only leads up to that. */
    void prepare(List<InputEvent> batch) {
        touch(false);
        input(batch);
    }

    /** Sends input that changes nothing, such as a move. */
    void input(List<InputEvent> batch) {
        for (InputEvent event : batch) {
            if (event instanceof MouseMove move) {
                tab.actionState().pointer = new Point(move.x(), move.y());
            }
        }
        context.driver().input(batch, context.deadline().withGrace());
    }

    /** Notes that the page is about to be changed, after which the action is never tried again. */
    void touch(boolean isDecisive) {
        if (mark < 0) {
            InputRetentionCheck.handOver(context, frame(), false);
            mark = tab.beginAction();
        }
        tab.actionState().actionFrame = frame();
        touchedBeforeLastInput = touched;
        touched = true;
        decisive = isDecisive;
    }

    /** Notes that the guard kept the last input from the page. */
    void swallowed() {
        touched = touchedBeforeLastInput;
        decisive = false;
    }

    /** Notes that the page script now watches what this action entered. */
    void entered() {
        tab.actionState().entriesFrame = frame();
        if (unverified && touched) {
            page().releaseLatestEntry();
        }
    }

    FrameId frame() {
        return frame == null ? context.mainFrame() : frame;
    }

    /** Whether the action's frame, or one around it, has started navigating to another document since the input. */
    boolean isNavigating() {
        return mark >= 0
                && tab.read(() ->
                        framesActedIn().stream().anyMatch(each -> tab.loads().begunSince(each, mark)));
    }

    /** Takes note of a navigation that the page says it has begun, or may begin in its next task. */
    void follow(@Nullable Departure departure) {
        String url = departure == null ? null : departure.leavingFor();
        if (url == null && departure != null && departure.mayLeaveLater() && !isNavigating()) {
            url = context.page(frame(), After.TASK).departure().leavingFor();
        }
        PostActionWait.expectNavigation(context, frame(), mark, url);
    }

    /** Returns what the guard in the action's frame saw of a click or a single key. */
    GuardReport guardReport() {
        return guards.outcomeIn(frame(), this::isNavigating);
    }

    /**
     * Returns a guard's verdict on input that reached its target.
     *
     * @param unseen the message for input that the page did not see
     * @throws NotReadyException if the guard swallowed it
     */
    Verdict conclude(GuardReport report, String unseen) {
        if (report.verdict() == null) {
            throw PostActionWait.unknown(unseen);
        }
        if (report.verdict() == Verdict.LOST && report.notReady() != null) {
            throw new PortholeException(report.notReady().problem());
        }
        if (report.verdict() == Verdict.MISS) {
            swallowed();
            NotReadyException.throwIf(report.notReady());
        }
        follow(report.departure());
        return report.verdict();
    }

    /** Repeats a step, each time that the page changes, until it no longer throws {@link NotReadyException} or time runs out. */
    <T> T until(Supplier<T> step) {
        boolean reacted = false;
        while (true) {
            boolean last = context.deadline().expired();
            try {
                return step.get();
            } catch (NotReadyException notReadyException) {
                if (last || (reacted && isWaived(notReadyException))) {
                    throw notReadyException;
                }
                if (isWaived(notReadyException)) {
                    // The effect may never come, so the page gets only the time that it is known to need.
                    awaitTimers(frame(), Budget.REACTION);
                    awaitFrames(frame());
                    reacted = true;
                } else {
                    context.awaitChange(notReadyException.problem());
                }
            }
        }
    }

    /** Readies a field for text. One that is read-only gets a click first, since that is what unlocks some. */
    <T> T unlocking(Target field, Supplier<T> ready) {
        try {
            return ready.get();
        } catch (NotReadyException obstacle) {
            if (obstacle.problem().code() != ErrorCode.READ_ONLY) {
                throw obstacle;
            }
            try {
                Clicking.click(this, field, MouseGesture.PLAIN, false);
            } catch (NotReadyException unclickable) {
                throw obstacle;
            }
            return until(ready);
        }
    }

    /** Waits for the timeouts that the page set in answer to the input, if they are due within this time. */
    void awaitTimers(FrameId where, Duration within) {
        Deadline waitUntil = context.deadline().atMost(within.multipliedBy(2));
        while (!waitUntil.expired() && context.page(where).hasPendingTimers((int) within.toMillis())) {
            context.awaitChange();
        }
    }

    void awaitFrames(FrameId where) {
        context.page(where, After.FRAMES).none();
    }

    private List<FrameId> framesActedIn() {
        List<FrameId> frames = new ArrayList<>(List.of(frame()));
        context.iframesAround(frame()).forEach(iframe -> frames.add(iframe.frame()));
        return frames;
    }
}

package dev.porthole.engine.internal.script;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.porthole.port.Box;
import dev.porthole.port.Candidate;
import dev.porthole.port.Element;
import dev.porthole.port.Point;
import dev.porthole.port.Query;
import dev.porthole.shared.DomCapture;
import dev.porthole.shared.SnapshotIfIdle;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The page script's functions in one document. Each is described where the script defines it. */
public interface PageApi {
    /** A union whose variant the script names in the member {@code is}. */
    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "is")
    interface Tagged {}

    void none();

    Watch watch(boolean maySkip);

    record Watch(boolean changed, @Nullable String waitingFor, boolean canSkip) {}

    boolean isStillAnimated();

    String address();

    Optional<String> errorPage();

    Optional<String> root();

    Optional<String> keyRoot();

    Optional<String> editableRoot();

    // Finding. The name and the args are those of a call of ElementApi.

    /** Makes no search, and gives {@link Busy}, while work is pending for the purpose {@code unlessPending}. */
    Search one(
            List<Query.Step> steps,
            String purpose,
            boolean blockedToo,
            @Nullable Purpose unlessPending,
            String name,
            Object args);

    Search all(List<Query.Step> steps, String purpose, boolean blockedToo, String name, Object args);

    Optional<Match> on(String handle, String name, Object args);

    Optional<Match> onRoot(String name, Object args);

    sealed interface Search extends Tagged {}

    record Match(String handle, @Nullable JsonNode value) implements Search {}

    record Busy(Pending work) implements Search {}

    record Several(int step, List<String> handles) implements Search {}

    record IntoFrame(int step, String handle) implements Search {}

    record NoMatch(int step, List<String> frames, boolean passedOver) implements Search {}

    NearMisses nearMisses(List<Query.Step> steps, String purpose);

    record NearMisses(
            List<Near> candidates,
            int matches,
            List<String> choices,
            @Nullable Element modal) {}

    List<Near> rivals(List<String> handles);

    record Near(Element element, List<Query.Step> steps, Candidate.Why why, double distance) {}

    boolean beginSearch(List<Query.Step> steps, String purpose);

    UndrawnRows undrawnRows(List<Query.Step> steps, String purpose);

    /** Whether a virtual list has more rows than it draws, and whether a search has been through them. */
    enum UndrawnRows {
        NONE,
        SEARCHED,
        UNSEEN
    }

    // Reading.

    long actionBeganAt();

    DomCapture captureDom(String since);

    Optional<SnapshotIfIdle.Sight> glance(int depth, boolean refs);

    Viewport viewport();

    record Viewport(Box shown, Box page, double scale) {}

    // Guarding input, and waiting for the page's response to it.

    record Guard(long token, long lifetime) {}

    Optional<GuardReport> disarm(long token);

    /**
     * What a guard saw. The script also sends these unasked, with the token.
     *
     * @param complete null until the input has ended, then whether nothing is left to ask
     */
    record GuardReport(
            @Nullable Long token,
            @Nullable Verdict verdict,
            @Nullable PageProblem notReady,
            @Nullable Boolean complete,
            @Nullable Departure departure) {}

    enum Verdict {
        HIT,
        MISS,
        SLIPPED,
        LOST
    }

    Departure departure();

    record Departure(@Nullable String leavingFor, boolean mayLeaveLater) {}

    boolean hasPendingTimers(int within);

    Pending pendingWork(Purpose purpose);

    /** What the work is waited for. */
    enum Purpose {
        FIRST_ACTION,
        LATER_ACTION,
        VERDICT,
        END_OF_TEST
    }

    record Pending(boolean tracked, long begun, List<String> requests, List<String> overdue, List<String> others) {}

    IdleTime idleTime();

    record IdleTime(
            boolean busy,
            boolean needsRealTime,
            boolean hasShortTimer,
            @Nullable Long untilShortAnimationEnds,
            @Nullable Long untilNext) {}

    long skip(long millis, boolean movesClock, long left, long skipped);

    Expiry expiry();

    record Expiry(boolean onlyLongWorkLeft, long answers) {}

    boolean isWhereActionBegan();

    int downloadsSinceAction();

    Optional<Long> leadTo(String time);

    boolean setLead(long millis);

    boolean passTime(long millis);

    boolean isPassingTime();

    Optional<Double> millisSinceScroll();

    /** A control has its new state. {@code pending} says that timers may still change it. */
    record Kept(boolean pending, @Nullable Departure departure) {}

    Entries reviewEntries(boolean judge, boolean stalled);

    Entries handOverEntries(boolean leave);

    Entries concludeEntries();

    Entries beginScript();

    Entries endScript();

    void releaseLatestEntry();

    record Entries(boolean watching, boolean pending) {}

    // The later steps of the actions that ElementApi begins.

    MouseStart beginAtViewport();

    record MouseStart(int width, int height, boolean inHtml5Drag) {}

    boolean focusHasMoved();

    boolean isOnApple();

    Outcome<Kept> typingOutcome(String text);

    void expectPaste(@Nullable Object copy, boolean plain, long lifetime);

    void answerClipboardReads(Object contents);

    Optional<Progress> resumeFill(int strokes, boolean paced, boolean wait);

    /** How many of a fill's strokes the field has had, and what it needs before the rest. */
    record Progress(int taken, Next next) {}

    enum Next {
        KEYS,
        /** The End key. */
        END,
        ERASE,
        DONE
    }

    boolean preloadText(int length);

    void commitValue(Guard order);

    ReadBack fillOutcome(Guard order);

    Optional<ReadBack> fillOutcomeIfTaken(Guard order, int strokes);

    /** {@code conclusive} says that typing key by key would not help. */
    record ReadBack(
            @Nullable PageProblem notReady,
            boolean pending,
            boolean conclusive,
            @Nullable String kept,
            @Nullable Departure departure) {}

    Outcome<Kept> widgetOutcome();

    Outcome<Kept> toggleOutcome();

    void commitChoices(Guard order);

    Outcome<SelectStep> nextStepFor(String choice, boolean wanted);

    sealed interface SelectStep extends Tagged {}

    record OpenList(String handle) implements SelectStep {}

    record SearchList(String handle) implements SelectStep {}

    record ClickOption(String handle, boolean extend) implements SelectStep {}

    record DeleteTag(String handle) implements SelectStep {}

    record KeepText() implements SelectStep {}

    record LookAgain() implements SelectStep {}

    record NoStep() implements SelectStep {}

    void stepDone(String done);

    Outcome<Kept> searchOutcome();

    Outcome<Kept> choiceOutcome();

    List<String> surplusChoices();

    boolean isListLeftOpen();

    MoveReaction reactionToMove();

    record MoveReaction(MoveState state, boolean inHtml5Drag) {}

    /** What a page has done with a drag's last move. */
    enum MoveState {
        /** It has had a frame since, and has begun no work. */
        DRAWN,
        /** It has no work left, but may not have drawn its result. */
        UNDRAWN,
        /** It has a timer, an animation or other work under way. */
        BUSY
    }

    DragEffect dragOutcome();

    record DragEffect(
            boolean dropped,
            boolean moved,
            boolean redrawn,
            boolean changed,
            @Nullable String refusal) {}

    void endDrag();

    Outcome<Kept> uploadOutcome();

    // Procedures, which choose each input by what the last one did.

    Outcome<Move> nextMove();

    void abandonProcedure();

    sealed interface Move extends Tagged {}

    record PressKeys(List<String> keys) implements Move {}

    record EnterText(String text) implements Move {}

    record ClickOn(String handle, @Nullable Point offset) implements Move {}

    record TakeHold(String handle, @Nullable Point offset) implements Move {}

    /** {@code by} is measured from where the button went down. */
    record MoveHeld(Point by) implements Move {}

    record LetGo() implements Move {}

    record AwaitFrames() implements Move {}

    record AwaitChange() implements Move {}

    record Finished(@Nullable String handle) implements Move {}
}

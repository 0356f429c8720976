package dev.porthole.engine.internal;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.EngineCall;
import dev.porthole.engine.EngineScript;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.PageDriver;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.script.Call;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.internal.script.PageApi.Match;
import dev.porthole.engine.internal.script.Reply;
import dev.porthole.engine.internal.tab.CommandProgress;
import dev.porthole.engine.internal.tab.PendingDomCapture;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Box;
import dev.porthole.port.Deadline;
import dev.porthole.port.Element;
import dev.porthole.port.Point;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.shared.Linker;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One attempt at a command on one tab, and its calls into the page. */
public final class CommandContext {
    /** What a call lets the page do first. */
    public enum After {
        NOTHING,
        /** The tasks that are queued. */
        TASK,
        /** The frame that shows its changes, if it has made any. */
        FRAME,
        /** One frame, and another unless the page is then at rest. */
        REST,
        /** One whole frame. */
        FRAMES,
        /** One whole frame, or less if the page begins work in it. */
        SETTLING,
        /** The frame that shows its answer to the last action, unless that is drawn or more is to come. */
        ANSWER
    }

    private static final Map<String, String> LINKED_HOOKS = new ConcurrentHashMap<>();

    private final PageDriver driver;
    private final TabState tab;
    private final Deadline deadline;
    private final boolean lastAttempt;
    private final Set<FrameId> visited = new LinkedHashSet<>();
    private final Map<FrameId, PageElement> owners = new HashMap<>();
    private final Set<FrameId> scopes = new LinkedHashSet<>();
    private final List<Runnable> onSuccess = new ArrayList<>();
    private final LoadWait loadWait = new LoadWait(this);
    private final ChangeWait changeWait;
    private boolean stale;
    private Set<Call.Note> notes = Set.of();
    private boolean sawVirtualList;
    private @Nullable FrameId withoutEntries;
    private @Nullable FrameId withWholeEntries;

    public CommandContext(PageDriver driver, TabState tab, Deadline deadline) {
        this.driver = driver;
        this.tab = tab;
        this.deadline = deadline;
        lastAttempt = deadline.expired();
        changeWait = new ChangeWait(this, tab);
    }

    public PageDriver driver() {
        return driver;
    }

    public TabState tab() {
        return tab;
    }

    public Deadline deadline() {
        return deadline;
    }

    /** Whether no attempt follows this one, so that a failure is worth explaining in full. */
    public boolean lastAttempt() {
        return lastAttempt;
    }

    /** Whether the command has taken this long, with the time that it skipped, and still has time left. */
    public boolean hasWaited(Duration time) {
        return !deadline.expired()
                && deadline.timeout()
                                .minus(deadline.remaining())
                                .plus(progress().skipped)
                                .compareTo(time)
                        >= 0;
    }

    public CommandProgress progress() {
        return tab.progressOf(deadline);
    }

    LoadWait loadWait() {
        return loadWait;
    }

    void onSuccess(Runnable task) {
        onSuccess.add(task);
    }

    void succeeded() {
        onSuccess.forEach(Runnable::run);
    }

    /** Returns the frames that have a document, the main frame first. */
    public List<FrameId> liveFrames() {
        FrameId main = mainFrame();
        return tab.read(() -> Stream.concat(
                        Stream.of(main),
                        tab.loads().frames().stream()
                                .filter(frame ->
                                        !frame.equals(main) && tab.loads().isLive(frame)))
                .toList());
    }

    public FrameId mainFrame() {
        return driver.mainFrame();
    }

    /** Returns the page script of a frame's document. */
    public PageApi page(FrameId frame) {
        return page(frame, After.NOTHING);
    }

    public PageApi page(FrameId frame, After after) {
        return Call.proxy(
                PageApi.class, call -> call.read(send(frame, call, after).value()));
    }

    /** Asks a frame's page script, and gives empty if its document is gone. */
    public <T> Optional<T> unlessNavigated(FrameId frame, After after, Function<PageApi, T> question) {
        try {
            return Optional.of(question.apply(page(frame, after)));
        } catch (Interruption interruption) {
            if (interruption.reason() != Interruption.Reason.NAVIGATED) {
                throw interruption;
            }
            return Optional.empty();
        }
    }

    private Reply.Done send(FrameId frame, Call<?> call, After after) {
        visited.add(frame);
        PendingDomCapture order = frame.equals(mainFrame()) ? tab.actionState().pendingCapture() : null;
        String request =
                call.request(tab.actionState().refsUsed(), order == null ? null : order.since(), after.name(), notes);
        String text = driver.call(frame, new EngineCall(call.name(), request, false), deadline.withGrace());
        if (text.isEmpty()) {
            text = driver.call(frame, new EngineCall(call.name(), request, true), deadline.withGrace());
        }
        Reply reply = call.reply(text);
        if (reply instanceof Reply.Gone) {
            throw new Interruption(Interruption.Reason.NAVIGATED);
        }
        if (reply instanceof Reply.Failed failed) {
            throw call.failure(failed.error());
        }
        if (order != null) {
            order.deliver(reply.capture());
        }
        if (reply instanceof Reply.Refused refused) {
            throw new PortholeException(refused.why().problem());
        }
        if (!(reply instanceof Reply.Done done)) {
            return send(frame, call, after);
        }
        tab.actionState().usedRefsUpTo(done.refs());
        withoutEntries = done.noEntries() ? frame : null;
        withWholeEntries = Boolean.TRUE.equals(done.hasWholeEntries()) ? frame : null;
        sawVirtualList |= Boolean.TRUE.equals(done.hasVirtualList());
        return done;
    }

    /** Runs a look that only reads, and has each of its calls also tell these things of its document. */
    public <T> T noting(Set<Call.Note> wanted, Supplier<T> look) {
        notes = wanted;
        try {
            return look.get();
        } finally {
            notes = Set.of();
        }
    }

    /** Whether {@link #noting} has met one in this attempt. */
    public boolean sawVirtualList() {
        return sawVirtualList;
    }

    /** Runs a function that is no part of the page script, as {@link PageDriver#runScript} does. */
    public String runScript(FrameId frame, boolean isolated, String function) {
        return driver.runScript(frame, isolated, function, null, deadline.withGrace());
    }

    /** Starts a module that must run in the page's own world, because it watches the page's own calls. */
    public void installHooks(FrameId frame, String module) {
        String linked = LINKED_HOOKS.computeIfAbsent(module, path -> Linker.link(EngineScript.class, path));
        runScript(frame, false, "() => " + linked + ".start()");
    }

    /** Whether the last call was to this frame, and found it watching no {@link InputRetentionCheck}. */
    boolean foundNoEntriesIn(FrameId frame) {
        return frame.equals(withoutEntries);
    }

    /** Whether the last call was to this frame, and {@link #noting} found that it has kept all its entries. */
    boolean foundWholeEntriesIn(@Nullable FrameId frame) {
        return frame != null && frame.equals(withWholeEntries);
    }

    /** Calls an element function on an element that was found before. */
    public <T> T call(PageElement element, Call<T> call) {
        return call(element, call, After.NOTHING);
    }

    public <T> T call(PageElement element, Call<T> call, After after) {
        Optional<Match> match = page(element.frame(), after).on(element.handle(), call.name(), call.args());
        return call.read(match.orElseThrow(() -> new Interruption(Interruption.Reason.NAVIGATED))
                .value());
    }

    /** Calls an element function on a document's root element, which is missing for an instant while it loads. */
    public <T> Optional<T> callOnRoot(FrameId frame, Call<T> call) {
        return page(frame).onRoot(call.name(), call.args()).map(root -> call.read(root.value()));
    }

    /** Finds the query's one element, and calls an element function on it. Gives Found, Missing or Ambiguous. */
    public <T> Lookup<T> one(Query query, String purpose, Call<T> call) {
        return new FrameWalk<>(this, query, purpose, call, false).run();
    }

    /** Calls a list function on the query's elements in each frame that has some. Gives FoundAll in place of Found. */
    public <T> Lookup<T> all(Query query, String purpose, Call<T> call) {
        return new FrameWalk<>(this, query, purpose, call, true).run();
    }

    /** Returns the frame that an iframe element shows. */
    public Optional<FrameId> childFrame(FrameId parent, String handle) {
        PageElement iframe = new PageElement(parent, handle);
        Optional<FrameId> child = driver.childFrame(iframe, deadline.withGrace());
        child.ifPresent(frame -> owners.put(frame, iframe));
        return child;
    }

    /** As {@link #childFrame}, for a frame that the target names, rather than one that is merely searched. */
    public Optional<FrameId> namedFrame(FrameId parent, String handle) {
        Optional<FrameId> child = childFrame(parent, handle);
        child.ifPresent(scopes::add);
        return child;
    }

    /** Returns why a frame that the target names shows the browser's error page. */
    public Optional<Problem> failureOfNamedFrame() {
        return scopes.stream().flatMap(frame -> failureOf(frame).stream()).findFirst();
    }

    private Optional<Problem> failureOf(FrameId frame) {
        // Firefox tells of a frame's error page as of any other document.
        return Optional.ofNullable(tab.read(() -> tab.loads().failure(frame)))
                .or(() -> page(frame)
                        .errorPage()
                        .map(url -> Problem.of(ErrorCode.NAVIGATION_FAILED)
                                .with(Problem.URL, url)
                                .with(Problem.REASON, "The frame shows the browser's error page.")));
    }

    /** Returns the iframe elements around a frame that this attempt has entered, innermost first. */
    public List<PageElement> iframesAround(FrameId frame) {
        List<PageElement> iframes = new ArrayList<>();
        for (PageElement owner = owners.get(frame); owner != null; owner = owners.get(owner.frame())) {
            iframes.add(owner);
        }
        return iframes;
    }

    /** Returns where boxes of a frame's viewport are drawn in the tab's. It costs no call for the main frame. */
    public List<Box> inTab(FrameId frame, List<Box> boxes) {
        List<PageElement> iframes = iframesAround(frame);
        if (iframes.isEmpty() || boxes.isEmpty()) {
            return boxes;
        }
        List<Point> corners = new ArrayList<>();
        for (Box box : boxes) {
            for (int corner = 0; corner < 4; corner++) {
                corners.add(new Point(
                        box.x() + (corner % 2 == 0 ? 0 : box.width()), box.y() + (corner < 2 ? 0 : box.height())));
            }
        }
        for (PageElement iframe : iframes) {
            corners = call(iframe, ELEMENT.projectPoints(corners));
        }
        List<Box> projected = new ArrayList<>();
        for (int i = 0; i < corners.size(); i += 4) {
            List<Point> four = corners.subList(i, i + 4);
            DoubleSummaryStatistics x = four.stream().mapToDouble(Point::x).summaryStatistics();
            DoubleSummaryStatistics y = four.stream().mapToDouble(Point::y).summaryStatistics();
            projected.add(new Box(x.getMin(), y.getMin(), x.getMax() - x.getMin(), y.getMax() - y.getMin()));
        }
        return projected;
    }

    /** Returns elements of a frame with their boxes in the tab's viewport. */
    public List<Element> elementsInTab(FrameId frame, List<Element> elements) {
        Iterator<Box> boxes =
                inTab(frame, elements.stream().map(Element::box).toList()).iterator();
        return elements.stream()
                .map(each -> new Element(each.role(), each.name(), each.tag(), boxes.next()))
                .toList();
    }

    /** Returns steps in a frame's document as a query of the tab, with a step for each frame on the way. */
    public Query queryInTab(FrameId frame, List<Query.Step> steps) {
        Query query = new Query(steps);
        for (PageElement iframe : iframesAround(frame)) {
            query = new Query(call(iframe, ELEMENT.query())).then(query);
        }
        return query;
    }

    /** Has the attempt made again at once, even after the deadline, because what it saw is out of date. */
    void markStale() {
        stale = true;
    }

    boolean isStale() {
        return stale;
    }

    /** Returns the frames that this attempt has called. */
    List<FrameId> visited() {
        return List.copyOf(visited);
    }

    /**
     * Sleeps until a frame that was looked at changes, the tab does, a short poll ends, or the deadline passes. If the
     * page is only waiting for time to pass, that time is skipped instead.
     */
    public void awaitChange() {
        changeWait.await();
    }

    /** As {@link #awaitChange()}, after a look that met this obstacle. An animation of the target is waited out. */
    public void awaitChange(Problem obstacle) {
        if (obstacle.code() == ErrorCode.MOVING) {
            changeWait.awaitAnimations();
        } else {
            changeWait.await();
        }
    }
}

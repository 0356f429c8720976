package dev.porthole.engine.internal.tab;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.Interruption.Reason;
import dev.porthole.engine.TabMonitor.Arrival;
import dev.porthole.engine.internal.script.PageApi.GuardReport;
import dev.porthole.engine.shared.Json;
import dev.porthole.engine.shared.JsonMappers;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.Problem;
import dev.porthole.port.Trait;
import dev.porthole.port.dialog.Dialog;
import dev.porthole.port.navigation.Readiness;
import dev.porthole.port.network.UrlPattern;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** One tab's state under one lock. Every change wakes those who wait. */
public final class TabState {
    private static final int MOST_READS = 50;

    private final Supplier<FrameId> mainFrame;
    private final Requests requests;
    private final FrameLoadStates frameLoadStates;
    private final TabActionState tabActionState = new TabActionState();
    private final TabClipboard clipboard = new TabClipboard();
    private final PageReports reports = new PageReports();
    private final WaitLog waits = new WaitLog();
    private final List<Command<?>> reads = new ArrayList<>();
    private @Nullable CommandProgress progress;
    private long actionMark;
    private @Nullable Dialog dialog;
    private @Nullable Reason ended;
    private long endedAt;
    private String whyDisconnected = "The connection to the browser is lost.";
    private long changes;
    private long token;
    private @Nullable GuardReport verdict;
    private @Nullable Deadline settledAt = Deadline.after(Duration.ZERO);
    private @Nullable Long begunWhenSettled;
    private boolean guarded;
    private CompletableFuture<GuardReport> completion = new CompletableFuture<>();

    public TabState(Supplier<FrameId> mainFrame, List<UrlPattern> ignored) {
        this.mainFrame = mainFrame;
        requests = new Requests(ignored);
        frameLoadStates = new FrameLoadStates(requests::forget);
    }

    public FrameId mainFrame() {
        return mainFrame.get();
    }

    /** Use it only inside {@link #change}, {@link #read} or {@link #sleepUntil}. */
    public FrameLoadStates loads() {
        return frameLoadStates;
    }

    /** Use it only inside {@link #change}, {@link #read} or {@link #sleepUntil}. */
    public Requests requests() {
        return requests;
    }

    public synchronized long requestCount() {
        return requests.count();
    }

    public WaitLog waits() {
        return waits;
    }

    /** Returns what the earlier attempts at the command with this deadline have left. */
    public synchronized CommandProgress progressOf(Deadline deadline) {
        if (progress == null || !progress.deadline.equals(deadline)) {
            progress = new CommandProgress(deadline);
        }
        return progress;
    }

    /** Notes a command that has succeeded, and so may have shown the test something. */
    public synchronized void noteRead(Command<?> command) {
        if (!(command instanceof Trait.Action) && !reads.contains(command)) {
            reads.add(command);
            if (reads.size() > MOST_READS) {
                reads.remove(0);
            }
        }
    }

    public synchronized List<Command<?>> readsSinceAction() {
        return List.copyOf(reads);
    }

    /** Whether a navigation since the last action has ended without a document, as it does for a download. */
    public synchronized boolean hasAbortedNavigation() {
        return frameLoadStates.frames().stream().anyMatch(frame -> frameLoadStates.abortedSince(frame, actionMark));
    }

    public TabActionState actionState() {
        return tabActionState;
    }

    public TabClipboard clipboard() {
        return clipboard;
    }

    public PageReports reports() {
        return reports;
    }

    public synchronized void change(Runnable change) {
        change.run();
        changes++;
        notifyAll();
    }

    /** Makes a change that no wait can be waiting for. */
    public synchronized void quietly(Runnable change) {
        change.run();
    }

    public synchronized <T extends @Nullable Object> T read(Supplier<T> reading) {
        return reading.get();
    }

    /** Grows with every change. */
    public synchronized long changes() {
        return changes;
    }

    public void setDialog(@Nullable Dialog opened) {
        change(() -> dialog = opened);
    }

    public synchronized @Nullable Dialog dialog() {
        return dialog;
    }

    public void end(Reason reason) {
        change(() -> {
            if (ended == null || ended == Reason.CRASHED) {
                ended = reason;
                endedAt = frameLoadStates.mark();
                dialog = null;
            }
        });
    }

    public synchronized void disconnect(String reason) {
        if (ended != Reason.DISCONNECTED) {
            whyDisconnected = reason;
        }
        end(Reason.DISCONNECTED);
    }

    public void reconnect() {
        change(() -> {
            if (ended == Reason.DISCONNECTED) {
                ended = null;
            }
        });
    }

    public void reported(String payload) {
        JsonNode report;
        GuardReport guard;
        try {
            report = Json.MAPPER.readTree(payload);
            guard = report.has("token") ? JsonMappers.bind(Json.MAPPER, report, GuardReport.class) : null;
            reports.reported(report);
        } catch (JacksonException notOurs) {
            return;
        }
        if (report.has("clipboard")) {
            clipboard.reported(report);
        }
        change(() -> {
            if (guard != null && Long.valueOf(token).equals(guard.token())) {
                verdict = guard;
                if (Boolean.TRUE.equals(guard.complete())) {
                    completion.complete(guard);
                }
            }
        });
    }

    public synchronized CompletableFuture<?> nextCompletion() {
        completion = new CompletableFuture<>();
        return completion;
    }

    /** Returns a number for a guard, whose reports {@link #verdict} then gives. */
    public synchronized long newToken() {
        verdict = null;
        return ++token;
    }

    public synchronized @Nullable GuardReport verdict(long of) {
        return of == token ? verdict : null;
    }

    /** Starts a new action, and returns a mark for the navigations that follow. */
    public synchronized long beginAction() {
        requests.beginAction();
        reads.clear();
        actionMark = frameLoadStates.mark();
        reports.beginAction();
        settledAt = null;
        guarded = false;
        return frameLoadStates.mark();
    }

    /** As {@link #beginAction}, but what an unfinished action began still counts. */
    public synchronized long continueAction() {
        if (isSettled()) {
            return beginAction();
        }
        settledAt = null;
        guarded = false;
        return frameLoadStates.mark();
    }

    /** Notes that the page script armed a guard for the last action, and so has watched the page since. */
    public synchronized void markGuarded() {
        guarded = true;
    }

    public synchronized boolean wasGuarded() {
        return guarded;
    }

    /** Whether the last action's work has been seen to end. */
    public synchronized boolean isSettled() {
        return settledAt != null && settledAt.expired();
    }

    /** Notes that the last action's work counts as ended once this time has passed. */
    public synchronized void markSettledIn(Duration time) {
        settledAt = Deadline.after(time);
        begunWhenSettled = null;
    }

    /** Notes that the work has ended, and how much the page had begun in all; null if it was given up on. */
    public synchronized void markSettled(@Nullable Long begun) {
        markSettledIn(Duration.ZERO);
        begunWhenSettled = begun;
    }

    /** Returns how much work the page had begun when the tab settled, or null if that is not known. */
    public synchronized @Nullable Long begunWhenSettled() {
        return isSettled() ? begunWhenSettled : null;
    }

    /** Notes that there is new work, such as a document's load. */
    public synchronized void unsettle() {
        settledAt = null;
    }

    /** Waits for a parsed document's load event. A request that is slow to end does not hold that up for long. */
    public synchronized void awaitLoadEvent(FrameId frame, Deadline deadline) {
        BooleanSupplier loaded = () -> obstacle() != null || frameLoadStates.rests(frame, Readiness.LOADED);
        if (!sleepUntil(loaded, deadline.atMost(Budget.LOAD_EVENT)) && !requests.hasAnyOlderThan(Budget.RESOURCE)) {
            sleepUntil(loaded, deadline.atMost(Budget.CODE));
        }
    }

    /** Returns what keeps the tab from answering, or null. */
    public synchronized @Nullable Reason obstacle() {
        if (ended == Reason.CRASHED && frameLoadStates.committedSince(mainFrame(), endedAt)) {
            ended = null;
        }
        return ended == null && dialog != null ? Reason.DIALOG : ended;
    }

    public synchronized void requireUsable() {
        Reason reason = obstacle();
        if (reason != null) {
            throw failureOf(reason);
        }
    }

    public synchronized PortholeException failureOf(Reason reason) {
        return switch (reason) {
            case DIALOG ->
                new PortholeException(Problem.of(ErrorCode.DIALOG_OPEN).with(Problem.DIALOG, dialog));
            case CLOSED -> new PortholeException(ErrorCode.NO_SUCH_TAB, "The tab is closed.");
            case CRASHED ->
                new PortholeException(
                        ErrorCode.TAB_CRASHED,
                        "The tab crashed: its renderer ran out of memory or was killed. Open a new tab.");
            case DISCONNECTED -> new PortholeException(ErrorCode.DISCONNECTED, whyDisconnected);
            case NAVIGATED -> new PortholeException(ErrorCode.TIMEOUT, "The page did not stop navigating.");
            case DEADLINE ->
                new PortholeException(
                        ErrorCode.TIMEOUT, "The page did not answer in time. A script of its own may be running.");
        };
    }

    /** Sleeps until the condition holds, and returns true; or false at the deadline. */
    public synchronized boolean sleepUntil(BooleanSupplier condition, Deadline deadline) {
        while (!condition.getAsBoolean()) {
            if (deadline.expired()) {
                return false;
            }
            try {
                TimeUnit.NANOSECONDS.timedWait(this, deadline.remaining().toNanos());
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new PortholeException(ErrorCode.CANCELLED, "The command was cancelled.", e);
            }
        }
        return true;
    }

    public <T> T await(CompletableFuture<T> answer, Deadline deadline) {
        CompletableFuture<T> unused = answer.whenComplete((value, failure) -> quietly(this::notifyAll));
        Reason reason = read(() -> {
            sleepUntil(() -> answer.isDone() || obstacle() != null, deadline);
            return obstacle();
        });
        // A lost connection also ends its open calls, and that is no answer.
        if (!answer.isDone() || reason == Reason.DISCONNECTED) {
            throw new Interruption(reason == null ? Reason.DEADLINE : reason);
        }
        try {
            return answer.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    public synchronized Arrival awaitNavigation(FrameId frame, long mark, Readiness until, Deadline deadline) {
        boolean recovering = obstacle() == Reason.CRASHED;
        BooleanSupplier stopped = () -> obstacle() != null && !(recovering && obstacle() == Reason.CRASHED);
        sleepUntil(() -> stopped.getAsBoolean() || frameLoadStates.arrival(frame, mark, until) != null, deadline);
        if (dialog != null) {
            return Arrival.DIALOG;
        }
        if (stopped.getAsBoolean()) {
            requireUsable();
        }
        Arrival arrival = frameLoadStates.arrival(frame, mark, until);
        if (arrival != null) {
            return arrival;
        }
        String pending = frameLoadStates.pendingUrl(frame);
        boolean committed = pending == null && frameLoadStates.committedSince(frame, mark);
        throw new PortholeException(Problem.of(ErrorCode.TIMEOUT)
                .with(Problem.URL, pending == null || pending.isEmpty() ? null : pending)
                .with(Problem.OPEN_REQUESTS, committed ? requests.unanswered() : null)
                .with(Problem.REASON, committed ? "The page did not finish loading." : "The server did not answer."));
    }
}

package dev.porthole.engine;

import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.internal.tab.Requests;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.engine.internal.tab.WaitLog;
import dev.porthole.port.Deadline;
import dev.porthole.port.dialog.Dialog;
import dev.porthole.port.navigation.Readiness;
import dev.porthole.port.network.UrlPattern;
import dev.porthole.shared.NotApi;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What is going on in one tab. A driver feeds it, in the order in which the browser tells, and everything that waits
 * sleeps on it. The feeding methods never block, so they can be called on the thread that reads events.
 */
public final class TabMonitor {
    /** How a navigation ended, short of failing. */
    public enum Arrival {
        NEW_DOCUMENT,
        SAME_DOCUMENT,
        /** The old document stays: a download, an answer with no content, or a stop. */
        ABORTED,
        /** A dialog opened. */
        DIALOG
    }

    private final TabState state;
    private volatile BiConsumer<String, JsonNode> subscriber = (method, event) -> {};

    /** @param mainFrame gives the id of the tab's main frame; it is asked only by waits, never by the feed */
    public TabMonitor(Supplier<FrameId> mainFrame, Settings settings) {
        state = new TabState(
                mainFrame,
                settings.get(Settings.IGNORE_REQUESTS).stream()
                        .map(UrlPattern::new)
                        .toList());
    }

    TabState state() {
        return state;
    }

    /**
     * A frame has begun to fetch another document. Tell of it as early as the browser does, and again if it does again.
     * One of committed, failed, aborted, same-document or detached must follow.
     *
     * @param url empty if it is not known, as for a step through history
     */
    public void navigationRequested(FrameId frame, String url) {
        state.change(() -> state.loads().requested(frame, url));
    }

    /** A frame has a new document, which is not the browser's error page. */
    public void navigationCommitted(FrameId frame) {
        state.change(() -> {
            state.loads().committed(frame);
            state.unsettle();
        });
    }

    /** The frame's document has come this far. Tell {@code LOADED} also when it stops loading or is restored whole. */
    public void documentReached(FrameId frame, Readiness readiness) {
        state.change(() -> state.loads().reached(frame, readiness));
    }

    /** No response came. Element commands on a main frame fail with this until it commits another document. */
    public void navigationFailed(FrameId frame, String url, String reason) {
        state.change(() -> state.loads().failed(frame, url, reason));
    }

    /** The navigation ended with the old document in place, and no other has taken over from it. */
    public void navigationAborted(FrameId frame) {
        state.change(() -> state.loads().aborted(frame));
    }

    /** The driver kept the frame from an origin that its session forbids. The old document stays, and can be used. */
    public void navigationRefused(FrameId frame, String url, String reason) {
        state.change(() -> state.loads().refused(frame, url, reason));
    }

    /** The address changed and the document stayed. */
    public void sameDocumentNavigation(FrameId frame, String url) {
        state.change(() -> state.loads().stayed(frame, url));
    }

    public void frameDetached(FrameId frame) {
        state.change(() -> state.loads().forget(frame));
    }

    public void dialogOpened(Dialog dialog) {
        state.setDialog(dialog);
    }

    public void dialogClosed() {
        state.setDialog(null);
    }

    /**
     * A frame has begun a request. Leave out what is a stream by its type: WebSocket, EventSource, media.
     *
     * @param id stays the same through redirects
     * @param script whether it fetches a script
     */
    public void requestStarted(FrameId frame, String id, String method, String url, boolean script) {
        requestStarted(frame, id, method, url, script ? "script" : "fetch");
    }

    /**
     * As above, for a driver that knows what the request is for.
     *
     * @param type as in {@link dev.porthole.port.Event.Request}
     */
    @NotApi
    public void requestStarted(FrameId frame, String id, String method, String url, String type) {
        state.quietly(() -> state.requests().started(frame, id, method, url, Requests.Kind.of(type)));
    }

    /** The response's headers have come. */
    @NotApi
    public void requestAnswered(String id) {
        state.quietly(() -> state.requests().answered(id));
    }

    /** For a tab that goes on to another session, whose failures must not quote what the page told this one. */
    @NotApi
    public void forgetReports() {
        state.reports().clear();
    }

    /** The request finished or failed, or its response shows it to be a stream ({@code text/event-stream}). */
    public void requestFinished(String id) {
        state.change(() -> state.requests().finished(id));
    }

    /** The page script called {@link EngineScript#BINDING}. What it cannot read is ignored. */
    public void reported(String payload) {
        state.reported(payload);
    }

    /** Any DevTools event of the tab, from a driver that has them. Only {@link RecorderCommands} listens. */
    @NotApi
    public void devToolsEvent(String method, JsonNode event) {
        subscriber.accept(method, event);
    }

    void subscribe(BiConsumer<String, JsonNode> listener) {
        subscriber = listener;
    }

    /** The renderer died. The tab works again once its main frame commits a document. */
    public void crashed() {
        state.end(Interruption.Reason.CRASHED);
    }

    public void closed() {
        state.end(Interruption.Reason.CLOSED);
    }

    /** The connection to the browser is lost. */
    public void disconnected() {
        state.end(Interruption.Reason.DISCONNECTED);
    }

    /** The connection to the browser is lost, and this sentence says why. */
    public void disconnected(String reason) {
        state.disconnect(reason);
    }

    /** The tab can be reached again. */
    @NotApi
    public void reconnected() {
        state.reconnect();
    }

    public Optional<Dialog> dialog() {
        return Optional.ofNullable(state.dialog());
    }

    /** Throws the failure that a command gets in a tab that has a dialog open, has crashed, or is gone. */
    public void requireUsable() {
        state.requireUsable();
    }

    /**
     * Waits for the browser's answer. If that fails with an unchecked exception, this throws it.
     *
     * @throws Interruption at the deadline, or as soon as a dialog is open, or the tab has crashed or is gone
     * @throws PortholeException {@code CANCELLED} if the thread is interrupted
     */
    public <T> T await(CompletableFuture<T> answer, Deadline deadline) {
        return state.await(answer, deadline);
    }

    /** Like {@link #await}, for something that the page may never do: empty if the deadline passes first. */
    @NotApi
    public <T> Optional<T> awaitIfEver(CompletableFuture<T> event, Deadline deadline) {
        try {
            return Optional.of(await(event, deadline));
        } catch (Interruption e) {
            if (e.reason() != Interruption.Reason.DEADLINE) {
                throw e;
            }
            return Optional.empty();
        }
    }

    /**
     * Completes when the page next reports that it has handled a guarded click or key to its end. That comes sooner than
     * the browser's answer to the input, or never.
     */
    @NotApi
    public CompletableFuture<?> nextCompletion() {
        return state.nextCompletion();
    }

    /** Returns the failure that an interruption means for a command that has done nothing yet. */
    public PortholeException failureOf(Interruption interruption) {
        return state.failureOf(interruption.reason());
    }

    /**
     * Notes that an action such as a navigation starts now: negative checks will wait for the requests that follow.
     *
     * @return a mark for {@link #awaitNavigation}
     */
    public long beginAction() {
        return state.beginAction();
    }

    /**
     * Waits until a navigation of the main frame after the mark has ended, through any that its page begins while it
     * loads. It can be used on a crashed tab.
     *
     * @throws PortholeException {@code NAVIGATION_FAILED}, {@code TIMEOUT}, or that the tab is gone
     */
    public Arrival awaitNavigation(long mark, Readiness until, Deadline deadline) {
        return state.awaitNavigation(state.mainFrame(), mark, until, deadline);
    }

    /**
     * As {@link #awaitNavigation}.
     *
     * @param until null to wait for the load event, unless a slow request holds that up
     */
    @NotApi
    public Arrival awaitPage(long mark, @Nullable Readiness until, Deadline deadline) {
        long since = System.nanoTime();
        try {
            if (until == null && awaitNavigation(mark, Readiness.PARSED, deadline) == Arrival.NEW_DOCUMENT) {
                state.awaitLoadEvent(state.mainFrame(), deadline);
            }
            return awaitNavigation(mark, until == null ? Readiness.PARSED : until, deadline);
        } finally {
            state.waits().add(WaitLog.PAGE_LOAD, since, Duration.ZERO);
        }
    }
}

package dev.porthole.engine.internal.tab;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.TabMonitor.Arrival;
import dev.porthole.port.Problem;
import dev.porthole.port.navigation.Readiness;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** How far each frame's navigation has come. Events are numbered, so that a wait can ask what came after a mark. */
public final class FrameLoadStates {
    private static final class Load {
        private @Nullable String pendingUrl;
        private @Nullable Problem failure;
        private @Nullable Problem refusal;
        private Readiness readiness = Readiness.LOADED;
        private long refusedAt;
        private long requestedAt;
        private long committedAt;
        private long failedAt;
        private long abortedAt;
        private long stayedAt;
        private long actedInDocument = -1;
    }

    private static final Load NONE = new Load();

    private final Map<FrameId, Load> frames = new HashMap<>();
    private final Consumer<FrameId> documentGone;
    private long clock;

    FrameLoadStates(Consumer<FrameId> documentGone) {
        this.documentGone = documentGone;
    }

    long mark() {
        return clock;
    }

    public Set<FrameId> frames() {
        return Set.copyOf(frames.keySet());
    }

    public void requested(FrameId frame, String url) {
        Load load = entry(frame);
        load.pendingUrl = url;
        load.requestedAt = ++clock;
    }

    public void committed(FrameId frame) {
        Load load = entry(frame);
        load.pendingUrl = null;
        load.failure = null;
        load.readiness = Readiness.COMMITTED;
        load.committedAt = ++clock;
        documentGone.accept(frame);
    }

    public void reached(FrameId frame, Readiness readiness) {
        Load load = entry(frame);
        if (readiness.compareTo(load.readiness) > 0) {
            load.readiness = readiness;
        }
    }

    public void failed(FrameId frame, String url, String reason) {
        Load load = entry(frame);
        load.pendingUrl = null;
        load.readiness = Readiness.LOADED;
        load.failure =
                Problem.of(ErrorCode.NAVIGATION_FAILED).with(Problem.URL, url).with(Problem.REASON, reason);
        load.failedAt = ++clock;
        documentGone.accept(frame);
    }

    public void aborted(FrameId frame) {
        Load load = entry(frame);
        load.pendingUrl = null;
        load.abortedAt = ++clock;
    }

    public void refused(FrameId frame, String url, String reason) {
        aborted(frame);
        Load load = entry(frame);
        load.refusal = Problem.of(ErrorCode.FORBIDDEN).with(Problem.URL, url).with(Problem.REASON, reason);
        load.refusedAt = clock;
    }

    /** Throws if a navigation of the frame has been refused since the mark. */
    public void requireNoRefusal(FrameId frame, long mark) {
        Load load = of(frame);
        if (load.refusal != null && load.refusedAt > mark) {
            throw new PortholeException(load.refusal);
        }
    }

    public void stayed(FrameId frame, String url) {
        Load load = entry(frame);
        // The old page may rewrite its own address while the next one is on its way.
        if ("".equals(load.pendingUrl) || url.equals(load.pendingUrl)) {
            load.pendingUrl = null;
        }
        load.stayedAt = ++clock;
    }

    public void forget(FrameId frame) {
        frames.remove(frame);
        documentGone.accept(frame);
    }

    /** Whether the frame has set out for another document since the mark. */
    public boolean begunSince(FrameId frame, long mark) {
        Load load = of(frame);
        return load.requestedAt > mark || load.committedAt > mark || load.failedAt > mark || load.refusedAt > mark;
    }

    /** Whether the browser has told anything of the frame's navigation since the mark. */
    public boolean heardSince(FrameId frame, long mark) {
        return begunSince(frame, mark) || Math.max(of(frame).abortedAt, of(frame).stayedAt) > mark;
    }

    /** Returns a number for the frame's document, which changes when another replaces it. */
    public long document(FrameId frame) {
        return of(frame).committedAt;
    }

    public void actedIn(FrameId frame, long document) {
        entry(frame).actedInDocument = document;
    }

    public boolean wasActedIn(FrameId frame) {
        return of(frame).actedInDocument == document(frame);
    }

    /** Whether the frame's navigation has ended without a document since the mark, as it does for a download. */
    public boolean abortedSince(FrameId frame, long mark) {
        return of(frame).abortedAt > mark;
    }

    /** Whether the frame shows a document that can be asked. */
    public boolean isLive(FrameId frame) {
        Load load = of(frame);
        return load.committedAt > 0 && load.pendingUrl == null && load.failure == null;
    }

    public boolean committedSince(FrameId frame, long mark) {
        return of(frame).committedAt > mark;
    }

    /** Whether the frame is on its way to no other document, and its own has come this far. */
    public boolean rests(FrameId frame, Readiness readiness) {
        Load load = of(frame);
        return load.pendingUrl == null && load.readiness.compareTo(readiness) >= 0;
    }

    public @Nullable String pendingUrl(FrameId frame) {
        return of(frame).pendingUrl;
    }

    /** Returns why the frame shows an error page, unless it is about to leave it. */
    public @Nullable Problem failure(FrameId frame) {
        Load load = of(frame);
        return load.pendingUrl == null ? load.failure : null;
    }

    /** Returns how the frame's navigation after the mark ended, or null if it has not. */
    @Nullable
    Arrival arrival(FrameId frame, long mark, Readiness until) {
        Load load = of(frame);
        requireNoRefusal(frame, mark);
        if (load.pendingUrl != null) {
            return null;
        }
        if (load.failure != null && load.failedAt > mark) {
            throw new PortholeException(load.failure);
        }
        if (load.committedAt > mark) {
            return rests(frame, until) ? Arrival.NEW_DOCUMENT : null;
        }
        if (load.stayedAt > mark) {
            return Arrival.SAME_DOCUMENT;
        }
        return load.abortedAt > mark ? Arrival.ABORTED : null;
    }

    private Load of(FrameId frame) {
        return frames.getOrDefault(frame, NONE);
    }

    private Load entry(FrameId frame) {
        return frames.computeIfAbsent(frame, unused -> new Load());
    }
}

package dev.porthole.engine.internal.tab;

import dev.porthole.engine.FrameId;
import dev.porthole.port.network.UrlPattern;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tab's open requests, and which of them the last action began. */
public final class Requests {
    private static final int MAX_OPEN = 5_000;
    private static final long RENEWAL_NANOS = Duration.ofMillis(100).toNanos();
    private static final long LONG_POLL_NANOS = Duration.ofSeconds(1).toNanos();

    private record Request(FrameId frame, String method, String url, boolean script, long action, long startedAt) {}

    private final List<UrlPattern> ignored;
    private final Map<String, Request> open = new LinkedHashMap<>();
    private long action;
    private long count;
    private long countAtAction;
    private @Nullable Request lastLongPoll;
    private long lastLongPollEndedAt;

    Requests(List<UrlPattern> ignored) {
        this.ignored = ignored;
    }

    void beginAction() {
        action++;
        countAtAction = count;
    }

    public void started(FrameId frame, String id, String method, String url, boolean script) {
        if (open.containsKey(id) || ignored.stream().anyMatch(pattern -> pattern.matches(url))) {
            return;
        }
        if (open.size() >= MAX_OPEN) {
            open.remove(open.keySet().iterator().next());
        }
        long now = System.nanoTime();
        long cause = action;
        // A long poll that renews itself is still the earlier request.
        if (lastLongPoll != null
                && now - lastLongPollEndedAt < RENEWAL_NANOS
                && lastLongPoll.url().equals(url)) {
            cause = lastLongPoll.action();
        } else {
            count++;
        }
        open.put(id, new Request(frame, method, url, script, cause, now));
    }

    public void finished(String id) {
        Request request = open.remove(id);
        long now = System.nanoTime();
        if (request != null && now - request.startedAt() > LONG_POLL_NANOS) {
            lastLongPoll = request;
            lastLongPollEndedAt = now;
        }
    }

    /** Browsers do not always say that the requests of a document that is gone have ended. */
    void forget(FrameId frame) {
        open.values().removeIf(request -> request.frame().equals(frame));
    }

    /** Returns how many requests have begun. */
    long count() {
        return count;
    }

    /** Whether any has begun since the last action did, even one that has ended. */
    public boolean hasBegunAny() {
        return count > countAtAction;
    }

    /** Returns the open requests of the last action, such as {@code POST http://localhost/api}. */
    public List<String> ofLastAction() {
        return open.values().stream()
                .filter(request -> request.action() == action)
                .map(request -> request.method() + " " + request.url())
                .toList();
    }

    /** Whether the main frame has been fetching a script for less than this long. */
    public boolean isFetchingScript(FrameId frame, Duration timeout) {
        long now = System.nanoTime();
        return open.values().stream()
                .anyMatch(request -> request.script()
                        && request.frame().equals(frame)
                        && now - request.startedAt() < timeout.toNanos());
    }
}

package dev.porthole.engine.internal.tab;

import dev.porthole.engine.FrameId;
import dev.porthole.port.network.UrlPattern;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A tab's open requests, as the browser reports them. The page's tracker knows what caused a script's own requests, and
 * this knows the rest: the code and the images that are on their way.
 */
public final class Requests {
    /** What a request is for. */
    public enum Kind {
        /** A script's own: fetch or XMLHttpRequest. */
        DATA,
        /** A script, a style sheet or a document. */
        CODE,
        /** An image, a font, a beacon or the like. */
        RESOURCE;

        /** Returns the kind for the browser's word, in lower case. */
        public static Kind of(String type) {
            return switch (type) {
                case "fetch", "xhr" -> DATA;
                case "script", "stylesheet", "document" -> CODE;
                default -> RESOURCE;
            };
        }
    }

    private static final int MAX_OPEN = 5_000;

    private static final class Request {
        final FrameId frame;
        final String name;
        final Kind kind;
        final long action;
        final long startedAt = System.nanoTime();
        boolean answered;
        long answeredAt;
        boolean givenUp;

        Request(FrameId frame, String name, Kind kind, long action) {
            this.frame = frame;
            this.name = name;
            this.kind = kind;
            this.action = action;
        }

        boolean isWithinBudget() {
            Duration budget = kind == Kind.CODE ? Budget.CODE : Budget.RESOURCE;
            return !givenUp && System.nanoTime() - startedAt < budget.toNanos();
        }
    }

    private final List<UrlPattern> ignored;
    private final Map<String, Request> open = new LinkedHashMap<>();
    private long action;
    private long count;
    private long codeCount;
    private long countAtAction;

    Requests(List<UrlPattern> ignored) {
        this.ignored = ignored;
    }

    void beginAction() {
        action++;
        countAtAction = count;
    }

    public void started(FrameId frame, String id, String method, String url, Kind kind) {
        if (open.containsKey(id) || isIgnored(url)) {
            return;
        }
        if (open.size() >= MAX_OPEN) {
            open.remove(open.keySet().iterator().next());
        }
        count++;
        if (kind == Kind.CODE) {
            codeCount++;
        }
        open.put(id, new Request(frame, method + " " + url, kind, action));
    }

    /** Notes that the headers have come. A body that nobody reads may never end. */
    public void answered(String id) {
        Request request = open.get(id);
        if (request != null) {
            request.answered = true;
            request.answeredAt = System.nanoTime();
        }
    }

    public void finished(String id) {
        open.remove(id);
    }

    /** Browsers do not always say that the requests of a document that is gone have ended. */
    void forget(FrameId frame) {
        open.values().removeIf(request -> request.frame.equals(frame));
    }

    /** Returns how many requests have begun. */
    long count() {
        return count;
    }

    /** Returns how many requests for code have begun. */
    public long codeCount() {
        return codeCount;
    }

    /** Whether any has begun since the last action did, even one that has ended. */
    public boolean hasBegunAny() {
        return count > countAtAction;
    }

    /** Whether any has been open for this long. */
    boolean hasAnyOlderThan(Duration age) {
        return where(request -> System.nanoTime() - request.startedAt >= age.toNanos())
                .findAny()
                .isPresent();
    }

    public List<String> all() {
        return names(request -> true);
    }

    /** Returns those that no server has answered yet, such as {@code POST http://localhost/api}. */
    public List<String> unanswered() {
        return names(request -> !request.answered);
    }

    /** Returns the last action's code or resources that are still waited for. */
    public List<String> loading(Kind kind) {
        return names(request -> request.kind == kind && request.action == action && request.isWithinBudget());
    }

    /** Returns the last action's data requests whose end may be a moment away. A request is logged only when it ends. */
    public List<String> ending() {
        return names(request -> request.kind == Kind.DATA
                && request.action == action
                && request.answered
                && System.nanoTime() - request.answeredAt < Budget.BODY_END.toNanos());
    }

    /** Returns the code on its way to a frame, whichever action asked for it. */
    public List<String> codeFor(FrameId frame) {
        return names(request -> request.kind == Kind.CODE && request.frame.equals(frame) && request.isWithinBudget());
    }

    /** Has no later step wait for the code that a step has waited for in vain. */
    public void giveUpOnCodeFor(FrameId frame) {
        open.values().stream().filter(request -> request.frame.equals(frame)).forEach(each -> each.givenUp = true);
    }

    /** Returns the last action's data requests in a frame, for a document that has no tracker. */
    public List<String> dataFor(FrameId frame) {
        return names(request -> request.kind == Kind.DATA && request.action == action && request.frame.equals(frame));
    }

    /** Whether a request that the page's tracker names is neither an earlier action's nor to be ignored. */
    public boolean isOfLastAction(String name) {
        List<Request> alike = where(request -> request.name.equals(name)).toList();
        return !isIgnored(name.substring(name.indexOf(' ') + 1))
                && (alike.isEmpty() || alike.stream().anyMatch(request -> request.action == action));
    }

    private boolean isIgnored(String url) {
        return ignored.stream().anyMatch(pattern -> pattern.matches(url));
    }

    private Stream<Request> where(Predicate<Request> wanted) {
        return open.values().stream().filter(wanted);
    }

    private List<String> names(Predicate<Request> wanted) {
        return where(wanted).map(request -> request.name).toList();
    }
}

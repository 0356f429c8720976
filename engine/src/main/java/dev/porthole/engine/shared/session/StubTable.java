package dev.porthole.engine.shared.session;

import dev.porthole.port.Ok;
import dev.porthole.port.SessionCommand;
import dev.porthole.port.network.DelayRequests;
import dev.porthole.port.network.FailRequests;
import dev.porthole.port.network.Reply;
import dev.porthole.port.network.StubRequests;
import dev.porthole.port.network.UrlPattern;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;

/** A session's stubs, failures and delays. Any thread may use it. */
public final class StubTable {

    /** What to do with a request instead of sending it. */
    public sealed interface Answer {}

    /** Answer with this reply. */
    public record Fulfil(Reply reply) implements Answer {}

    /** Break the request as a dead network would. */
    public record Fail() implements Answer {}

    private record Rule(UrlPattern pattern, Optional<String> method, Answer answer) {}

    private final Deque<Rule> newestFirst = new ConcurrentLinkedDeque<>();

    private final Deque<DelayRequests> delays = new ConcurrentLinkedDeque<>();

    /** Applies a {@link StubRequests}, {@link FailRequests}, {@link DelayRequests} or {@code ClearStubs} command. */
    public void apply(SessionCommand<Ok> command) {
        if (command instanceof StubRequests stub) {
            newestFirst.addFirst(
                    new Rule(stub.pattern(), stub.options().get(StubRequests.METHOD), new Fulfil(stub.reply())));
        } else if (command instanceof FailRequests fail) {
            newestFirst.addFirst(new Rule(fail.pattern(), fail.options().get(FailRequests.METHOD), new Fail()));
        } else if (command instanceof DelayRequests delay) {
            delays.addFirst(delay);
        } else {
            delays.clear();
            newestFirst.clear();
        }
    }

    public boolean isEmpty() {
        return newestFirst.isEmpty() && delays.isEmpty();
    }

    /** Lets a held request go on: at once, or on another thread when its delay has passed. A preflight has none. */
    public void release(String method, String url, Runnable goOn) {
        delays.stream()
                .filter(delay -> !method.equals("OPTIONS") && delay.pattern().matches(url))
                .findFirst()
                .map(delay -> CompletableFuture.delayedExecutor(delay.delay().toMillis(), TimeUnit.MILLISECONDS))
                .orElse(Runnable::run)
                .execute(goOn);
    }

    /**
     * Returns the answer to a request, or empty if it should go to the server. A reply lets the asking origin read it,
     * and the preflight of a stubbed request is granted.
     */
    public Optional<Answer> answer(String method, String url, Map<String, String> requestHeaders) {
        Map<String, String> headers = new HashMap<>();
        requestHeaders.forEach((name, value) -> headers.put(name.toLowerCase(Locale.ROOT), value));
        String origin = headers.get("origin");
        String announced = method.equals("OPTIONS") ? headers.get("access-control-request-method") : null;
        return match(announced == null ? method : announced, url).map(answer -> {
            if (origin == null || !(answer instanceof Fulfil fulfil)) {
                return answer;
            }
            return new Fulfil(readableBy(origin, announced == null ? fulfil.reply() : grant(announced, headers)));
        });
    }

    private Optional<Answer> match(String method, String url) {
        return newestFirst.stream()
                .filter(rule -> rule.method().map(method::equalsIgnoreCase).orElse(true))
                .filter(rule -> rule.pattern().matches(url))
                .map(Rule::answer)
                .findFirst();
    }

    private static Reply grant(String method, Map<String, String> headers) {
        return Reply.status(204)
                .withHeader("access-control-allow-methods", method)
                .withHeader("access-control-allow-headers", headers.getOrDefault("access-control-request-headers", "*"))
                .withHeader("access-control-max-age", "0");
    }

    private static Reply readableBy(String origin, Reply reply) {
        Map<String, String> headers = new HashMap<>(reply.headers());
        if (!headers.isEmpty()) {
            headers.putIfAbsent("access-control-expose-headers", String.join(", ", headers.keySet()));
        }
        headers.putIfAbsent("access-control-allow-origin", origin);
        headers.putIfAbsent("access-control-allow-credentials", "true");
        return new Reply(reply.status(), headers, reply.body());
    }
}

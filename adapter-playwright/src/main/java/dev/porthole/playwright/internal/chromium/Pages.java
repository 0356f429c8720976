package dev.porthole.playwright.internal.chromium;

import dev.porthole.playwright.internal.session.SessionOverrides;
import dev.porthole.playwright.internal.wire.ProtocolException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A browser's pages by their target ids, and the rules of the contexts that they are in. */
final class Pages {
    /** Stands for the id of a browser's one context. */
    static final String ANY_CONTEXT = "";

    private final Map<String, AttachedPage> byTarget = new ConcurrentHashMap<>();
    private final Map<String, SessionOverrides> byContext = new ConcurrentHashMap<>();

    void add(String targetId, AttachedPage page) {
        byTarget.put(targetId, page);
    }

    void remove(String targetId) {
        byTarget.remove(targetId);
    }

    AttachedPage get(String targetId) {
        return Optional.ofNullable(byTarget.get(targetId))
                .orElseThrow(() -> new ProtocolException(ProtocolException.Cause.GONE, "The page has been closed."));
    }

    Stream<AttachedPage> all() {
        return byTarget.values().stream();
    }

    Optional<AttachedPage> holding(String frameId) {
        return all().filter(page -> page.frames().has(frameId)).findAny();
    }

    void govern(String contextId, SessionOverrides sessionOverrides) {
        byContext.put(contextId, sessionOverrides);
    }

    void forget(String contextId) {
        byContext.remove(contextId);
    }

    Optional<SessionOverrides> rulesOf(String contextId) {
        return Optional.ofNullable(byContext.get(contextId)).or(() -> Optional.ofNullable(byContext.get(ANY_CONTEXT)));
    }
}

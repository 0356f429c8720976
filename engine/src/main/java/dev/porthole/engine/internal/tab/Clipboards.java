package dev.porthole.engine.internal.tab;

import dev.porthole.port.SessionId;
import java.util.Map;
import java.util.WeakHashMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;

/** What each session of a browser has copied. The browser has only one clipboard for all of them. */
public final class Clipboards {
    /**
     * A session's last copy.
     *
     * @param contents the data of each MIME type, or a JSON null if only the browser's clipboard has it
     * @param latest whether no other session has copied since, or is about to
     */
    public record Copy(JsonNode contents, boolean latest) {}

    /** @param number counts the copies of all sessions */
    private record Entry(JsonNode contents, long number) {}

    private static final Entry NOTHING = new Entry(JsonNodeFactory.instance.objectNode(), -1);

    // Weak, so that an entry goes with its session.
    private final Map<SessionId, Entry> current = new WeakHashMap<>();
    private final Map<SessionId, Entry> previous = new WeakHashMap<>();
    private final PasteLock pasteLock = new PasteLock();
    private long copies;

    PasteLock pasteLock() {
        return pasteLock;
    }

    synchronized void copied(SessionId session, JsonNode contents) {
        Entry replaced = current.put(session, new Entry(contents, ++copies));
        previous.put(session, replaced == null ? NOTHING : replaced);
    }

    /** Undoes the session's last copy, which the browser did not permit. */
    synchronized void refused(SessionId session) {
        current.put(session, previous.getOrDefault(session, NOTHING));
    }

    synchronized Copy of(SessionId session) {
        Entry entry = current.getOrDefault(session, NOTHING);
        boolean latest = entry.number() == copies;
        return new Copy(latest || entry.contents().isObject() ? entry.contents() : NOTHING.contents(), latest);
    }
}

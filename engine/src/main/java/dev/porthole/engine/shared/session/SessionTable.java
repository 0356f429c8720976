package dev.porthole.engine.shared.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Problem;
import dev.porthole.port.SessionId;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** A backend's open sessions. Any thread may use it. */
public final class SessionTable<S> {
    private final Map<SessionId, S> open = new ConcurrentHashMap<>();
    private final AtomicInteger count = new AtomicInteger();

    public SessionId nextId() {
        return new SessionId("s" + count.incrementAndGet());
    }

    public SessionId add(SessionId id, S session) {
        open.put(id, session);
        return id;
    }

    public Optional<S> find(SessionId id) {
        return Optional.ofNullable(open.get(id));
    }

    /** Fails with {@code NO_SUCH_SESSION} unless the session is open, as {@link #remove} does. */
    public S get(SessionId id) {
        return find(id).orElseThrow(SessionTable::closed);
    }

    public S remove(SessionId id) {
        return Optional.ofNullable(open.remove(id)).orElseThrow(SessionTable::closed);
    }

    /** A live view. */
    public Collection<S> all() {
        return open.values();
    }

    private static PortholeException closed() {
        return new PortholeException(Problem.of(ErrorCode.NO_SUCH_SESSION));
    }
}

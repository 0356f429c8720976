package dev.porthole.mcp.internal.bridges.connector;

import dev.porthole.Browser;
import dev.porthole.port.Command;
import dev.porthole.port.EventLog;
import dev.porthole.port.Interceptor;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A session that may be a client's, and how far its events have been read. */
final class WatchedSession {
    private static final ThreadLocal<Boolean> LOOKING_ON = ThreadLocal.withInitial(() -> false);

    private final Browser browser;
    private final @Nullable Thread owner;
    private long cursor;

    /** A client's calls all run on one thread, its owner. The server's own sessions have none. */
    WatchedSession(Browser browser, @Nullable Thread owner) {
        this.owner = owner;
        this.browser = browser;
    }

    /**
     * The interceptor, left out of what an onlooker does. A client's export and trace are of its own calls, and
     * belong to its own thread. The policy is not among these, and holds for everyone.
     */
    static Interceptor forItsOwner(Interceptor own) {
        return new Interceptor() {
            @Override
            public <R> R intercept(Command<R> command, Supplier<R> next) {
                return LOOKING_ON.get() ? next.get() : own.intercept(command, next);
            }
        };
    }

    <T> T use(Function<Browser, T> work) {
        LOOKING_ON.set(!isCallers());
        try {
            return work.apply(browser);
        } finally {
            LOOKING_ON.remove();
        }
    }

    boolean isCallers() {
        return Thread.currentThread().equals(owner);
    }

    EventLog events() {
        return browser.events();
    }

    synchronized List<EventLog.Entry> unread() {
        List<EventLog.Entry> entries = events().since(cursor);
        if (!entries.isEmpty()) {
            cursor = entries.get(entries.size() - 1).number() + 1;
        }
        return entries;
    }
}

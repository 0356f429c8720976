package dev.porthole.mcp.internal.bridges.connector;

import dev.porthole.Browser;
import dev.porthole.PortholeException;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.Interceptor;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.shared.DaemonThreads;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Follows the events of every session into the logs, and knows the open tabs and which was used last. */
final class EventCollector implements Interceptor {
    private static final Duration A_WHILE = Duration.ofMinutes(1);

    private record Followed(WatchedSession session, Thread reader) {}

    private final Logs logs;
    private final Map<SessionId, Followed> sessions = new HashMap<>();

    /** Least recently used first. */
    private final Map<TabId, WatchedTab> open = new LinkedHashMap<>();

    private final Map<TabId, Integer> numbers = new HashMap<>();
    private int lastNumber;
    private long navigations;

    EventCollector(Logs logs) {
        this.logs = logs;
    }

    /** Follows a session until it closes. */
    synchronized void follow(Browser browser, @Nullable Thread owner) {
        var session = new WatchedSession(browser, owner);
        Thread reader = DaemonThreads.named("porthole-connector-log").newThread(() -> keepReading(session));
        sessions.put(browser.id(), new Followed(session, reader));
        reader.start();
    }

    /** A chatty page soon pushes events out of its session's log, and a response's body goes with its page. */
    private void keepReading(WatchedSession session) {
        try {
            while (!Thread.currentThread().isInterrupted()) {
                long next = session.events().cursor();
                read(session);
                logs.fetchBodies(Deadline.after(A_WHILE));
                session.events().awaitChange(next, Deadline.after(A_WHILE));
            }
        } catch (PortholeException interrupted) {
            // The session has closed.
        }
    }

    /** Takes in all that has happened so far. */
    synchronized void catchUp() {
        sessions.values().forEach(followed -> read(followed.session()));
    }

    /** The one that was used last comes last. */
    synchronized List<WatchedTab> tabs() {
        catchUp();
        return new ArrayList<>(open.values());
    }

    /** How often any tab has gone anywhere. */
    synchronized long navigations() {
        catchUp();
        return navigations;
    }

    synchronized void forget(TabId tab) {
        open.remove(tab);
        numbers.remove(tab);
    }

    @Override
    public <R> R intercept(Command<R> command, Supplier<R> next) {
        if (command instanceof TabCommand<?> onTab) {
            used(onTab.tab());
        } else if (command instanceof CloseSession closing) {
            leave(closing.session());
        }
        return next.get();
    }

    private synchronized void used(TabId id) {
        WatchedTab tab = open.remove(id);
        if (tab != null) {
            open.put(id, tab);
        }
    }

    private synchronized void leave(SessionId id) {
        Followed followed = sessions.get(id);
        if (followed != null) {
            read(followed.session());
            sessions.remove(id);
            followed.reader().interrupt();
            open.keySet().removeIf(tab -> tab.session().equals(id));
            numbers.keySet().removeIf(tab -> tab.session().equals(id));
        }
    }

    private synchronized void read(WatchedSession session) {
        for (EventLog.Entry entry : session.unread()) {
            if (sessions.containsKey(entry.event().tab().session())) {
                take(entry, session);
            }
        }
    }

    private void take(EventLog.Entry entry, WatchedSession session) {
        Event event = entry.event();
        TabId tab = event.tab();
        int number = numbers.computeIfAbsent(tab, unused -> ++lastNumber);
        if (event instanceof Event.TabOpened) {
            open.put(tab, new WatchedTab(number, tab, session));
        } else if (event instanceof Event.TabClosed) {
            forget(tab);
        } else if (event instanceof Event.UrlChanged) {
            navigations++;
            used(tab);
        } else {
            // Before a shared tab is listed the browser repeats its console, which its last holder may have heard.
            ConnectorLogEntry.of(entry, number, session)
                    .filter(logged -> open.containsKey(tab) || !logs.hasHeard(logged))
                    .ifPresent(logs::add);
        }
    }
}

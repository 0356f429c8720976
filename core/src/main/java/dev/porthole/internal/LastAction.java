package dev.porthole.internal;

import dev.porthole.PortholeException;
import dev.porthole.port.Backend;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.Problem;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import dev.porthole.shared.ReadNotices;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Knows when and where a session last acted, and so what a failure should say has happened in the page since. */
final class LastAction {
    private final Backend backend;
    private final EventLog events;
    private volatile long cursor;
    private volatile @Nullable TabId actedIn;

    LastAction(Backend backend, EventLog events) {
        this.backend = backend;
        this.events = events;
    }

    /** Runs a command. If it is an action and succeeds, it becomes the last one. */
    <R> R track(Command<R> command, Supplier<R> run) {
        if (!(command instanceof Trait.Action)) {
            return run.get();
        }
        long before = events.cursor();
        if (command instanceof TabCommand<?> action) {
            actedIn = action.tab();
        }
        R result = run.get();
        cursor = before;
        return result;
    }

    /** The events' cursor at its start. */
    long cursor() {
        return cursor;
    }

    /** Adds the page's errors, failed requests and notices since then. */
    Problem withAftermath(Problem problem) {
        List<Event> meanwhile = events.since(cursor, Event.class).stream()
                .filter(EventLog::isTrouble)
                .toList();
        return problem.with(Problem.MEANWHILE, meanwhile).with(ReadNotices.DETAIL, notices());
    }

    private List<ReadNotices.Notice> notices() {
        TabId tab = actedIn;
        if (tab == null || !backend.capabilities().contains(Capability.of(ReadNotices.class))) {
            return List.of();
        }
        Deadline now = Deadline.after(Duration.ZERO);
        try {
            return WaitLoop.run(now, () -> backend.execute(new ReadNotices(tab), now));
        } catch (PortholeException tabIsGone) {
            return List.of();
        }
    }
}

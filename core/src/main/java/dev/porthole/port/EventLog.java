package dev.porthole.port;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.shared.NotApi;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A session's latest {@value #CAPACITY} events, numbered. Take a cursor before an action and read from it afterwards,
 * and nothing can be missed. Any thread may use it.
 */
public final class EventLog {
    public static final int CAPACITY = 2_000;

    /** An event with its number, counted from 0, and its time. */
    public record Entry(long number, Instant time, Event event) {}

    private final Deque<Entry> entries = new ArrayDeque<>();
    private long next;

    /** For backends. When the log is full, the oldest event that tells of no failure makes room. */
    public synchronized void add(Event event) {
        if (entries.size() == CAPACITY) {
            evict();
        }
        entries.addLast(new Entry(next++, Instant.now(), event));
        notifyAll();
    }

    /** The number that the next event will get. */
    public synchronized long cursor() {
        return next;
    }

    /** What is still held of the events from the cursor on, oldest first. */
    public synchronized List<Entry> since(long cursor) {
        Deque<Entry> found = new ArrayDeque<>();
        for (var newest = entries.descendingIterator(); newest.hasNext(); ) {
            Entry entry = newest.next();
            if (entry.number() < cursor) {
                break;
            }
            found.addFirst(entry);
        }
        return List.copyOf(found);
    }

    /** The events of one kind from the cursor on, oldest first. */
    public <E extends Event> List<E> since(long cursor, Class<E> kind) {
        return since(cursor).stream()
                .map(Entry::event)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    /** The first such event from the cursor on, waiting for it until the deadline. */
    public <E extends Event> Optional<E> await(
            long cursor, Class<E> kind, Predicate<? super E> wanted, Deadline deadline) {
        long from = cursor;
        while (true) {
            long upTo = cursor();
            Optional<E> found = since(from, kind).stream().filter(wanted).findFirst();
            if (found.isPresent() || deadline.expired()) {
                return found;
            }
            from = Math.max(from, upTo);
            awaitChange(from, deadline);
        }
    }

    /** Sleeps until there is an event from the cursor on, or the deadline passes. */
    public synchronized void awaitChange(long cursor, Deadline deadline) {
        try {
            while (next <= cursor && !deadline.expired()) {
                wait(Math.max(1, deadline.remainingMillis()));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortholeException(Problem.of(ErrorCode.CANCELLED), e);
        }
    }

    /** Whether the event is a page error, a console error, a failed request or a crash. */
    @NotApi
    public static boolean isTrouble(Event event) {
        return event instanceof Event.PageError
                || event instanceof Event.TabCrashed
                || (event instanceof Event.Console console && console.level() == Event.Level.ERROR)
                || (event instanceof Event.Request request && request.failed());
    }

    // A chatty page must not push out the one error that a later check looks for.
    private void evict() {
        var oldest = entries.iterator();
        for (int looked = 0; looked < CAPACITY / 4; looked++) {
            if (!isTrouble(oldest.next().event())) {
                oldest.remove();
                return;
            }
        }
        entries.removeFirst();
    }
}

package dev.porthole.mcp.internal.bridges.connector;

import dev.porthole.port.Deadline;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The latest entries of each kind, in memory. */
final class Logs {
    private final int limit;
    private final Map<Log, Deque<ConnectorLogEntry>> entries = new EnumMap<>(Log.class);

    Logs(int limit) {
        this.limit = limit;
    }

    synchronized void add(ConnectorLogEntry entry) {
        Deque<ConnectorLogEntry> log = log(entry.log());
        if (log.size() == limit) {
            log.removeFirst();
        }
        log.addLast(entry);
    }

    /** Whether this message was heard from another tab. */
    synchronized boolean hasHeard(ConnectorLogEntry entry) {
        return !entry.message().isEmpty()
                && log(entry.log()).stream()
                        .anyMatch(kept ->
                                kept.tab() != entry.tab() && kept.message().equals(entry.message()));
    }

    /** Oldest first. */
    synchronized List<ConnectorLogEntry> of(Collection<Log> logs) {
        return logs.stream()
                .flatMap(log -> log(log).stream())
                .sorted(Comparator.comparing(ConnectorLogEntry::time))
                .toList();
    }

    synchronized void wipe() {
        entries.clear();
    }

    /** Asks the browser for the answers that it has not been asked for yet. */
    void fetchBodies(Deadline deadline) {
        for (ConnectorLogEntry entry : of(List.of(Log.NETWORK_ERRORS, Log.NETWORK_SUCCESS))) {
            if (!deadline.expired()) {
                entry.fetchBody();
            }
        }
    }

    private Deque<ConnectorLogEntry> log(Log log) {
        return entries.computeIfAbsent(log, unused -> new ArrayDeque<>());
    }
}

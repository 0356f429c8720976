package dev.porthole.internal;

import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/** What a test has left to do at its end. */
public final class CleanUps {
    private final Deque<Runnable> newestFirst = new ConcurrentLinkedDeque<>();

    public void add(Runnable cleanUp) {
        newestFirst.addFirst(cleanUp);
    }

    /** Runs each once, also after an interrupt or another's failure. Throws the first failure, with the others suppressed. */
    public void run() {
        Runnable next = newestFirst.poll();
        if (next == null) {
            return;
        }
        boolean interrupted = Thread.interrupted();
        try (Rest unused = this::run) {
            next.run();
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private interface Rest extends AutoCloseable {
        @Override
        void close();
    }
}

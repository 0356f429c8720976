package dev.porthole.engine.internal.tab;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Keeps other sessions' commands, any of which may copy, from changing the browser's clipboard while it is pasted.
 * Nobody waits long, so a page that hangs does not stop the other sessions.
 */
final class PasteLock {
    private static final long LONGEST_WAIT_MS = 200;

    private final ReentrantReadWriteLock lock = new ReentrantReadWriteLock();

    <T> T command(Supplier<T> command) {
        var unused = acquire(lock.readLock());
        try {
            return command.get();
        } finally {
            releaseCommand();
        }
    }

    /** Runs the last input of a command, and tells it whether all other commands are paused. */
    void paste(Consumer<Boolean> paste) {
        releaseCommand();
        boolean alone = acquire(lock.writeLock());
        try {
            paste.accept(alone);
        } finally {
            if (alone) {
                lock.writeLock().unlock();
            }
        }
    }

    private void releaseCommand() {
        if (lock.getReadHoldCount() > 0) {
            lock.readLock().unlock();
        }
    }

    private static boolean acquire(Lock side) {
        try {
            return side.tryLock(LONGEST_WAIT_MS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }
}

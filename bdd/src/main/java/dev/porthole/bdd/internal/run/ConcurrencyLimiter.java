package dev.porthole.bdd.internal.run;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Semaphore;

/** Lets so many scenarios run at once, and a serial one only alone. */
final class ConcurrencyLimiter {
    private final int places;
    private final Semaphore free;
    private final Set<Thread> inside = new HashSet<>();

    ConcurrencyLimiter(int places) {
        this.places = places;
        this.free = new Semaphore(places, true);
    }

    void enter(boolean alone) {
        free.acquireUninterruptibly(alone ? places : 1);
        synchronized (inside) {
            inside.add(Thread.currentThread());
        }
    }

    /** Also clears an interrupt, which would otherwise break the writing of the reports. */
    void leave(boolean alone) {
        synchronized (inside) {
            inside.remove(Thread.currentThread());
            Thread.interrupted();
        }
        free.release(alone ? places : 1);
    }

    void interruptAll() {
        synchronized (inside) {
            inside.forEach(Thread::interrupt);
        }
    }
}

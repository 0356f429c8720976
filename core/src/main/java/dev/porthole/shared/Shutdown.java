package dev.porthole.shared;

import java.util.concurrent.CompletableFuture;

/** Puts shutdown hooks in order. The JVM runs them all at once, and a run's clean-up still needs its browser. */
public final class Shutdown {
    private static volatile CompletableFuture<Void> first = CompletableFuture.allOf();

    private Shutdown() {}

    /** Runs the work when the JVM begins to end. It must end by itself, since the hooks from {@link #last} wait for it. */
    public static synchronized void first(Runnable work) {
        var done = new CompletableFuture<Void>();
        Runnable hook = () -> {
            try {
                work.run();
            } finally {
                done.complete(null);
            }
        };
        Runtime.getRuntime().addShutdownHook(new Thread(hook, "porthole-stop"));
        first = CompletableFuture.allOf(first, done);
    }

    /** Makes a hook, for the caller to add, whose work waits for all that {@link #first} was given. */
    public static Thread last(Runnable work, String name) {
        return new Thread(
                () -> {
                    first.join();
                    work.run();
                },
                name);
    }
}

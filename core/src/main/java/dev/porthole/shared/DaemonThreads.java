package dev.porthole.shared;

import java.util.concurrent.ThreadFactory;

/** Threads that never keep the JVM alive. */
public final class DaemonThreads {
    private DaemonThreads() {}

    public static ThreadFactory named(String name) {
        return task -> {
            var thread = new Thread(task, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    public static void start(String name, Runnable task) {
        named(name).newThread(task).start();
    }
}

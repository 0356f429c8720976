package dev.porthole.devtools.shared.connection;

/** Threads that never keep the JVM alive. */
public final class DaemonThreads {
    private DaemonThreads() {}

    public static Thread thread(String name, Runnable task) {
        var thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }
}

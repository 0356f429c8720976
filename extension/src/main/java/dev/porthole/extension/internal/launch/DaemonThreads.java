package dev.porthole.extension.internal.launch;

/** Threads that never keep the JVM alive. */
final class DaemonThreads {
    private DaemonThreads() {}

    static Thread thread(String name, Runnable task) {
        var thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }
}

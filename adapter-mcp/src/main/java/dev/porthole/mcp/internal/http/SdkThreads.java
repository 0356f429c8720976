package dev.porthole.mcp.internal.http;

import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/**
 * The SDK's streamable transport makes a scheduler to sweep its sessions, and never disposes of it. Its thread is no
 * daemon, so it would keep a program from ending. Reactor's hook for new executors is the only way to get hold of it.
 */
final class SdkThreads implements AutoCloseable {
    private static final String SWEEPER = "session-sweeper";

    private final List<Scheduler> sweepers = new ArrayList<>();

    /** Builds a transport, and takes over the sweeper that it starts. */
    <T> T adopt(Supplier<T> build) {
        Thread builder = Thread.currentThread();
        String key = UUID.randomUUID().toString();
        Schedulers.addExecutorServiceDecorator(key, (scheduler, executor) -> {
            if (Thread.currentThread().equals(builder) && scheduler.toString().contains(SWEEPER)) {
                sweepers.add(scheduler);
            }
            return executor;
        });
        try {
            return build.get();
        } finally {
            Schedulers.removeExecutorServiceDecorator(key);
        }
    }

    @Override
    public void close() {
        sweepers.forEach(Scheduler::dispose);
    }
}

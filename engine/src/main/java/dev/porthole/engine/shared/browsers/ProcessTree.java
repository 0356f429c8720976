package dev.porthole.engine.shared.browsers;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Ends a process that we started, with all that it started. */
public final class ProcessTree {
    private static final Duration TIMEOUT = Duration.ofSeconds(5);
    private static final Duration POLL = Duration.ofMillis(2);

    private ProcessTree() {}

    /** Returns once none of them can write another file. */
    public static void end(ProcessHandle root) {
        endAll(Stream.concat(Stream.of(root), root.descendants()).toList());
    }

    /** The same, but the root lives on. */
    public static void endBelow(ProcessHandle root) {
        endAll(root.descendants().toList());
    }

    private static void endAll(List<ProcessHandle> tree) {
        tree.forEach(ProcessHandle::destroyForcibly);
        // Not onExit(): for a process that is not our own child, that looks only every 300 ms.
        long giveUp = System.nanoTime() + TIMEOUT.toNanos();
        while (tree.stream().anyMatch(ProcessTree::runs) && System.nanoTime() - giveUp < 0) {
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    /** In a container whose first process reaps no orphans, a dead process stays "alive" as a zombie for ever. */
    private static boolean runs(ProcessHandle process) {
        if (!process.isAlive()) {
            return false;
        }
        try {
            String stat = Files.readString(Path.of("/proc/" + process.pid() + "/stat"), StandardCharsets.ISO_8859_1);
            return !stat.startsWith(") Z", stat.lastIndexOf(')'));
        } catch (IOException notLinux) {
            return process.isAlive();
        }
    }
}

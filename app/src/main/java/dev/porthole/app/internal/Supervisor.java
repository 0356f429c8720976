package dev.porthole.app.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * A small process that runs the application's command, and ends all that the command started once its own input closes.
 * That also happens when Porthole is killed. It uses only the JDK.
 */
public final class Supervisor {
    /** The variable that holds the command, which no second shell can then read differently. */
    public static final String COMMAND = "_PORTHOLE_COMMAND";

    /** The variable that marks the command's processes, also those whose parent has gone. */
    private static final String MARK = "_PORTHOLE_STARTED_BY";

    private static final long LOOK_MILLIS = 200;
    private static final long SHUTDOWN_NANOS = TimeUnit.SECONDS.toNanos(5);

    private final String mark = UUID.randomUUID().toString();
    private final Set<ProcessHandle> started = ConcurrentHashMap.newKeySet();

    private Supervisor() {}

    /** Exits with the command's exit code once the command has failed, or has left nothing running. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        System.exit(new Supervisor().run());
    }

    private int run() throws IOException, InterruptedException {
        var shell = File.separatorChar == '\\'
                ? new ProcessBuilder("cmd.exe", "/d", "/c", "%" + COMMAND + "%")
                : new ProcessBuilder("/bin/sh", "-c", System.getenv(COMMAND));
        shell.environment().put(MARK, mark);
        Runtime.getRuntime().addShutdownHook(new Thread(this::endAll));
        Process command = shell.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.INHERIT)
                .start();
        started.add(command.toHandle());
        new Thread(Supervisor::exitWithInput).start();

        while (!command.waitFor(LOOK_MILLIS, TimeUnit.MILLISECONDS)) {
            command.descendants().forEach(started::add);
        }
        // A command may well put its server in the background, and end.
        while (command.exitValue() == 0 && !running().isEmpty()) {
            Thread.sleep(LOOK_MILLIS);
        }
        return command.exitValue();
    }

    private static void exitWithInput() {
        try {
            System.in.transferTo(OutputStream.nullOutputStream());
        } catch (IOException brokenPipe) {
            // Porthole is gone either way.
        }
        System.exit(0);
    }

    /** Asks first, so that a database can close its files. */
    private void endAll() {
        long began = System.nanoTime();
        List<ProcessHandle> left = running();
        left.forEach(ProcessHandle::destroy);
        for (; !left.isEmpty() && System.nanoTime() - began < 2 * SHUTDOWN_NANOS; left = running()) {
            if (System.nanoTime() - began > SHUTDOWN_NANOS) {
                left.forEach(ProcessHandle::destroyForcibly);
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
    }

    private List<ProcessHandle> running() {
        List.copyOf(started).forEach(process -> process.descendants().forEach(started::add));
        ProcessHandle.allProcesses()
                .filter(process -> fromProc(process, "environ").contains(mark))
                .forEach(started::add);
        // Where nothing reaps orphans, as in many containers, a dead process stays "alive" as a zombie.
        started.removeIf(
                process -> !process.isAlive() || fromProc(process, "stat").matches("(?s).*\\) Z [^)]*"));
        return List.copyOf(started);
    }

    /** Empty for another user's process, and on any system but Linux. */
    private static String fromProc(ProcessHandle process, String file) {
        try {
            return Files.readString(Path.of("/proc", String.valueOf(process.pid()), file), ISO_8859_1);
        } catch (IOException e) {
            return "";
        }
    }
}

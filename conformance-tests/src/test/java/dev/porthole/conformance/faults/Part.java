package dev.porthole.conformance.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A process that a run depends on, as its command line in {@code /proc} shows it. */
enum Part {
    BROWSER("(?!.*(--type=|run-browser\\.sh)).*--remote-debugging-pipe.*"),
    /** Those of pages, the prepared next session's among them. */
    RENDERERS("(?!.*--extension-process).*--type=renderer.*"),
    /** It runs the extension's worker. */
    EXTENSION(".*--extension-process.*"),
    /** It holds the browser's end of the extension's WebSocket. */
    NETWORK_SERVICE(".*network\\.mojom\\.NetworkService.*"),
    HOST(".*nativemessaging\\.internal\\.Host\\b.*"),
    DRIVER(".*run-driver.*");

    private final Pattern command;

    Part(String command) {
        this.command = Pattern.compile(command, Pattern.DOTALL);
    }

    boolean is(ProcessHandle process) {
        return command.matcher(read(process, "cmdline")).matches();
    }

    void killAmong(List<ProcessHandle> processes) {
        among(processes).forEach(ProcessHandle::destroyForcibly);
    }

    /** A stopped process keeps its sockets open, and answers nothing. */
    void freezeAmong(List<ProcessHandle> processes) {
        signalAmong(processes, "STOP");
    }

    void signalAmong(List<ProcessHandle> processes, String signal) {
        for (ProcessHandle process : among(processes)) {
            try {
                Process kill = new ProcessBuilder("/bin/sh", "-c", "kill -" + signal + " " + process.pid()).start();
                assertThat(kill.onExit().join().exitValue()).isZero();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** A zombie has no command. */
    static boolean runs(ProcessHandle process) {
        return process.isAlive() && !read(process, "cmdline").isEmpty();
    }

    /** Whether its main thread has work to do, however long that must wait for a core. */
    static boolean isBusy(ProcessHandle process) {
        return read(process, "status").matches("(?s).*State:\\s+[RD].*");
    }

    private List<ProcessHandle> among(List<ProcessHandle> processes) {
        List<ProcessHandle> found = processes.stream().filter(this::is).toList();
        assertThat(found).as("the processes of %s", this).isNotEmpty();
        return found;
    }

    private static String read(ProcessHandle process, String file) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), file), StandardCharsets.ISO_8859_1);
        } catch (IOException ended) {
            return "";
        }
    }
}

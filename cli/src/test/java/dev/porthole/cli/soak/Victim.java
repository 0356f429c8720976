package dev.porthole.cli.soak;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** A kind of process to kill, as its command line in {@code /proc} shows it, with the cause that a failure must name. */
enum Victim {
    BROWSER("(?!.*(--type=|run-browser\\.sh)).*--remote-debugging-pipe.*", "The browser has ended"),
    /** Those of all pages, the prepared next sessions' among them. */
    RENDERERS("(?!.*--extension-process).*--type=renderer.*", "The tab crashed"),
    EXTENSION(".*--extension-process.*", "The browser still runs, but Porthole's extension");

    final String cause;

    private final Pattern command;

    Victim(String command, String cause) {
        this.command = Pattern.compile(command, Pattern.DOTALL);
        this.cause = cause;
    }

    List<ProcessHandle> among(List<ProcessHandle> processes) {
        List<ProcessHandle> found = processes.stream()
                .filter(process -> command.matcher(commandOf(process)).matches())
                .toList();
        assertThat(found).as("the processes of %s", this).isNotEmpty();
        return found;
    }

    /** Empty once it has ended, even while it is a zombie. */
    static String commandOf(ProcessHandle process) {
        try {
            return process.isAlive() ? Files.readString(Path.of("/proc/" + process.pid(), "cmdline"), ISO_8859_1) : "";
        } catch (IOException ended) {
            return "";
        }
    }
}

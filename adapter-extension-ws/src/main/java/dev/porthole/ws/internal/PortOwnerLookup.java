package dev.porthole.ws.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.browsers.Platform;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Names the program that listens on a port, from the system's own tables. */
final class PortOwnerLookup {
    private static final String LISTENING = "0A";

    private PortOwnerLookup() {}

    static PortholeException taken(int port) {
        String holder = find(port).map(PortOwnerLookup::describe).orElse("another program");
        return new PortholeException(
                ErrorCode.NO_BROWSER,
                "Port " + port + " is taken by " + holder + ", which is not a Porthole that can share this browser."
                        + " Quit that program, or choose another port with --port and set the same one in the"
                        + " extension's popup.");
    }

    private static String describe(ProcessHandle process) {
        // Only the program's name: its arguments may hold secrets.
        String name = process.info().command().orElse("a program").replaceAll(".*[/\\\\]", "");
        return name + " (process " + process.pid() + ")";
    }

    private static Optional<ProcessHandle> find(int port) {
        try {
            return switch (Platform.current().os()) {
                case LINUX -> fromProc(port);
                case MACOS -> fromTool("(\\d+)", "lsof", "-t", "-nP", "-iTCP:" + port, "-sTCP:LISTEN");
                case WINDOWS -> fromTool("TCP\\s+\\S+:" + port + "\\s+\\S+:0\\s+\\S+\\s+(\\d+)", "netstat", "-ano");
            };
        } catch (IOException unknown) {
            return Optional.empty();
        }
    }

    private static Optional<ProcessHandle> fromProc(int port) throws IOException {
        Set<String> sockets = new HashSet<>();
        for (Path table : Set.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
            if (Files.exists(table)) {
                Files.readAllLines(table).stream()
                        .map(line -> line.strip().split("\\s+"))
                        .filter(row -> row[1].endsWith(String.format(":%04X", port)) && row[3].equals(LISTENING))
                        .forEach(row -> sockets.add("socket:[" + row[9] + "]"));
            }
        }
        return ProcessHandle.allProcesses()
                .filter(process -> holds(process, sockets))
                .findFirst();
    }

    private static boolean holds(ProcessHandle process, Set<String> sockets) {
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/" + process.pid() + "/fd"))) {
            return descriptors.map(PortOwnerLookup::target).anyMatch(sockets::contains);
        } catch (IOException | UncheckedIOException anotherUsers) {
            return false;
        }
    }

    private static String target(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).toString();
        } catch (IOException closedMeanwhile) {
            return "";
        }
    }

    private static Optional<ProcessHandle> fromTool(String pidPattern, String... command) throws IOException {
        Process tool = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        CompletableFuture.delayedExecutor(3, SECONDS).execute(tool::destroyForcibly);
        Matcher pid = Pattern.compile(pidPattern)
                .matcher(new String(tool.getInputStream().readAllBytes(), ISO_8859_1));
        return pid.find() ? ProcessHandle.of(Long.parseLong(pid.group(1))) : Optional.empty();
    }
}

package dev.porthole.cli.debug;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Predicate;

/** {@code porthole} in a real terminal, on a tmux server of its own. */
final class Tmux implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(90);
    private static final long POLL_MILLIS = 25;

    private final Path directory;
    private int read;

    Tmux(Path directory, String... arguments) throws IOException, InterruptedException {
        this.directory = directory;
        List<String> command = new ArrayList<>(List.of("new-session", "-d", "-x", "100", "-y", "50"));
        command.addAll(List.of("sh", "-c", "trap : INT; \"$@\"; echo \"exit code $?\"; read -r _", "sh"));
        command.addAll(List.of("env", "-u", "CI", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "TERM=screen"));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "dev.porthole.cli.Main"));
        command.addAll(List.of(arguments));
        tmux(command.toArray(String[]::new));
    }

    /** All that the terminal shows, with what has scrolled out of it. */
    String screen() throws IOException, InterruptedException {
        return tmux("capture-pane", "-p", "-J", "-S", "-").stripTrailing();
    }

    /** Waits for the text, below all that was awaited before. */
    void await(String text) throws IOException, InterruptedException {
        read = until(text, screen -> screen.indexOf(text, read) >= 0).indexOf(text, read) + text.length();
    }

    /** Waits for the text, and then for an empty prompt. */
    void awaitPromptAfter(String text) throws IOException, InterruptedException {
        await(text);
        until("an empty prompt", screen -> screen.matches("(?s).*\n(debug|try)>"));
    }

    /** Waits for text that will not stay, such as the line being typed. */
    void awaitShown(String text) throws IOException, InterruptedException {
        until(text, screen -> screen.indexOf(text, read) >= 0);
    }

    void type(String text) throws IOException, InterruptedException {
        // As bytes, which no locale can spoil on the way.
        tmux(("send-keys -H " + HexFormat.ofDelimiter(" ").formatHex(text.getBytes(UTF_8))).split(" "));
    }

    void press(String key) throws IOException, InterruptedException {
        tmux("send-keys", key);
    }

    void enter(String line, String answer) throws IOException, InterruptedException {
        type(line + "\r");
        awaitPromptAfter(answer);
    }

    private String until(String what, Predicate<String> shows) throws IOException, InterruptedException {
        Instant end = Instant.now().plus(PATIENCE);
        for (String screen = screen(); ; screen = screen()) {
            if (shows.test(screen)) {
                return screen;
            }
            if (screen.contains("\nexit code ") || Instant.now().isAfter(end)) {
                throw new AssertionError("The terminal never showed " + what + ":\n" + screen);
            }
            Thread.sleep(POLL_MILLIS);
        }
    }

    private String tmux(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                "tmux", "-u", "-f", "/dev/null", "-S", directory.resolve("tmux").toString()));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
        // tmux limits the length of a command.
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    @Override
    public void close() throws IOException {
        try {
            tmux("kill-server");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

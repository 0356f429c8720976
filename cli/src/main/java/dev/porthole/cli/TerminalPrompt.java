package dev.porthole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.shared.Prompt;
import dev.porthole.shared.DaemonThreads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jline.keymap.KeyMap;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.ParsedLine;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.history.DefaultHistory;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal.Signal;
import org.jline.terminal.TerminalBuilder;

/** The prompt of {@code run --debug} and {@code try}, on JLine. Its history is in memory only. */
final class TerminalPrompt implements Prompt, AutoCloseable {
    private static final long POLL_MILLIS = 20;
    private static final int CTRL_C = 3;
    private static final int EXIT_ON_SIGINT = 130;

    /** JLine would add each line before anyone could know whether it holds a secret. */
    private static final class ChosenHistory extends DefaultHistory {
        @Override
        public void add(Instant time, String line) {}

        void keep(String line) {
            super.add(Instant.now(), line);
        }
    }

    private final org.jline.terminal.Terminal terminal;
    private final LineReader reader;
    private final ChosenHistory history = new ChosenHistory();
    private final ScheduledExecutorService poller =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("porthole-prompt"));
    private Function<String, Completion> completer = line -> new Completion(0, List.of());
    private Thread user = Thread.currentThread();
    private BooleanSupplier wakes = () -> false;
    private boolean woken;

    /** Refuses, in the name of the command, unless a person is at a terminal. */
    static void requireTerminal(String command) {
        if (!Terminal.isInteractive()) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    command + " needs a terminal. Run it in one, with no pipe or redirection, without CI set, and with"
                            + " a TERM other than dumb.");
        }
    }

    /** One scenario at a time, with no retries, and in a window where there is a display unless the settings say otherwise. */
    static Settings suited(Settings settings) {
        boolean hasDisplay = System.getProperty("os.name").matches("(Mac|Windows).*")
                ? System.getenv("SSH_CONNECTION") == null
                : Stream.of("DISPLAY", "WAYLAND_DISPLAY")
                        .anyMatch(
                                name -> !System.getenv().getOrDefault(name, "").isEmpty());
        Settings single = settings.with(Settings.WORKERS, 1).with(Settings.RETRIES, 0);
        boolean decided = settings.isSet(Settings.HEADED) || settings.isSet(Settings.GRID);
        return decided ? single : single.with(Settings.HEADED, hasDisplay);
    }

    TerminalPrompt() {
        try {
            var builder = TerminalBuilder.builder().system(true).nativeSignals(false);
            terminal = (Terminal.lacksLocale()
                            ? builder.encoding(UTF_8).stdinEncoding(UTF_8).stdoutEncoding(UTF_8)
                            : builder)
                    .build();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // After each line JLine restores this handler. With none, the signal would end the JVM without its shutdown
        // hooks.
        terminal.handle(Signal.INT, signal -> System.exit(EXIT_ON_SIGINT));
        reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .history(history)
                .parser(new SentenceParser(this::complete))
                .completer((unused, line, candidates) -> addCandidates(line, candidates))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.ERASE_LINE_ON_FINISH, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P ")
                .variable(LineReader.OTHERS_GROUP_NAME, "")
                .build();
        bind('Y', TAKE, () -> reader.callWidget(LineReader.YANK));
        bind('C', QUIT, () -> reader.getBuffer().clear());
    }

    @Override
    public <T> T withKeyboard(Supplier<T> work) {
        // As a signal, Ctrl-C would reach the browser and the application too, and end them.
        Attributes before = terminal.enterRawMode();
        Attributes quiet = terminal.getAttributes();
        quiet.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(quiet);
        var polling = poller.scheduleWithFixedDelay(this::poll, POLL_MILLIS, POLL_MILLIS, TimeUnit.MILLISECONDS);
        try {
            return work.get();
        } finally {
            polling.cancel(false);
            interruptWhen(() -> false);
            terminal.setAttributes(before);
        }
    }

    @Override
    public Optional<String> read(String label, Function<String, Completion> newCompleter, BooleanSupplier abandoned) {
        completer = newCompleter;
        interruptWhen(() -> false);
        reader.getWidgets().put(LineReader.CALLBACK_INIT, () -> {
            interruptWhen(abandoned);
            return true;
        });
        try {
            return Optional.of(reader.readLine(label));
        } catch (UserInterruptException interrupted) {
            return wasWoken() ? Optional.empty() : Optional.of(QUIT);
        } catch (EndOfFileException ended) {
            return Optional.of(QUIT);
        } finally {
            interruptWhen(this::takeCtrlC);
        }
    }

    @Override
    public void remember(String line) {
        history.keep(line);
    }

    /** Replaces the condition on which the calling thread is interrupted, and clears any interrupt from the last one. */
    private synchronized void interruptWhen(BooleanSupplier condition) {
        user = Thread.currentThread();
        wakes = condition;
        woken = false;
        Thread.interrupted();
    }

    /** An interrupt is the one way to end JLine's wait for a key, or a step's wait for the page. */
    private synchronized void poll() {
        if (woken || wakes.getAsBoolean()) {
            woken = true;
            user.interrupt();
        }
    }

    /** Any other key stays for the next line. */
    private boolean takeCtrlC() {
        try {
            return terminal.reader().peek(1) == CTRL_C && terminal.reader().read() == CTRL_C;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized boolean wasWoken() {
        return woken;
    }

    /** Under the lock, so that no interrupt meets a call to the browser. */
    private synchronized Completion complete(String line) {
        return completer.apply(line);
    }

    private static void addCandidates(ParsedLine line, List<Candidate> candidates) {
        if (line instanceof SentenceParser.Line parsed) {
            for (Choice choice : parsed.completion().choices()) {
                String group = choice.group().isEmpty() ? null : choice.group();
                String shown = choice.text().replaceFirst("(?<=\\S)\"$", "");
                candidates.add(new Candidate(choice.text(), shown, group, null, null, null, false));
            }
        }
    }

    /** On an empty line, Ctrl with the letter gives the command. By name, since a list of completions swallows other bindings. */
    private void bind(char letter, String command, Runnable otherwise) {
        reader.getWidgets().put(command, () -> {
            if (reader.getBuffer().length() > 0) {
                otherwise.run();
            } else {
                reader.getBuffer().write(command);
                reader.callWidget(LineReader.ACCEPT_LINE);
            }
            return true;
        });
        Objects.requireNonNull(reader.getKeyMaps().get(LineReader.MAIN))
                .bind(new Reference(command), KeyMap.ctrl(letter));
    }

    @Override
    public void close() {
        poller.shutdownNow();
        try {
            terminal.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

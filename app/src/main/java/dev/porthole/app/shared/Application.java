package dev.porthole.app.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Setting;
import dev.porthole.Settings;
import dev.porthole.app.internal.Http;
import dev.porthole.app.internal.OutputTail;
import dev.porthole.app.internal.Request;
import dev.porthole.app.internal.Supervisor;
import dev.porthole.port.Bytes;
import dev.porthole.port.Deadline;
import dev.porthole.port.Problem;
import dev.porthole.port.Secrets;
import dev.porthole.shared.Attachment;
import dev.porthole.shared.Durations;
import dev.porthole.shared.Resources;
import dev.porthole.shared.SettingSecrets;
import dev.porthole.shared.StartCommand;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.net.ssl.SSLException;

/** The application that the {@code start} setting starts. Closing it ends every process that its command began. */
public final class Application implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(50);
    private static final Duration FIRST_LOOK = Duration.ofSeconds(2);
    private static final Duration LONGEST_LOOK = Duration.ofSeconds(10);
    private static final int LINES_SHOWN = 20;
    private static final int LONGEST_LINE = 400;
    /** What a proxy, or a server that is still starting, says in the application's place. */
    private static final Set<Integer> NOT_YET = Set.of(502, 503, 504);

    private static final Pattern ASSIGNMENT = Pattern.compile("([\\w.-]+)=[\"']?([^\\s\"';]+)");

    private final Settings settings;
    private final Secrets secrets;
    private final Process supervisor;
    private final OutputTail output;

    private Application(Settings settings, Process supervisor) {
        this.settings = settings;
        this.secrets = secretsOf(settings);
        this.supervisor = supervisor;
        this.output = new OutputTail(supervisor.getInputStream());
    }

    /**
     * Runs the command, and returns at once. Empty if there is no command, or if the application already answers, which in
     * CI is refused. Fails with {@code INVALID_SETTING}.
     */
    public static Optional<Application> start(Settings settings) {
        Optional<StartCommand> command = settings.find(Settings.START);
        if (command.isEmpty()) {
            return Optional.empty();
        }
        if (!settings.isSet(Settings.BASE_URL) || settings.isSet(Settings.SERVE)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "The setting start needs base-url, to know when the application answers. Set base-url, and not serve.");
        }
        Request home = get(settings.get(Settings.BASE_URL));
        if (!answers(home, settings, Deadline.after(FIRST_LOOK))) {
            return Optional.of(new Application(settings, launch(command.get())));
        }
        if (!System.getenv().getOrDefault("CI", "").matches("(?i)|false|0")) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "Something already answers at " + home.url()
                            + ". In CI it may be another job's application, so it is"
                            + " not used. Stop it or use another port; to test it as it is, leave the setting start empty.");
        }
        return Optional.empty();
    }

    /**
     * Waits until the base URL answers, and the Mailpit if there is one. Fails with {@code NO_APPLICATION} and the end of
     * the output, as soon as the command exits or when {@code start-timeout} has passed.
     */
    public void awaitAnswer(BooleanSupplier stopped) {
        Deadline deadline = Deadline.after(settings.get(Settings.START_TIMEOUT));
        for (Setting<String> address : List.of(Settings.BASE_URL, Settings.MAIL)) {
            Request home = settings.find(address).map(Application::get).orElse(null);
            while (home != null && !stopped.getAsBoolean() && !answers(home, settings, deadline.atMost(LONGEST_LOOK))) {
                if (exitsWithin(POLL)) {
                    throw failure("The start command exited with code " + supervisor.exitValue() + " before "
                            + home.url() + " answered.");
                }
                if (deadline.expired()) {
                    throw failure(home.url() + " did not answer within " + Durations.inWords(deadline.timeout())
                            + " of the start command. Check " + address + ", or raise start-timeout.");
                }
            }
        }
    }

    /** The end of what the command has printed. */
    public String printed() {
        return secrets.mask(output.text());
    }

    /** The same, for a report. */
    public Attachment output() {
        return new Attachment("The application's output", "text/plain", Bytes.utf8(printed()));
    }

    /** Says that the application has stopped, and what it printed last. Empty while it runs. */
    public Optional<String> exit() {
        return exitsWithin(Duration.ZERO)
                ? Optional.of("The application has stopped: its command exited with code " + supervisor.exitValue()
                        + "." + lastLines())
                : Optional.empty();
    }

    @Override
    public void close() {
        try {
            supervisor.getOutputStream().close();
        } catch (IOException alreadyGone) {
            // There is nothing left to end.
        }
        supervisor.onExit().join();
    }

    /** An application may print the credentials that it was started with, and reports are passed around. */
    private static Secrets secretsOf(Settings settings) {
        Secrets secrets = SettingSecrets.of(settings);
        System.getenv().forEach((name, value) -> {
            if (!name.equals("PWD")) {
                SettingSecrets.addNamed(secrets, name, value);
            }
        });
        ASSIGNMENT
                .matcher(settings.get(Settings.START).line())
                .results()
                .forEach(given -> SettingSecrets.addNamed(secrets, given.group(1), given.group(2)));
        return secrets;
    }

    private static Process launch(StartCommand command) {
        List<String> words = new ArrayList<>();
        // In a session of its own, the application outlasts Ctrl-C until the clean-up has run.
        Stream.of("/usr/bin/setsid")
                .filter(program -> Files.isExecutable(Path.of(program)))
                .forEach(words::add);
        try {
            words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            words.addAll(List.of("-Xmx32m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
            words.addAll(List.of("-cp", Resources.jarOf(Supervisor.class).toString(), Supervisor.class.getName()));
            var process = new ProcessBuilder(words)
                    .directory(command.directory().toAbsolutePath().toFile());
            process.environment().put(Supervisor.COMMAND, command.line());
            return process.redirectErrorStream(true).start();
        } catch (IOException e) {
            throw new PortholeException(
                    ErrorCode.NO_APPLICATION, "The start command cannot be run: " + e.getMessage(), e);
        }
    }

    private static Request get(String url) {
        return Request.of("GET", url, Map.of(), "");
    }

    /** A certificate that is refused is an answer too, and the first page explains it. */
    private static boolean answers(Request request, Settings settings, Deadline deadline) {
        try {
            return !NOT_YET.contains(Http.send(request, settings, deadline).status());
        } catch (PortholeException failure) {
            return switch (failure.code()) {
                case REQUEST_FAILED, TIMEOUT ->
                    failure.getCause() instanceof SSLException refusal && refusal.getCause() != null;
                case LIMIT_EXCEEDED -> true;
                default -> throw failure;
            };
        }
    }

    private boolean exitsWithin(Duration time) {
        try {
            boolean exited = supervisor.waitFor(time.toMillis(), TimeUnit.MILLISECONDS);
            if (exited) {
                output.awaitEnd();
            }
            return exited;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortholeException(Problem.of(ErrorCode.CANCELLED), e);
        }
    }

    private PortholeException failure(String reason) {
        return new PortholeException(ErrorCode.NO_APPLICATION, reason + lastLines());
    }

    private String lastLines() {
        List<String> lines = printed().strip().lines().toList();
        return lines.isEmpty()
                ? " It printed nothing."
                : lines.stream()
                        .skip(Math.max(0, lines.size() - LINES_SHOWN))
                        .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "…" : line)
                        .collect(Collectors.joining("\n  ", " Its output ends with:\n  ", ""));
    }
}

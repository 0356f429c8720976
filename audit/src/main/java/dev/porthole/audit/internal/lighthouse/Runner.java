package dev.porthole.audit.internal.lighthouse;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.Json;
import dev.porthole.port.Deadline;
import dev.porthole.port.network.Origins;
import dev.porthole.shared.DaemonThreads;
import dev.porthole.shared.ExtraHeaders;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The Node process that runs {@code runner.js}, with its browser. One thread uses it at a time. */
final class Runner implements AutoCloseable {
    private static final JsonMapper JSON = Json.MAPPER;
    private static final Duration TIMEOUT = Duration.ofMinutes(3);
    private static final int EXIT_SECONDS = 10;
    private static final int KEPT_NOISE = 1_000;

    private final Process process;
    private final Path script;
    private final Writer input;
    private final BlockingQueue<JsonNode> messages = new LinkedBlockingQueue<>();

    private Runner(Process process, Path script) {
        this.process = process;
        this.script = script;
        this.input = process.outputWriter(UTF_8);
    }

    /** Returns once the browser has started, or fails with {@code NO_BROWSER}. */
    static Runner start(Path node, Path installation, Path browser, List<String> arguments) {
        try {
            Path script = Files.createTempFile("porthole-lighthouse-", ".mjs");
            script.toFile().deleteOnExit();
            Files.writeString(script, Installation.resource("runner.js"));
            var command = new ArrayList<>(
                    List.of(node.toString(), script.toString(), installation.toString(), browser.toString()));
            command.addAll(arguments);
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            var runner = new Runner(process, script);
            DaemonThreads.start("porthole-lighthouse", runner::read);
            runner.awaitBrowser(browser);
            return runner;
        } catch (IOException e) {
            throw new PortholeException(ErrorCode.NO_BROWSER, "Cannot start Lighthouse with " + node + ": " + e, e);
        }
    }

    private void awaitBrowser(Path browser) {
        try {
            JsonNode message = next(Deadline.after(TIMEOUT));
            if (message.has("error")) {
                throw new PortholeException(
                        ErrorCode.NO_BROWSER,
                        "Lighthouse could not start " + browser + ": "
                                + message.path("error").asString(""));
            }
        } catch (PortholeException failure) {
            close();
            throw failure;
        }
    }

    /** Whether it and its browser are still there. */
    boolean isAlive() {
        return process.isAlive() && process.children().anyMatch(ProcessHandle::isAlive);
    }

    /** Lighthouse's result. After a failure the runner must be closed. */
    JsonNode run(Map<String, Object> job, Origins origins, Optional<ExtraHeaders> headers, Consumer<String> progress) {
        Deadline deadline = Deadline.after(TIMEOUT);
        Optional<String> refusal = Optional.empty();
        send(Map.of("job", job));
        while (true) {
            JsonNode message = next(deadline);
            if (message.has("stage")) {
                progress.accept(message.path("stage").asString());
            } else if (message.has("question")) {
                String url = message.path("url").asString("");
                Optional<String> forbidden =
                        message.path("isDocument").asBoolean(false) ? origins.refusal(url) : Optional.empty();
                refusal = forbidden.isPresent() ? forbidden : refusal;
                Map<String, String> added =
                        headers.map(extra -> extra.forUrl(url)).orElse(Map.of());
                send(Map.of("question", message.path("question"), "allowed", forbidden.isEmpty(), "headers", added));
            } else if (message.has("error")) {
                throw new PortholeException(
                        ErrorCode.BROWSER_ERROR,
                        "Lighthouse failed: " + message.path("error").asString(""));
            } else if (refusal.isPresent() && message.path("result").has("runtimeError")) {
                throw new PortholeException(ErrorCode.FORBIDDEN, refusal.get());
            } else {
                return message.path("result");
            }
        }
    }

    private JsonNode next(Deadline deadline) {
        try {
            JsonNode message = messages.poll(deadline.remainingMillis(), TimeUnit.MILLISECONDS);
            if (message == null) {
                throw new PortholeException(
                        ErrorCode.TIMEOUT, "Lighthouse did not finish within " + TIMEOUT.toMinutes() + " minutes.");
            }
            return message;
        } catch (InterruptedException e) {
            throw ExternalProcesses.cancelled(e);
        }
    }

    private void send(Map<String, Object> message) {
        try {
            input.write(JSON.writeValueAsString(message) + "\n");
            input.flush();
        } catch (IOException ended) {
            // The reader tells of that, with what the process last printed.
        }
    }

    private void read() {
        var noise = new StringBuilder();
        try (BufferedReader output = process.inputReader(UTF_8)) {
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                Optional<JsonNode> message = parse(line);
                if (message.isPresent()) {
                    messages.add(message.get());
                } else {
                    noise.append('\n').append(line).delete(0, Math.max(0, noise.length() - KEPT_NOISE));
                }
            }
        } catch (IOException closed) {
            // As at the end of its output.
        }
        messages.add(JSON.createObjectNode().put("error", "its process ended." + noise));
    }

    private static Optional<JsonNode> parse(String line) {
        try {
            return line.startsWith("{\"") ? Optional.of(JSON.readTree(line)) : Optional.empty();
        } catch (JacksonException notOurs) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        boolean interrupted = Thread.interrupted();
        try {
            input.close();
            process.waitFor(EXIT_SECONDS, TimeUnit.SECONDS);
        } catch (IOException gone) {
            // Then there is nothing to wait for.
        } catch (InterruptedException e) {
            interrupted = true;
        }
        ExternalProcesses.kill(process);
        script.toFile().delete();
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}

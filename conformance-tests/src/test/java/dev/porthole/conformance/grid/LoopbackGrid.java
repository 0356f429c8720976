package dev.porthole.conformance.grid;

import dev.porthole.engine.shared.browsers.InstalledBrowsers;
import dev.porthole.port.Deadline;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A real Selenium hub with nodes, each a process. Left alone they would listen on every interface and look for drivers
 * on the internet, so every address and path is given.
 */
final class LoopbackGrid implements AutoCloseable {
    private static final String HOST = "127.0.0.1";
    private static final String USER = "ada";
    private static final String PASSWORD = "sesame";
    private static final Duration TIMEOUT = Duration.ofSeconds(90);

    private final Path directory;
    private final String url = "http://" + HOST + ":" + freePort();
    private final List<String> bus = List.of(
            "--publish-events", "tcp://" + HOST + ":" + freePort(),
            "--subscribe-events", "tcp://" + HOST + ":" + freePort());
    private final Map<String, Process> processes = new ConcurrentHashMap<>();
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private LoopbackGrid(Path directory) {
        this.directory = directory;
    }

    /** Each node's browser has the node's name as its user agent. */
    static LoopbackGrid start(Path directory, String... nodes) throws IOException {
        var grid = new LoopbackGrid(directory);
        try {
            String port = String.valueOf(URI.create(grid.url).getPort());
            grid.run("hub", List.of("hub", "--port", port, "--username", USER, "--password", PASSWORD));
            for (String node : nodes) {
                grid.startNode(node);
            }
            grid.await("its nodes", () -> grid.slots().count() == nodes.length);
            return grid;
        } catch (IOException | RuntimeException | AssertionError e) {
            grid.close();
            throw e;
        }
    }

    /** With the hub's password. */
    String url() {
        return url.replace("//", "//" + USER + ":" + PASSWORD + "@");
    }

    long sessionsOn(String node) {
        return slots().filter(slot -> slot.path("stereotype").toString().contains("--user-agent=" + node))
                .filter(slot -> slot.path("session").isObject())
                .count();
    }

    /** Ends the node and its browser at once, as a power cut would. */
    void kill(String name) {
        Process process = processes.get(name);
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        process.onExit().join();
    }

    /** The hub learns things by messages from its nodes, and can only be polled. */
    void await(String what, BooleanSupplier condition) {
        Deadline deadline = Deadline.after(TIMEOUT);
        while (!condition.getAsBoolean()) {
            if (deadline.expired()) {
                throw new AssertionError("The Grid never showed " + what + ": " + status());
            }
            LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
        }
    }

    @Override
    public void close() {
        processes.keySet().forEach(this::kill);
    }

    private void startNode(String name) throws IOException {
        List<String> flags = new ArrayList<>(List.of("--user-agent=" + name, "--disable-dev-shm-usage"));
        if (System.getProperty("user.name").equals("root")) {
            flags.add("--no-sandbox");
        }
        String binary = InstalledBrowsers.find("chromium").orElseThrow().toString();
        String stereotype = JsonMapper.shared()
                .writeValueAsString(
                        Map.of("browserName", "chrome", "goog:chromeOptions", Map.of("binary", binary, "args", flags)));
        run(
                name,
                List.of(
                        "node",
                        "--port",
                        String.valueOf(freePort()),
                        "--hub",
                        url,
                        "--register-cycle",
                        "1",
                        "--detect-drivers",
                        "false",
                        "--selenium-manager",
                        "false",
                        "--enable-managed-downloads",
                        "true",
                        "--max-sessions",
                        "1",
                        "--driver-configuration",
                        "display-name=" + name,
                        "max-sessions=1",
                        "stereotype=" + stereotype));
    }

    private void run(String name, List<String> arguments) throws IOException {
        Path own = Files.createDirectories(directory.resolve(name));
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Djava.io.tmpdir=" + own,
                "-Dwebdriver.chrome.driver=" + chromedriver(),
                "-cp",
                System.getProperty("java.class.path"),
                "org.openqa.selenium.grid.Main"));
        command.addAll(arguments);
        command.addAll(List.of("--host", HOST, "--bind-host", "true", "--tracing", "false"));
        command.addAll(bus);
        var builder = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(own.resolve("output.log").toFile());
        builder.environment().putAll(Map.of("SE_OFFLINE", "true", "SE_AVOID_STATS", "true", "TMPDIR", own.toString()));
        processes.put(name, builder.start());
    }

    private Stream<JsonNode> slots() {
        return status().path("nodes")
                .valueStream()
                .flatMap(node -> node.path("slots").valueStream());
    }

    private JsonNode status() {
        try {
            String login = Base64.getEncoder().encodeToString((USER + ":" + PASSWORD).getBytes(StandardCharsets.UTF_8));
            var request = HttpRequest.newBuilder(URI.create(url + "/status"))
                    .header("Authorization", "Basic " + login)
                    .build();
            String body =
                    http.send(request, HttpResponse.BodyHandlers.ofString()).body();
            return JsonMapper.shared().readTree(body).path("value");
        } catch (IOException notUpYet) {
            return JsonMapper.shared().missingNode();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError(e);
        }
    }

    private static Path chromedriver() {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv("PATH"))
                .map(entry -> Path.of(entry, "chromedriver"))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError("This test needs chromedriver on the PATH"));
    }

    private static int freePort() {
        try (var socket = new ServerSocket(0, 1, InetAddress.getByName(HOST))) {
            return socket.getLocalPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

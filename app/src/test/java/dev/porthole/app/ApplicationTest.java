package dev.porthole.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.porthole.Settings;
import dev.porthole.app.shared.Application;
import dev.porthole.shared.StartCommand;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
@Timeout(120)
class ApplicationTest {
    private static final String JAVA = ProcessHandle.current().info().command().orElseThrow();

    @TempDir
    Path directory;

    private int port;

    /** The application under test. */
    static final class Server {
        public static void main(String[] arguments) throws IOException {
            Files.writeString(
                    Path.of("pid"), String.valueOf(ProcessHandle.current().pid()));
            System.out.println("Listening");
            HttpServer.create(new InetSocketAddress("127.0.0.1", Integer.parseInt(arguments[0])), 0)
                    .start();
        }

        private Server() {}
    }

    /** A run in a process of its own, which a test can kill or give variables. */
    static final class Run {
        public static void main(String[] arguments) throws IOException {
            Optional<Application> started =
                    Application.start(settings(Path.of(""), Integer.parseInt(arguments[0]), arguments[1]));
            started.ifPresent(application -> application.awaitAnswer(() -> false));
            System.out.println(started.isPresent() ? "Started" : "Used");
            System.in.read();
        }

        private Run() {}
    }

    @BeforeEach
    void findFreePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = socket.getLocalPort();
        }
    }

    private static Settings settings(Path directory, int port, String command) {
        return Settings.defaults()
                .with(Settings.BASE_URL, "http://127.0.0.1:" + port)
                .with(Settings.START, new StartCommand(command, directory));
    }

    private String server() {
        return "'%s' -cp '%s' '%s' %d"
                .formatted(JAVA, System.getProperty("java.class.path"), Server.class.getName(), port);
    }

    private Process run(String command, String ci) throws IOException {
        var run = new ProcessBuilder(
                JAVA, "-cp", System.getProperty("java.class.path"), Run.class.getName(), "" + port, command);
        run.environment().put("CI", ci);
        run.environment().put("DB_PASSWORD", "heron-4471");
        return run.directory(directory.toFile()).redirectErrorStream(true).start();
    }

    private boolean runs(String pidFile) throws IOException {
        Path stat =
                Path.of("/proc", Files.readString(directory.resolve(pidFile)).strip(), "stat");
        try {
            return !Files.readString(stat).contains(") Z ");
        } catch (IOException gone) {
            return false;
        }
    }

    @Test
    void closingEndsEvenAServerThatLeftItsParentAndItsSession() throws IOException {
        try (Application application = Application.start(settings(directory, port, "(setsid " + server() + " &)"))
                .orElseThrow()) {
            application.awaitAnswer(() -> false);
            new Socket("127.0.0.1", port).close();
            assertThat(application.exit()).isEmpty();
            assertThat(runs("pid")).isTrue();
        }
        assertThat(runs("pid")).isFalse();
    }

    @Test
    void theApplicationEndsWhenTheRunIsKilled() throws Exception {
        Process run = run(server() + " | cat", "");
        assertThat(run.inputReader(UTF_8).readLine()).isEqualTo("Started");
        ProcessHandle supervisor = run.children().findFirst().orElseThrow();
        Files.writeString(directory.resolve("supervisor"), String.valueOf(supervisor.pid()));

        run.toHandle().destroyForcibly();

        while (runs("supervisor")) {
            Thread.sleep(20);
        }
        assertThat(runs("pid")).isFalse();
    }

    @Test
    void aCommandThatExitsIsReportedWithItsLastWords() {
        var command = "seq 100; printf '\\033[31mNo database\\033[0m\\n' >&2; exit 3";
        try (Application application =
                Application.start(settings(directory, port, command)).orElseThrow()) {
            assertThatThrownBy(() -> application.awaitAnswer(() -> false))
                    .hasMessageContaining("exited with code 3")
                    .hasMessageEndingWith("\n  100\n  No database")
                    .hasMessageNotContaining("\n  50\n");
            assertThat(new String(application.output().content().toArray(), UTF_8))
                    .startsWith("1\n2\n");
        }
    }

    @Test
    void aCommandThatNeverAnswersNamesTheSetting() {
        Settings settings = settings(directory, port, "sleep 600").with(Settings.START_TIMEOUT, Duration.ofMillis(300));
        try (Application application = Application.start(settings).orElseThrow()) {
            assertThatThrownBy(() -> application.awaitAnswer(() -> false))
                    .hasMessageContainingAll("did not answer within 300 ms", "raise start-timeout");
        }
    }

    @Test
    void oneThatAnswersAlreadyIsUsedExceptInCi() throws Exception {
        var running = HttpServer.create(new InetSocketAddress("127.0.0.1", port), 0);
        running.start();
        try {
            for (String ci : List.of("false", "true")) {
                Process run = run("touch started", ci);
                run.getOutputStream().close();
                assertThat(new String(run.getInputStream().readAllBytes(), UTF_8))
                        .contains(ci.equals("true") ? "Something already answers" : "Used");
            }
        } finally {
            running.stop(0);
        }
        assertThat(directory.resolve("started")).doesNotExist();
    }

    @Test
    void theOutputHidesTheCredentialsOfTheCommandAndItsEnvironment() throws Exception {
        Process run =
                run("DB_URL=postgres://shop:egret-12@db; echo \"Using $DB_URL and $DB_PASSWORD in $PWD\"; exit 3", "");
        run.getOutputStream().close();

        assertThat(new String(run.getInputStream().readAllBytes(), UTF_8))
                .contains("Using postgres://shop:********@db and ******** in /");
    }
}

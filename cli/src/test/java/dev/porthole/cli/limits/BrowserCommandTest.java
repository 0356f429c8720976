package dev.porthole.cli.limits;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code porthole browser}, with a process for each call. Only on Linux does a variable move the cache by itself. */
@Tag("browser")
@Timeout(180)
@EnabledOnOs(OS.LINUX)
class BrowserCommandTest {
    @TempDir
    Path top;

    private Path cache;
    private Child shell;

    @BeforeEach
    void makeAProject() throws IOException {
        // Both paths are too long for a socket's.
        cache = top.resolve("cache-" + "c".repeat(110));
        shell = shellIn(top.resolve("p".repeat(110)));
        shell.write("site/index.html", "<title>Door</title><label>Password <input type=password></label>");
        shell.write("porthole.properties", "serve=site");
    }

    private Child shellIn(Path parent) throws IOException {
        var child = new Child(parent);
        child.environment.put("XDG_CACHE_HOME", cache.toString());
        return child;
    }

    @AfterEach
    void closeTheSession() throws Exception {
        call(0, "close");
    }

    private String call(int exitCode, String... words) throws IOException, InterruptedException {
        shell.run(
                exitCode, Stream.concat(Stream.of("browser"), Stream.of(words)).toArray(String[]::new));
        return exitCode < 2 ? shell.stdout() : shell.stderr();
    }

    private List<Path> sockets() throws IOException {
        try (Stream<Path> files = Files.list(cache.resolve("porthole/shell"))) {
            List<Path> pointers =
                    files.filter(file -> file.toString().endsWith(".address")).toList();
            return pointers.isEmpty() ? List.of() : List.of(Path.of(Files.readString(pointers.get(0))));
        }
    }

    /** The servers that work in this test's directory. */
    private List<ProcessHandle> servers() {
        return ProcessHandle.allProcesses()
                .filter(process -> process.info().commandLine().orElse("").endsWith("ShellServer"))
                .filter(this::worksHere)
                .toList();
    }

    private boolean worksHere(ProcessHandle process) {
        try {
            return Files.isSameFile(Path.of("/proc/" + process.pid() + "/cwd"), shell.directory);
        } catch (IOException goneOrAnothers) {
            return false;
        }
    }

    @Test
    void aSessionLastsUntilItIsClosedAndIsThisDirectorysAlone() throws Exception {
        shell.write("door.feature", """
                Feature: Door
                  Scenario: Entering
                    When I fill in "Password" with "${env.KEY}"
                    Then I should see "Welcome" within 0.1 seconds
                """);
        assertThat(call(0, "navigate", "--url", "/")).contains("Door", "textbox \"Password\"");
        Path socket = sockets().get(0);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(socket.getParent())))
                .isEqualTo("rwx------");

        shell.environment.put("AGENT_KEY", "heron-4711");
        assertThat(call(1, "run_feature", "--path", "door.feature:2"))
                .contains("door.feature:4  Then I should see", "textbox \"Password\"")
                .doesNotContain("heron-4711");
        assertThat(call(0, "evaluate", "() => document.querySelector('input').value.length"))
                .contains("10");
        String saved = call(0, "take_screenshot", "--full-page").strip().replaceFirst("(?s).*Saved ", "");
        assertThat(ImageIO.read(Path.of(saved).toFile()).getWidth()).isPositive();
        assertThat(call(2, "snapshot", "--timeout", "1s")).contains("--timeout cannot change");

        Child elsewhere = shellIn(top.resolve("other"));
        elsewhere.run(0, "browser", "close");
        assertThat(elsewhere.stdout()).contains("No session is open");

        assertThat(call(0, "close")).contains("Closed");
        assertThat(socket.getParent()).doesNotExist();
        assertThat(sockets()).isEmpty();
    }

    @Test
    void twoFirstCallsShareOneServerAndAKilledOneIsReplaced() throws Exception {
        Path twin = Files.createDirectory(top.resolve("twin"));
        Child second = shellIn(twin);
        Files.delete(second.directory);
        Files.createSymbolicLink(second.directory, shell.directory);

        // This tool is refused before it needs a browser.
        second.start("browser", "resize");
        assertThat(call(2, "resize")).contains("needs \"width\"");
        assertThat(second.awaitExit()).isEqualTo(2);
        assertThat(servers()).hasSize(1);

        Path stale = sockets().get(0);
        servers().forEach(ProcessHandle::destroyForcibly);
        awaitNoServer();
        assertThat(call(2, "resize")).contains("needs \"width\"");
        assertThat(servers()).hasSize(1);
        assertThat(stale.getParent()).doesNotExist();
    }

    @Test
    void anIdleSessionEnds() throws Exception {
        call(2, "resize", "--idle-timeout", "200ms");

        awaitNoServer();
        assertThat(sockets()).isEmpty();
    }

    @Test
    void aSessionWhoseBrowserDoesNotStartEnds() throws Exception {
        assertThat(call(3, "--browser-path", "no-such-browser", "navigate", "/"))
                .contains("no-such-browser");

        assertThat(sockets()).isEmpty();
    }

    /** A server is no child of ours, and where nothing reaps it, it would count as alive for ever. */
    private void awaitNoServer() throws InterruptedException {
        while (!servers().isEmpty()) {
            Thread.sleep(20);
        }
    }
}

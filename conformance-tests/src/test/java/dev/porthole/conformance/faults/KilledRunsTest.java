package dev.porthole.conformance.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole runs, each in a JVM of its own, share one temporary directory and end by {@code kill -9}. */
@Tag("ci")
@EnabledOnOs(OS.LINUX)
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class KilledRunsTest {
    @TempDir
    Path temporary;

    private final List<Process> runs = new ArrayList<>();

    /** Prints the value of each script that it reads. */
    static final class Run {
        public static void main(String[] arguments) {
            Page page = Porthole.start(Settings.load().with(Settings.BACKEND, arguments[0]))
                    .newBrowser()
                    .page()
                    .withTimeout(Rig.TIMEOUT);
            new BufferedReader(new InputStreamReader(System.in, UTF_8))
                    .lines()
                    .forEach(script -> System.out.println(page.evaluate(script)));
        }
    }

    @AfterEach
    void endWhatIsLeft() {
        runs.forEach(run -> treeOf(run).forEach(ProcessHandle::destroyForcibly));
    }

    @ParameterizedTest
    @ValueSource(strings = {"devtools", "extension", "native", "playwright"})
    void aLaterRunClearsWhatAPowerCutLeftAndAKilledRunLeavesNothing(String backend) throws IOException {
        Process cutOff = start(backend, "first");
        Path left = directories().get(0);
        Process bystander = start(backend, "second");
        List<ProcessHandle> all = treeOf(cutOff);
        all.stream().skip(1).forEach(ProcessHandle::destroyForcibly);
        cutOff.toHandle().destroyForcibly();
        Rig.await(
                "the first run is dead", () -> !cutOff.isAlive() && all.stream().noneMatch(Part::runs));
        assertThat(left).isNotEmptyDirectory();

        Process later = start(backend, "third");

        Rig.await("its directory is cleared", () -> !Files.exists(left));
        assertThat(directories()).hasSize(2);
        assertThat(ask(bystander, "document.title")).isEqualTo("second");

        // Neither of these browsers ends merely because it is asked to.
        ask(later, "void setTimeout(() => { for (;;); }, 100)");
        Part.BROWSER.freezeAmong(treeOf(bystander));
        List<ProcessHandle> looping = treeOf(later);
        List<ProcessHandle> frozen = treeOf(bystander);
        try {
            later.toHandle().destroyForcibly();
            bystander.toHandle().destroyForcibly();

            awaitEnd(backend + ", a killed run", looping);
            awaitEnd(backend + ", a killed run with a frozen browser, after that", frozen);
            assertThat(temporary).isEmptyDirectory();
        } finally {
            Stream.concat(looping.stream(), frozen.stream()).forEach(ProcessHandle::destroyForcibly);
        }
    }

    private static void awaitEnd(String what, List<ProcessHandle> processes) {
        Rig.timed(
                what,
                () -> Rig.await(what + " has ended", () -> processes.stream().noneMatch(Part::runs)));
    }

    private Process start(String backend, String title) throws IOException {
        Process run = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + temporary,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Run.class.getName(),
                        backend)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        runs.add(run);
        assertThat(ask(run, "document.title = '" + title + "'")).isEqualTo(title);
        return run;
    }

    private static String ask(Process run, String script) throws IOException {
        run.getOutputStream().write((script + "\n").getBytes(UTF_8));
        run.getOutputStream().flush();
        return run.inputReader(UTF_8).readLine();
    }

    /** Parents come before their children. */
    private static List<ProcessHandle> treeOf(Process run) {
        return Stream.concat(Stream.of(run.toHandle()), run.descendants()).toList();
    }

    private List<Path> directories() throws IOException {
        try (Stream<Path> found = Files.list(temporary)) {
            return found.toList();
        }
    }
}

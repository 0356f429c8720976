package dev.porthole.cli.soak;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.porthole.cli.limits.Child;
import dev.porthole.cli.soak.RunReport.Attempt;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * Skipping idle time must change no verdict on the component libraries, whose widgets are full of timers. Needs npm. The
 * system property {@code porthole.test.scenarios} narrows it, as {@code --name} does.
 */
@Tag("long")
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "The pages are built by a shell script")
@Timeout(value = 20, unit = TimeUnit.MINUTES)
class RealTimeVerdictsTest {
    private static final Path LIBRARIES =
            Path.of("../examples/libraries").toAbsolutePath().normalize();

    private static final String SCENARIOS = System.getProperty("porthole.test.scenarios", ".");

    @Test
    void everyScenarioPassesWithAndWithoutRealTime(@TempDir Path parent) throws Exception {
        Path log = parent.resolve("build.log");
        Process build = new ProcessBuilder(LIBRARIES.resolve("build").toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        assertThat(build.waitFor()).as(() -> contentOf(log.toFile())).isZero();

        Map<String, String> skipping = failuresByScenario(parent, false);
        Map<String, String> waiting = failuresByScenario(parent, true);

        assertThat(skipping).isNotEmpty().isEqualTo(waiting);
        assertThat(waiting.values()).containsOnly("");
    }

    /** A scenario that passed has an empty failure. */
    private static Map<String, String> failuresByScenario(Path parent, boolean realTime) throws Exception {
        try (var porthole = new Child(Files.createDirectory(parent.resolve("real-time-" + realTime)))) {
            Path out = porthole.directory.resolve("report");
            porthole.environment.put("PORTHOLE_REAL_TIME", String.valueOf(realTime));
            porthole.start(
                    "run", LIBRARIES.toString(), "--name=" + SCENARIOS, "--timeout=20s", "--trace=off", "--out=" + out);
            porthole.onExit().get();
            assertThat(out).as(porthole.stderr()).isDirectory();
            return new RunReport(out).attempts().stream().collect(toMap(Attempt::name, Attempt::failure));
        }
    }
}

package dev.porthole.conformance.acting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.bdd.shared.FeatureRunner;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the feature of pages that were rebuilt from other tools' bug reports. */
class HardPagesTest {
    private static final String BACKENDS = "dev.porthole.conformance.acting.WidgetsTest#backends";
    private static final int SCENARIOS = 17;
    private static final int IN_A_ROW = Integer.getInteger("porthole.test.repeats", 20);

    @TempDir
    Path out;

    @ParameterizedTest
    @MethodSource(BACKENDS)
    void allPass(String backend) throws Exception {
        pass(backend, 1);
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource(BACKENDS)
    void manyTimesInARow(String backend) throws Exception {
        pass(backend, IN_A_ROW);
    }

    @Tag("long")
    @ParameterizedTest
    @MethodSource(BACKENDS)
    void withEveryCoreBusy(String backend) throws Exception {
        List<Thread> spinners = Stream.generate(() -> new Thread(HardPagesTest::spin))
                .limit(Runtime.getRuntime().availableProcessors())
                .toList();
        spinners.forEach(Thread::start);
        try {
            pass(backend, IN_A_ROW);
        } finally {
            spinners.forEach(Thread::interrupt);
        }
    }

    private static void spin() {
        while (!Thread.currentThread().isInterrupted()) {
            Thread.onSpinWait();
        }
    }

    private void pass(String backend, int times) throws IOException, URISyntaxException {
        Path feature = Path.of(HardPagesTest.class
                .getResource("/hard-pages/hard-pages.feature")
                .toURI());
        Settings settings = Settings.load()
                .with(Settings.BACKEND, backend)
                .with(Settings.SERVE, feature.getParent())
                .with(Settings.OUT, out);
        var printed = new ByteArrayOutputStream();
        try (var runner = new FeatureRunner(settings, Set.of(), new PrintStream(printed, true, UTF_8))) {
            for (int run = 1; run <= times; run++) {
                printed.reset();
                boolean passed = runner.run(List.of(feature.toString()));
                assertThat(passed)
                        .as("Run %d:%n%s", run, printed.toString(UTF_8))
                        .isTrue();
                assertThat(Files.readString(out.resolve("junit.xml"))).contains("tests=\"" + SCENARIOS + "\"");
            }
        }
    }
}

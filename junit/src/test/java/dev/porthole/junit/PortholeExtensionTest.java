package dev.porthole.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.core.LauncherFactory;

@Tag("browser")
class PortholeExtensionTest {
    @TempDir
    static Path directory;

    private static LauncherSession session;

    @BeforeAll
    static void open() {
        System.setProperty("porthole.out", directory.toString());
        session = LauncherFactory.openSession();
    }

    @AfterAll
    static void close() {
        session.close();
        System.clearProperty("porthole.out");
    }

    private static Outcome run(Class<?> tests) {
        return Outcome.of(tests, session, directory);
    }

    @Test
    void aTestSharesOneCleanSessionWithItsConstructorAndLifecycleMethods() {
        Outcome outcome = run(Samples.Lifecycle.class);

        assertThat(outcome.failures()).isEmpty();
        assertThat(outcome.passed()).hasSize(2);
        assertThat(outcome.files()).isEmpty();
    }

    @Test
    void testsThatRunAtOnceShareNothing() {
        Outcome outcome = run(Samples.Parallel.class);

        assertThat(outcome.failures()).isEmpty();
        assertThat(outcome.passed()).hasSize(2);
    }

    @Test
    void aFailurePublishesAScreenshotAndATraceWithoutSecrets() throws IOException {
        Outcome outcome = run(Samples.Failing.class);

        assertThat(outcome.failures()).singleElement().asString().contains("Leave");
        assertThat(outcome.files()).hasSize(2);
        assertThat(ImageIO.read(outcome.files().get(0).toFile()).getWidth()).isGreaterThan(300);
        assertThat(outcome.files().get(1).resolve("report.html"))
                .content()
                .contains("missesAButton", "Visit 1")
                .doesNotContain(Samples.PASSWORD);
    }

    @Test
    void softChecksFailTogetherWhenTheTestEnds() {
        Outcome outcome = run(Samples.Soft.class);

        assertThat(outcome.failures()).singleElement().asString().contains("2 checks failed", "Departures", "Visit 7");
        assertThat(outcome.files()).hasSize(2);
    }

    @Test
    void theRunsReportMarksAPassOnRerunAsFlakyAndAnAbortedTestAsSkipped() {
        try (LauncherSession own = LauncherFactory.openSession()) {
            assertThat(Outcome.of(Samples.Flaky.class, own, directory).failures())
                    .hasSize(1);
            assertThat(Outcome.of(Samples.Flaky.class, own, directory).passed()).hasSize(1);
            assertThat(Outcome.of(Samples.Aborted.class, own, directory).files())
                    .isEmpty();
        }

        assertThat(directory.resolve("junit/junit.xml"))
                .content()
                .containsOnlyOnce("<flakyFailure")
                .containsOnlyOnce("<skipped");
    }

    @Test
    void aTestRunsOncePerBackendOnTheClassPath() {
        Outcome outcome = run(Samples.Backends.class);

        assertThat(outcome.failures()).isEmpty();
        assertThat(outcome.passed()).containsExactly("devtools", "extension", "native");
    }

    @Test
    void theNearestAnnotationsSettingWins() {
        Outcome outcome = run(Samples.Overrides.class);

        assertThat(outcome.failures()).isEmpty();
        assertThat(outcome.passed()).hasSize(1);
    }

    @Test
    void aTestCanGiveItsBaseUrlInCode() {
        Outcome outcome = run(Samples.UrlInCode.class);

        assertThat(outcome.failures()).isEmpty();
        assertThat(outcome.passed()).hasSize(2);
        assertThat(run(Samples.UrlNotYetKnown.class).failures())
                .singleElement()
                .asString()
                .contains("@BaseUrl UrlNotYetKnown.url is null");
    }

    @Test
    void cleanUpRunsAfterAFailureAndFailsATestThatPassed() {
        assertThat(run(Samples.CleaningUp.class).failures())
                .hasSize(2)
                .anyMatch(message -> message.contains("Its own failure"))
                .anyMatch(message -> message.contains("status 404"));
        assertThat(Samples.CleaningUp.CLEANED).singleElement().asString().startsWith("200 at http");
    }

    @Test
    void anApplicationThatDoesNotStartFailsItsTestsWithItsOutput() {
        assertThat(run(Samples.NotStarting.class).failures())
                .singleElement()
                .asString()
                .contains("code 3", "No database");
    }

    @Test
    void aPageOutsideATestIsRefusedWithTheFix() {
        assertThat(run(Samples.TooEarly.class).failures())
                .singleElement()
                .asString()
                .contains("signIn", "@BeforeEach");
    }

    @Test
    void badSettingsNameTheirFix() {
        assertThat(run(Samples.BadSettings.class).failures())
                .hasSize(3)
                .anyMatch(message -> message.contains("no setting timeuot. Did you mean timeout?"))
                .anyMatch(message -> message.contains("key=value"))
                .anyMatch(message -> message.contains("porthole-adapter-playwright"));
    }
}

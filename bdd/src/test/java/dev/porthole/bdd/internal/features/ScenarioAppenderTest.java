package dev.porthole.bdd.internal.features;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.PortholeException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioAppenderTest {
    private static final String SCENARIO = """
              @new
              Scenario: Two
                When I send:
                  ```
                  Then it stays
                  ```
                Then it came
            """;

    private final ScenarioAppender appender = new ScenarioAppender(new FeatureReader(any -> true));

    @TempDir
    Path directory;

    @Test
    void theScenarioFollowsTheFilesLanguageIndentationAndEncoding() throws IOException {
        String before =
                "\uFEFF# language: de\r\nFunktionalität:\r\n\tGrundlage:\r\n\t\tWenn a\r\n\tSzenario: Eins\r\n\t\tDann b";
        Path file = Files.writeString(directory.resolve("a.feature"), before, UTF_16LE);

        var added = appender.append(file, SCENARIO);

        String after = before + "\r\n\r\n\t@new\r\n\tSzenario: Two\r\n\t\tWenn I send:\r\n"
                + "\t\t  ```\r\n\t\t  Then it stays\r\n\t\t  ```\r\n\t\tDann it came\r\n";
        assertThat(file).hasBinaryContent(after.getBytes(UTF_16LE));
        assertThat(added.steps()).hasSize(3);
        assertThat(added.steps().get(1).docString()).contains("Then it stays");
    }

    @Test
    void aFeatureWithNoScenarioGetsTheUsualIndentation() throws IOException {
        Path file = Files.writeString(directory.resolve("a.feature"), "Feature: A\n");

        appender.append(file, SCENARIO);

        assertThat(file).content().isEqualTo("Feature: A\n\n" + SCENARIO);
    }

    @Test
    void aScenarioDoesNotBecomeAFlowUnnoticed() throws IOException {
        String before = "@flow\nFeature: A\n";
        Path file = Files.writeString(directory.resolve("a.feature"), before);

        assertThatThrownBy(() -> appender.textWith(file, List.of(SCENARIO)))
                .hasMessageContaining("inherit the tag @flow");
        assertThatThrownBy(() -> appender.append(file, SCENARIO)).hasMessageContaining("inherit the tag @flow");
        assertThat(file).content().isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"# Notes\n", "Feature:\nScenario:\nWhen a\nWen b\n"})
    void aFileThatIsNoSoundFeatureIsLeftAlone(String before) throws IOException {
        Path file = Files.writeString(directory.resolve("a.feature"), before);

        assertThatThrownBy(() -> appender.append(file, SCENARIO))
                .isInstanceOf(PortholeException.class)
                .hasMessageContaining("a.feature");
        assertThat(file).content().isEqualTo(before);
    }
}

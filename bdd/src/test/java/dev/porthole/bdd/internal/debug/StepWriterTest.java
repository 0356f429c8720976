package dev.porthole.bdd.internal.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.port.Secrets;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepWriterTest {
    private static final String FEATURE = "Feature: Café\n # Why\n Scenario: One\n\tAnd  I press \"Old\" \n # End";

    private final Secrets secrets = new Secrets();

    @TempDir
    Path directory;

    @ParameterizedTest
    @CsvSource({
        "UTF-8,false,false",
        "UTF-8,true,true",
        "UTF-16LE,true,true",
        "UTF-16BE,true,false",
        "windows-1252,false,true"
    })
    void everyOtherByteStays(Charset charset, boolean marked, boolean windows) throws IOException {
        String before = (marked ? "\uFEFF" : "") + FEATURE;
        String lineEnd = windows ? "\r\n" : "\n";
        Path file = Files.writeString(directory.resolve("a.feature"), before.replace("\n", lineEnd), charset);

        write(file, "When I press \"Né\"", true);
        write(file, "I fill in the following:\n| a | b |", false);

        String after =
                before.replace("Old", "Né").replace("\tAnd", "\tAnd  I fill in the following:\n\t  | a | b |\n\tAnd");
        assertThat(file).hasBinaryContent(after.replace("\n", lineEnd).getBytes(charset));
    }

    @Test
    void whatWouldBeLostOrGivenAwayIsNotWritten() throws IOException {
        secrets.add("tide-table-77");
        Path file = Files.writeString(directory.resolve("a.feature"), FEATURE, Charset.forName("windows-1252"));
        byte[] before = Files.readAllBytes(file);

        assertThatThrownBy(() -> write(file, "I press \"保存\"", true)).hasMessageContaining("lacks a character");
        assertThatThrownBy(() -> write(file, "I type \"tide-table-77\"", true)).hasMessageContaining("holds a secret");
        assertThatThrownBy(() -> write(file, "I send:\n| a | tide-table-77 |", false))
                .hasMessageContaining("holds a secret");
        assertThatThrownBy(() -> write(file, "I send:\n\"\"\"\n{\"a\": \"tide-table-77\"}\n\"\"\"", false))
                .hasMessageContaining("holds a secret");
        assertThatThrownBy(() -> write(file, "I send:\n| a | b |", true)).hasMessageContaining("table or doc string");
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void anOutlineKeepsItsPlaceholders() throws IOException {
        Path file = Files.writeString(
                directory.resolve("a.feature"),
                "Feature:\nScenario Outline:\nWhen I press \"<name>\"\nExamples:\n| name |\n| Old |\n");

        assertThatThrownBy(() -> write(file, "I press \"New\"", true)).hasMessageContaining("from its examples");
    }

    @Test
    void anActionBeforeACheckGetsItsOwnKeywordInTheFeaturesLanguage() throws IOException {
        String top = "# language: de\nFunktionalität:\nSzenario:\n";
        Path file = Files.writeString(directory.resolve("a.feature"), top + " Dann I should see \"A\"\n");

        write(file, "I press \"B\"", false);

        assertThat(Files.readString(file)).isEqualTo(top + " Wenn I press \"B\"\n Dann I should see \"A\"\n");
    }

    private void write(Path file, String typed, boolean replacing) {
        var scenario = new FeatureReader(any -> true)
                .read(file)
                .orElseThrow()
                .scenarios()
                .get(0);
        new StepWriter(file, scenario.getLanguage(), scenario.steps().get(0), secrets)
                .write(StandaloneSteps.parse(typed, any -> true).get(0), replacing);
    }
}

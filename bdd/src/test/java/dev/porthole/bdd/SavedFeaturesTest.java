package dev.porthole.bdd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.glue.GlueSource;
import dev.porthole.bdd.internal.glue.StepGroup;
import dev.porthole.bdd.internal.glue.StepInterpreter;
import dev.porthole.port.Bytes;
import io.cucumber.core.gherkin.DocStringArgument;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.Step;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Features as people save them are read like the clean one. */
class SavedFeaturesTest {
    private static final StepInterpreter STEPS =
            GlueSource.builtIn(List.of(StepGroup.values())).load(GlueSource.NO_INSTANCES);
    private static final String CLEAN = """
            Feature: Café
              Scenario: Ordering
                Given I am on "/menu"
                When I fill in "Name" with "Zoë’s  “best” 5€."
                Then I should see the "Thank you" heading
            """;

    @TempDir
    Path directory;

    static Stream<Named<byte[]>> variants() {
        return Stream.of(
                saved("a byte-order mark", "\ufeff" + CLEAN, "UTF-8"),
                saved("UTF-16", "\ufeff" + CLEAN, "UTF-16LE"),
                saved("Windows-1252", CLEAN, "windows-1252"),
                typed("CRLF", CLEAN.replace("\n", "\r\n")),
                typed("tabs", CLEAN.replace("\n    ", "\n\t\t").replace("Given ", "Given\t")),
                typed("curly quotes", CLEAN.replaceAll("\"([^\"\n]*)\"", "“$1”")),
                typed("German quotes", CLEAN.replace("\"Name\"", "„Name“")),
                typed("single quotes", CLEAN.replace('"', '\'')),
                typed("no-break spaces", CLEAN.replace("    When I fill ", "\u00a0\u00a0When\u00a0I\u00a0fill\u00a0")),
                typed("doubled and trailing spaces", CLEAN.replace("I ", " I  ").replace("\n", "  \n")),
                typed("full stops", CLEAN.replace("\"\n", "\".\n").replace("heading", "heading.")),
                typed("a space before the colon", CLEAN.replace("Scenario:", "Scenario\u00a0:")),
                typed(
                        "a language header",
                        "#Language : FR\n"
                                + CLEAN.replace("Feature:", "Fonctionnalité :")
                                        .replace("Scenario", "Scénario")
                                        .replace("Given ", "Étant\u00a0donné que ")
                                        .replace("When", "Quand")
                                        .replace("Then", "Alors")));
    }

    @ParameterizedTest
    @MethodSource("variants")
    void hasTheSameSteps(byte[] content) {
        assertThat(stepsOf(content))
                .extracting(Step::getText)
                .containsExactly(
                        "I am on \"/menu\"",
                        "I fill in \"Name\" with \"Zoë’s  “best” 5€.\"",
                        "I should see the \"Thank you\" heading");
    }

    @Test
    void aDocStringIsKeptEvenBetweenCurlyQuotes() {
        String content = "Given\u00a0“this”  stays.\nScenario : so does this";
        String feature = "Feature: F\nScenario: S\nWhen I run the script:\n“““\n" + content + "\n”””\n";

        var text = (DocStringArgument)
                stepsOf(feature.getBytes(UTF_8)).get(0).getArguments().get(0);

        assertThat(text.getContent()).isEqualTo(content);
    }

    @Test
    void aSentenceThatATeamDefinedIsNotTidied() {
        Path file = new Project(directory).write("own.feature", "Feature: F\nScenario: S\nWhen I click 'it'.\n");

        Feature feature = new FeatureReader(sentence -> true).read(file).orElseThrow();

        assertThat(feature.getPickles().get(0).getSteps().get(0).getText()).isEqualTo("I click 'it'.");
    }

    private List<Step> stepsOf(byte[] content) {
        Path file = directory.resolve("my order.feature");
        Bytes.of(content).saveTo(file);
        return new FeatureReader(STEPS::defines)
                .read(file)
                .orElseThrow()
                .getPickles()
                .get(0)
                .getSteps();
    }

    private static Named<byte[]> typed(String name, String text) {
        return saved(name, text, "UTF-8");
    }

    private static Named<byte[]> saved(String name, String text, String charset) {
        return Named.of(name, text.getBytes(Charset.forName(charset)));
    }
}

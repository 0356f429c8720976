package dev.porthole.bdd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.features.FeatureFiles;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.glue.GlueSource;
import dev.porthole.bdd.internal.glue.StepGroup;
import dev.porthole.bdd.internal.glue.StepInterpreter;
import dev.porthole.bdd.shared.FeatureRunner;
import io.cucumber.core.gherkin.Pickle;
import io.cucumber.core.gherkin.Step;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The test data of Cucumber's own Gherkin parser, read in place. */
@Tag("ci")
class GherkinCorpusTest {
    @TempDir
    Path directory;

    @TestFactory
    Stream<DynamicTest> aGoodFileYieldsItsScenarios() {
        StepInterpreter steps = GlueSource.builtIn(List.of(StepGroup.values())).load(GlueSource.NO_INSTANCES);
        return files("good")
                .map(file -> dynamicTest(file.getFileName().toString(), () -> {
                    List<String> expected = answers(file, ".pickles.ndjson").stream()
                            .map(line -> line.get("pickle"))
                            .map(pickle -> pickle.get("name").asString()
                                    + pickle.get("steps")
                                            .valueStream()
                                            .map(step -> step.get("text").asString())
                                            .toList())
                            .toList();

                    Stream<Pickle> read = new FeatureReader(steps::defines)
                            .read(file).stream().flatMap(feature -> feature.getPickles().stream());

                    assertThat(read.map(pickle -> pickle.getName()
                                    + pickle.getSteps().stream()
                                            .map(Step::getText)
                                            .toList()))
                            .containsExactlyElementsOf(expected);
                }));
    }

    @Test
    void aRunReportsEveryScenarioOfTheGoodFiles() throws IOException {
        int scenarios = 0;
        for (Path file : files("good").toList()) {
            scenarios += answers(file, ".pickles.ndjson").size();
        }
        var output = new ByteArrayOutputStream();

        try (var runner = new Project(directory).runner(output, FeatureRunner.Mode.DRY_RUN)) {
            runner.run(files("good").map(Path::toString).toList());
        }

        assertThat(output.toString(UTF_8)).contains(scenarios + " scenarios: " + scenarios + " undefined");
    }

    @TestFactory
    Stream<DynamicTest> aBadFileIsRefusedAtItsLines() {
        return files("bad")
                .map(file -> dynamicTest(file.getFileName().toString(), () -> {
                    List<String> places = answers(file, ".errors.ndjson").stream()
                            .map(error -> file.getFileName() + ":"
                                    + error.at("/parseError/source/location/line")
                                            .asInt())
                            .toList();

                    assertThatThrownBy(() -> new FeatureReader(sentence -> false).read(file))
                            .isInstanceOfSatisfying(
                                    PortholeException.class,
                                    refusal -> assertThat(refusal.getMessage().split("[/\\s]"))
                                            .containsAll(places));
                }));
    }

    private static Stream<Path> files(String kind) {
        String outside = System.getProperty("porthole.outside");
        assumeTrue(outside != null, "porthole.outside is not set");
        List<Path> files = FeatureFiles.below(Path.of(outside, "gherkin", kind));
        assertThat(files).isNotEmpty();
        return files.stream();
    }

    private static List<JsonNode> answers(Path feature, String suffix) throws IOException {
        return Files.readAllLines(Path.of(feature + suffix)).stream()
                .filter(line -> !line.isBlank())
                .map(JsonMapper.shared()::readTree)
                .toList();
    }
}

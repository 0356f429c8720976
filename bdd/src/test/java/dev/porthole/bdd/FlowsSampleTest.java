package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.features.Flow;
import dev.porthole.bdd.internal.features.Flows;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlowsSampleTest {
    @Test
    void readsTheSampleOfVersionOne(@TempDir Path directory) throws Exception {
        var project = new Project(directory);
        Path file = project.write("flows.feature", sample());
        var flows = new Flows(new FeatureReader(sentence -> true), List.of());

        Flow signIn = flows.named("Sign in as ada", file);

        assertThat(signIn.arguments("Sign in as ada")).contains(Map.of("user", "ada"));
        assertThat(signIn.steps()).hasSize(4);
        assertThatThrownBy(() -> flows.named("No flow", file)).hasMessageContaining("There is no flow");
        assertThat(project.dryRun().output()).contains("1 scenario: 1 defined");
    }

    @Test
    void refusesALaterVersionAsAFlowAndAsAFeature(@TempDir Path directory) throws Exception {
        var project = new Project(directory);
        Path file = project.write("flows.feature", "# Shop\r\n" + sample().replace("format: 1", "format: 2"));
        var flows = new Flows(new FeatureReader(sentence -> true), List.of());
        String refusal = "flows.feature:2: this Porthole reads format 1, not \"2\"";

        assertThatThrownBy(() -> flows.named("Sign in as ada", file)).hasMessageContaining(refusal);
        assertThatThrownBy(project::dryRun).hasMessageContaining(refusal);
    }

    @Test
    void takesNoCommentBelowTheTopForTheVersion(@TempDir Path directory) throws Exception {
        var project = new Project(directory);
        project.write("flows.feature", sample() + "# porthole-format: 2\n");

        assertThat(project.dryRun().output()).contains("1 scenario: 1 defined");
    }

    private static String sample() throws Exception {
        return Files.readString(Path.of(
                FlowsSampleTest.class.getResource("version-1/flows.feature").toURI()));
    }
}

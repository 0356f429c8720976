package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A retry is a further pass of Cucumber, which its messages must not betray. */
@Tag("browser")
class RetriedMessagesTest {
    @Test
    void everyMessageNamesTheOneRunAndEachParameterTypeComesOnce(@TempDir Path directory) {
        List<JsonNode> messages = failTwice(directory);

        assertThat(texts(messages, "/testCaseStarted/attempt")).containsExactly("0", "1");
        assertThat(messages.stream().flatMap(message -> message.findValuesAsString("testRunStartedId").stream()))
                .hasSizeGreaterThan(2)
                .hasSameElementsAs(texts(messages, "/testRunStarted/id"));
        assertThat(texts(messages, "/testRunFinished/testRunStartedId")).hasSize(1);
        assertThat(texts(messages, "/parameterType/name")).isNotEmpty().doesNotHaveDuplicates();
    }

    @Test
    void aRetryStartsTheSameTestCaseWithTheSameSteps(@TempDir Path directory) {
        List<JsonNode> messages = failTwice(directory);

        List<String> cases = texts(messages, "/testCase/id");
        assertThat(cases).hasSize(1);
        assertThat(texts(messages, "/testCaseStarted/testCaseId")).containsExactly(cases.get(0), cases.get(0));
        List<String> steps = messages.stream()
                .flatMap(message -> message.at("/testCase/testSteps").findValuesAsString("id").stream())
                .toList();
        assertThat(messages.stream().flatMap(message -> message.findValuesAsString("testStepId").stream()))
                .hasSizeGreaterThanOrEqualTo(4 * steps.size())
                .hasSameElementsAs(steps);
    }

    private static List<JsonNode> failTwice(Path directory) {
        var project = new Project(directory).with(Settings.RETRIES, 1);
        project.write("a.feature", "Feature: F\nScenario: S\nWhen I do \"what is no flow\"");
        project.run();
        return project.report("messages.ndjson")
                .lines()
                .map(JsonMapper.shared()::readTree)
                .toList();
    }

    private static List<String> texts(List<JsonNode> messages, String pointer) {
        return messages.stream()
                .map(message -> message.at(pointer))
                .filter(value -> !value.isMissingNode())
                .map(JsonNode::asString)
                .toList();
    }
}

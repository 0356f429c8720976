package dev.porthole.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Merges what two real shards wrote. */
@Tag("browser")
class ReportCommandTest {
    private static final List<String> SCENARIOS = List.of("First", "Second", "Third", "Fourth");

    @TempDir
    static Path project;

    private static Ended merge;

    private record Ended(int exit, String output) {}

    @BeforeAll
    static void runShardsAndMerge() throws IOException {
        Files.writeString(project.resolve("index.html"), "<title>Harbour</title>Ahoy");
        Files.writeString(project.resolve("harbour.feature"), """
                Feature: Harbour
                  Background:
                    Given I am on the homepage
                  Scenario: First
                    Then I should see "Ahoy"
                  Scenario: Second
                    Then I do something that has no definition
                  Scenario Outline: <name>
                    Then the title should be "Harbour"
                    Examples:
                      | name   |
                      | Third  |
                      | Fourth |
                """);
        for (String shard : List.of("1", "2")) {
            Ended run = porthole(
                    "run",
                    in("harbour.feature"),
                    "--serve",
                    in(""),
                    "--workers",
                    "1",
                    "--shard",
                    shard + "/2",
                    "--out",
                    in(shard));
            assertThat(run.exit()).as(run.output()).isIn(Exit.OK, Exit.FAILED);
        }
        merge = porthole("report", "merge", in("2"), in("1"), "--out", in("all"));
    }

    @Test
    void thePageAndJunitXmlHaveEveryScenarioOnce() throws IOException {
        assertThat(merge.exit()).as(merge.output()).isEqualTo(Exit.OK);
        assertThat(merge.output()).contains("3 passed, 0 flaky, 1 failed, 0 skipped");
        for (String name : SCENARIOS) {
            assertThat(merged("report.html")).containsOnlyOnce("\"name\":\"" + name + "\"");
            assertThat(merged("junit.xml")).containsOnlyOnce(" name=\"" + name + "\"");
        }
    }

    @Test
    void cucumberJsonHasTheFeatureOnceWithEachScenarioAfterItsBackground() throws IOException {
        JsonNode features = JsonMapper.shared().readTree(merged("cucumber.json"));

        assertThat(features).hasSize(1);
        assertThat(features.at("/0/elements")
                        .valueStream()
                        .map(element -> element.path("name").asString()))
                .containsExactly("", "First", "", "Second", "", "Third", "", "Fourth");
    }

    @Test
    void theMessagesAreOneRunInWhichEveryReferenceFollowsWhatItNames() throws IOException {
        List<JsonNode> messages = merged("messages.ndjson")
                .lines()
                .map(JsonMapper.shared()::readTree)
                .toList();

        assertThat(ofKind(messages, "pickle").map(pickle -> pickle.path("name").asString()))
                .containsExactlyInAnyOrderElementsOf(SCENARIOS);
        assertThat(ofKind(messages, "testCaseFinished")).hasSameSizeAs(SCENARIOS);
        assertThat(ofKind(messages, "stepDefinition").map(step -> step.path("pattern")))
                .doesNotHaveDuplicates();
        for (String once : List.of("meta", "source", "gherkinDocument", "testRunStarted", "testRunFinished")) {
            assertThat(ofKind(messages, once)).as(once).hasSize(1);
        }
        assertThat(messages.get(messages.size() - 1)
                        .at("/testRunFinished/success")
                        .asBoolean(true))
                .isFalse();
        Set<String> known = new HashSet<>();
        for (JsonNode message : messages) {
            message.findValuesAsString("id")
                    .forEach(id -> assertThat(known.add(id)).as(id).isTrue());
            assertThat(referencesIn(message)).allMatch(known::contains);
        }
    }

    @Test
    void aMissingShardIsBadUsage() {
        Ended refused = porthole("report", "merge", in("1"), "--out", in("part"));

        assertThat(refused.exit()).isEqualTo(Exit.BAD_INPUT);
        assertThat(refused.output()).contains("Shard 2/2 is missing");
    }

    private static Stream<JsonNode> ofKind(List<JsonNode> messages, String kind) {
        return messages.stream().filter(message -> message.has(kind)).map(message -> message.get(kind));
    }

    private static Stream<String> referencesIn(JsonNode node) {
        Stream<String> own = node.propertyStream()
                .filter(property -> property.getKey().matches("(?!worker).+Ids?"))
                .map(Map.Entry::getValue)
                .flatMap(value -> value.isArray() ? value.valueStream() : Stream.of(value))
                .map(JsonNode::asString);
        return Stream.concat(own, node.valueStream().flatMap(ReportCommandTest::referencesIn));
    }

    private static String merged(String name) throws IOException {
        return Files.readString(project.resolve("all").resolve(name));
    }

    private static String in(String name) {
        return project.resolve(name).toString();
    }

    private static Ended porthole(String... arguments) {
        var output = new StringWriter();
        var writer = new PrintWriter(output, true);
        int exit = Main.commandLine().setOut(writer).setErr(writer).execute(arguments);
        return new Ended(exit, output.toString());
    }
}

package dev.porthole.cli.limits;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One run, with every output switched on, on a page that repeats a password wherever it can. */
@Tag("browser")
class PlantedSecretTest {
    @TempDir
    static Path parent;

    private static Child porthole;

    @BeforeAll
    static void run() throws Exception {
        porthole = new Child(parent);
        porthole.write("features/a.feature", """
                Feature: A careless site
                  Scenario: Signing in
                    Given I am on "/sign-in.html"
                    When I fill in "Password" with "${env.PLANTED}"
                    And I press "Sign in"
                    Then I should see "Your password is ${env.PLANTED}"
                    And print current URL
                    And print last response
                    And show last response
                    And print the accessibility tree
                    And I save the signed-in state as "state.json"
                    And the script "[document.title, location.href, document.cookie]" should return "${env.PLANTED}"
                """);
        porthole.write("porthole-report/notes.txt", "mine");
        porthole.write("porthole-report/screenshots/features-a-9.jpg", "mine");
        porthole.environment.putAll(
                Map.of("PLANTED", Planted.SECRET, "PORTHOLE_LOG_LEVEL", "trace", "PORTHOLE_LOG_FORMAT", "json"));
        porthole.run(1, "run", "--serve", Pages.directory().toString(), "--trace=on", "--timeout=30s");
    }

    @AfterAll
    static void stop() {
        porthole.close();
    }

    @Test
    void theSecretIsInTheSavedStateAndInNoOtherOutput() throws IOException {
        List<String> searched = new ArrayList<>();
        List<String> holders = new ArrayList<>();
        try (Stream<Path> files = Files.walk(parent)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                searched.add(file.getFileName().toString());
                if (Planted.isIn(file + Files.readString(file, ISO_8859_1))) {
                    holders.add(file.getFileName().toString());
                }
            }
        }

        assertThat(porthole.stdout()).contains("a.feature:12  And the script", "Your password is ********");
        assertThat(searched)
                .contains("stdout", "stderr", "report.html", "results.ndjson")
                .contains("junit.xml", "cucumber.json", "messages.ndjson");
        assertThat(holders).containsExactly("state.json");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Files have no modes there")
    void theSavedStateIsPrivate() throws IOException {
        assertThat(Files.getPosixFilePermissions(porthole.directory.resolve("features/state.json")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void theLogsAreJsonOnStderrAlone() throws IOException {
        List<JsonNode> records = porthole.stderr()
                .lines()
                // The JVM's own word on a variable such as JAVA_TOOL_OPTIONS.
                .filter(line -> !line.contains("Picked up "))
                .map(JsonMapper.shared()::readTree)
                .toList();

        assertThat(records)
                .allSatisfy(entry ->
                        assertThat(entry.propertyNames()).contains("time", "level", "logger", "thread", "message"));
        assertThat(records).extracting(entry -> entry.path("level").asString()).contains("debug", "trace");
        assertThat(porthole.stdout()).doesNotContain("\"logger\"");
    }

    @Test
    void filesThatWereInTheOutputDirectoryAreStillThere() {
        assertThat(porthole.directory.resolve("porthole-report/notes.txt")).hasContent("mine");
        assertThat(porthole.directory.resolve("porthole-report/screenshots/features-a-9.jpg"))
                .hasContent("mine");
    }
}

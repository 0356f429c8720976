package dev.porthole.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.port.Bytes;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the command in a process of its own, as a shell would. */
@Tag("browser")
@Timeout(60)
class RunCommandTest {
    private final Map<String, String> environment = new HashMap<>();

    @TempDir
    Path directory;

    @BeforeEach
    void createProject() {
        write("site/index.html", "<h1>Welcome</h1>");
        write("porthole.properties", "serve=site\ntags=@file");
        write("features/a.feature", """
                Feature: F
                  @file @both
                  Scenario: By the file
                    Given I am on the homepage
                    Then I should see "Welcome"
                  @variable @both
                  Scenario: By a variable
                    Given I am on the homepage
                    Then I should see "Goodbye"
                  @flag
                  Scenario: By a flag
                    When I dance
                """);
    }

    @Test
    void aPassingRunExitsZeroAndSaysWhereItsReportsAre() throws Exception {
        assertThat(run(0, "run")).contains("1 scenario: 1 passed", "Report: porthole-report/report.html");
        assertThat(directory.resolve("porthole-report").toFile().list())
                .contains("report.html", "junit.xml", "cucumber.json", "messages.ndjson");
    }

    @Test
    void aFlagBeatsAVariableWhichBeatsTheFile() throws Exception {
        environment.put("PORTHOLE_TAGS", "@variable");

        assertThat(run(0, "run", "--dry-run")).contains("By a variable").doesNotContain("By the file");
        assertThat(run(1, "run", "--dry-run", "--tags", "@flag")).contains("features/a.feature:12  When I dance");
    }

    @Test
    void badUsageExitsTwo() throws Exception {
        assertThat(run(2, "run", "--base_url=x")).contains("There is no flag --base_url. Did you mean --base-url?");
        assertThat(run(2, "rnu")).contains("Did you mean run?");
        write("porthole.properties", "\ntimout=2s");
        assertThat(run(2, "run")).contains("porthole.properties:2", "Did you mean timeout?");
    }

    @Test
    void noBrowserExitsThree() throws Exception {
        assertThat(run(3, "run", "--browser-path", "no-such-browser")).contains("no-such-browser");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java ends a process there without running its hooks")
    void aStoppedRunStillWritesItsReports() throws Exception {
        Process process = start("run", "--tags", "@both", "--timeout", "50s", "--workers", "1");
        var output = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8));
        assertThat(output.readLine()).startsWith("passed");

        process.toHandle().destroy();

        assertThat(output.lines()).contains("Interrupted.").anyMatch(line -> line.contains("1 passed, 1 skipped"));
        assertThat(process.waitFor()).isNotZero();
        assertThat(directory.resolve("porthole-report/junit.xml")).content().contains("By the file", "<skipped");
    }

    private String run(int exitCode, String... arguments) throws Exception {
        Process process = start(arguments);
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isEqualTo(exitCode);
        assertThat(output).doesNotContain("\tat ", "Exception");
        return output;
    }

    private Process start(String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
        builder.environment().putAll(environment);
        return builder.start();
    }

    private void write(String name, String text) {
        Bytes.utf8(text).saveTo(directory.resolve(name));
    }
}

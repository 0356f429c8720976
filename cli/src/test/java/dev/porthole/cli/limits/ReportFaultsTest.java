package dev.porthole.cli.limits;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** A run whose report cannot be written, or that is cut short. Root ignores permissions, so none are used. */
@Tag("browser")
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class ReportFaultsTest {
    private static final List<String> FILES =
            List.of("report.html", "junit.xml", "results.ndjson", "cucumber.json", "messages.ndjson");

    private Child porthole;
    private Path out;

    @BeforeEach
    void createProject(@TempDir Path parent) throws IOException {
        porthole = new Child(parent);
        porthole.environment.put("LC_ALL", "C");
        porthole.write("features/a.feature", """
                Feature: F
                  Scenario: Quick
                    Given I am on the homepage
                  Scenario: Endless
                    Given I am on the homepage
                    Then I should see "what never comes"
                """);
        out = Files.createDirectory(porthole.directory.resolve("porthole-report"));
    }

    @AfterEach
    void stop() {
        porthole.close();
    }

    @Test
    void aWriteThatBreaksOffLeavesTheLastReportWholeAndNoDraft() throws Exception {
        FILES.forEach(name -> porthole.write("porthole-report/" + name, "the last run's"));

        // In blocks of 512 bytes: room for the results, and not for the page.
        porthole.under("sh", "-c", "ulimit -f 32 && exec \"$@\"", "sh").run(2, "run", "--dry-run");

        assertThat(porthole.stderr()).contains("Cannot write porthole-report/report.html: File too large.");
        assertThat(porthole.stdout()).contains("2 scenarios");
        assertThat(out.toFile().list()).containsExactlyInAnyOrderElementsOf(FILES);
        assertThat(FILES).allSatisfy(name -> assertThat(out.resolve(name)).hasContent("the last run's"));
    }

    @Test
    @Tag("ci")
    void aFullDiskIsNamedAfterTheOutcome() throws Exception {
        onDisk("size=8k").run(2, "run", "--dry-run");

        assertThat(porthole.stdout()).contains("2 scenarios");
        assertThat(porthole.stderr())
                .contains("No space left on device. Free the place, or give another --out.")
                .doesNotContain("Exception");
    }

    @Test
    @Tag("ci")
    void aReadOnlyDiskIsRefusedBeforeAnyScenarioRuns() throws Exception {
        onDisk("ro").run(2, "run", "--dry-run");

        assertThat(porthole.stdout()).isEmpty();
        assertThat(porthole.stderr()).contains("porthole-report is no directory that can be written to");
    }

    @Test
    void ctrlCWritesEveryReportForWhatRan() throws Exception {
        startAsInATerminal("run", "--serve", Pages.directory().toString(), "--timeout=100s", "--workers=1");
        porthole.awaitLine("passed");

        pressCtrlC();

        assertThat(porthole.awaitExit()).isNotZero();
        assertThat(porthole.stdout()).contains("Interrupted.", "1 passed");
        assertThat(FILES)
                .allSatisfy(name -> assertThat(out.resolve(name)).content().contains("Quick"));
        assertThat(JsonMapper.shared()
                        .readTree(out.resolve("cucumber.json"))
                        .at("/0/elements/0/steps/0/result/status")
                        .asString())
                .isEqualTo("passed");
        assertThat(Files.readAllLines(out.resolve("messages.ndjson")))
                .last()
                .asString()
                .contains("testRunFinished", "\"success\":false");
        assertThat(out).isDirectoryNotContaining("glob:**.tmp");
    }

    @Test
    void ctrlCLeavesTheBrowserToTheCleanUp() throws Exception {
        porthole.write("features/a.feature", """
                Feature: F
                  @flow
                  Scenario: Visit ${place}
                    When I go to "/${place}"
                  @flow
                  Scenario: Fail
                    Then the API response status should be 200
                  Scenario: Endless
                    Given I do "Visit end" at the end
                    And I do "Fail" at the end
                    And I do "Visit begun"
                    Then I should see "what never comes"
                  @after-run
                  Scenario: Last
                    When I do "Visit after"
                """);
        BlockingQueue<String> visits = new LinkedBlockingQueue<>();
        var site = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        site.createContext("/", exchange -> {
            try (exchange) {
                visits.add(exchange.getRequestURI().getPath());
                exchange.getResponseHeaders().add("Content-Type", "text/html");
                exchange.sendResponseHeaders(200, 0);
            }
        });
        site.start();
        try {
            startAsInATerminal(
                    "run", "--base-url=127.0.0.1:" + site.getAddress().getPort(), "--timeout=100s");
            assertThat(visits.take()).isEqualTo("/begun");

            pressCtrlC();

            assertThat(porthole.awaitExit()).isNotZero();
        } finally {
            site.stop(0);
        }
        assertThat(visits).as(porthole.stdout()).containsSubsequence("/end", "/after");
        assertThat(porthole.stdout()).contains("Interrupted.", "At the end", "There is no API response yet");
    }

    /** A shell makes a background job ignore SIGINT, and its children inherit that. */
    private void startAsInATerminal(String... arguments) throws IOException {
        porthole.under("setsid", "env", "--default-signal=INT").start(arguments);
    }

    /** A terminal signals the whole group of processes, which here is the one that setsid made. */
    private void pressCtrlC() throws Exception {
        assertThat(new ProcessBuilder("sh", "-c", "kill -INT -" + porthole.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    /** The report's directory becomes a disk of its own, which only the child sees and which goes with it. */
    private Child onDisk(String options) {
        String mount = "mount -t tmpfs -o " + options + " tmpfs porthole-report && exec \"$@\"";
        return porthole.under("unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh");
    }
}

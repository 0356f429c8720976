package dev.porthole.cli.record;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.cli.mcp.McpProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;

/** {@code porthole record} as a child process, worked through the X server. */
@Tag("ci")
class RecordTest {
    private static final String PASSWORD = "low-tide-77";

    @TempDir
    Path directory;

    private Screen screen;
    private Harbour site;
    private Person person;
    private Process process;

    @BeforeEach
    void setUp() throws IOException {
        screen = new Screen(directory);
        site = new Harbour();
        person = new Person(screen, site);
    }

    @AfterEach
    void tearDown(TestInfo test) throws Exception {
        if (process.isAlive()) {
            screen.photograph(test.getTestMethod().orElseThrow().getName());
            process.destroy();
            process.waitFor();
            System.err.println(read("record.err"));
        }
        site.close();
        screen.close();
    }

    @Test
    void aPersonsWorkBecomesAFeatureThatReplays() throws Exception {
        start("record", site.url("/form.html"), "--out", "berth.feature", "--name", "Berth", "--verbose");
        person.arriveAt("Form");
        fillInTheForm();
        useTheWidgets();
        moveAround();
        person.stop();

        assertThat(exitCode()).as(read("record.err")).isZero();
        try (var expected = RecordTest.class.getResourceAsStream("berth.feature")) {
            Files.copy(expected, directory.resolve("expected.txt"));
        }
        assertThat(read("berth.feature").replace(site.url(""), "SITE")).isEqualTo(read("expected.txt"));
        assertThat(read("record.out")).isEmpty();
        assertThat(read("record.err")).contains("${env.PASSWORD}").doesNotContain(PASSWORD.substring(0, 7));

        start("run", "berth.feature", "--base-url", site.url(""));
        assertThat(exitCode()).as(read("run.out") + read("run.err")).isZero();
    }

    private void fillInTheForm() throws Exception {
        person.click("name");
        person.type("Adx");
        person.press("BackSpace");
        person.type("a\t" + PASSWORD);
        person.click("size-label");
        person.press("Down");
        person.click("terms");
        person.click("news-label");
        person.click("flood");
        person.check("name");
        person.check("size");
        person.check("terms");
    }

    private void useTheWidgets() throws Exception {
        person.click("remove-ada");
        person.pointAt("chart");
        screen.xdotool("click", "--repeat", 2, "--delay", 60, 1, "click", 3);
        person.click("ring");
        person.beginCheck();
        site.await("Frame", state -> state.path("overlay").asString().equals("pointing"));
        person.pick("frame");
        site.await("Frame", state -> state.path("overlay").asString().equals("off"));
        person.click("frame");
        person.read("paid");
        person.click("empty");
        // The browser ignores input to a dialog that a person cannot have read yet.
        screen.xdotool("sleep", 1.5, "key", "Return");
        person.read("emptied");
        person.beginCheck();
        person.pointAt("said");
        person.pick("said");
        person.click("help");
        person.awaitOverlay("modal");
        person.check("advice");
        person.press("Escape");
        person.awaitOverlay("on");
    }

    private void moveAround() throws Exception {
        person.click("name");
        person.press("Return");
        person.arriveAt("Second");
        person.click("tides");
        person.arriveAt("Third");
        person.beginCheck();
        person.pointAt("water");
        screen.photograph("pointing");
        person.pick("water");
        site.forget("Second");
        person.press("ctrl+l");
        person.type(site.url("/second.html?typed\n"));
        person.arriveAt("Second");
        site.forget("Third");
        person.press("alt+Left");
        person.arriveAt("Third");
    }

    @Test
    void ctrlCLosesNotEvenAHalfTypedField() throws Exception {
        typeANote();
        new ProcessBuilder("sh", "-c", "kill -INT " + process.pid()).start().waitFor();
        exitCode();
        assertThat(read("record.out")).endsWith("When I fill in the \"Note\" field with \"calm\"\n");
    }

    @Test
    void closingTheWindowEndsIt() throws Exception {
        typeANote("--backend", "playwright");
        person.press("ctrl+w");
        assertThat(exitCode()).as(read("record.err")).isZero();
        assertThat(read("record.out")).endsWith("When I fill in the \"Note\" field with \"calm\"\n");
    }

    @Test
    void aTabThatThePersonOpensIsRecorded() throws Exception {
        typeANote();
        person.press("ctrl+t");
        person.press("ctrl+l");
        person.type(site.url("/second.html\n"));
        person.arriveAt("Second");
        process.destroy();
        exitCode();
        assertThat(read("record.out")).contains("/second.html");
    }

    @Test
    void aFileThatExistsIsLeftAlone() throws Exception {
        Files.writeString(directory.resolve("mine.feature"), "Mine");
        start("record", site.url("/form.html"), "--out", "mine.feature");
        assertThat(exitCode()).isEqualTo(2);
        assertThat(read("record.err")).contains("mine.feature exists");
        assertThat(read("mine.feature")).isEqualTo("Mine");
    }

    private void typeANote(String... flags) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(flags));
        arguments.add(site.url("/third.html"));
        start("record", arguments.toArray(String[]::new));
        person.arriveAt("Third");
        person.click("note");
        person.type("calm");
        person.read("calm");
    }

    private void start(String subcommand, String... arguments) throws IOException {
        List<String> command = McpProcess.porthole(subcommand);
        command.addAll(List.of(arguments));
        var builder = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectOutput(directory.resolve(subcommand + ".out").toFile())
                .redirectError(directory.resolve(subcommand + ".err").toFile());
        builder.environment().put("DISPLAY", screen.display);
        builder.environment().remove("WAYLAND_DISPLAY");
        builder.environment().put("PASSWORD", PASSWORD);
        process = builder.start();
    }

    private int exitCode() throws InterruptedException {
        assertThat(process.waitFor(40, SECONDS)).as("porthole has ended").isTrue();
        return process.exitValue();
    }

    private String read(String file) throws IOException {
        return Files.readString(directory.resolve(file));
    }
}

package dev.porthole.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The commands that a new user meets first: init, doctor and completion. */
class SetUpCommandsTest {
    private final StringWriter output = new StringWriter();

    @TempDir
    Path directory;

    private int porthole(String... arguments) {
        var writer = new PrintWriter(output, true);
        return Main.commandLine().setOut(writer).setErr(writer).execute(arguments);
    }

    private int doctor(ServerSocket port, String flag) {
        return porthole(
                "doctor", "--port=" + port.getLocalPort(), "--pairing-file=" + directory.resolve("pairing.json"), flag);
    }

    private static ServerSocket takenPort() throws IOException {
        return new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    }

    @Test
    @Tag("browser")
    void theStarterProjectPasses() {
        Path project = directory.resolve("new project");

        assertThat(porthole("init", project.toString())).isZero();
        assertThat(porthole("run", project.toString(), "--out=" + directory)).isZero();

        assertThat(directory.resolve("junit.xml")).content().contains("tests=\"2\"", "Subscribing");
    }

    @Test
    void initAddsASkillToAProjectThatExists() throws IOException {
        Files.writeString(directory.resolve("porthole.properties"), "");

        assertThat(porthole("init", "--skill", directory.toString())).isZero();

        assertThat(directory.resolve(".claude/skills/porthole/SKILL.md"))
                .content()
                .contains("name: porthole", "porthole browser run_feature");
        assertThat(directory.resolve("features")).doesNotExist();
        assertThat(porthole("init", "--skill", directory.toString())).isEqualTo(Exit.BAD_INPUT);
    }

    @Test
    void initWritesNothingIfItWouldReplaceAFile() throws IOException {
        Path mine = Files.createDirectories(directory.resolve("features")).resolve("newsletter.feature");
        Files.writeString(mine, "Feature: Mine");

        assertThat(porthole("init", directory.toString())).isEqualTo(Exit.BAD_INPUT);

        assertThat(output.toString()).contains(mine.toString());
        assertThat(mine).hasContent("Feature: Mine");
        assertThat(directory.resolve("porthole.properties")).doesNotExist();
    }

    @Test
    @Tag("browser")
    void doctorStartsTheBrowserAndOnlyNotesATakenPortThatIsNotNeeded() throws IOException {
        try (ServerSocket port = takenPort()) {
            assertThat(doctor(port, "--backend=extension")).isZero();
        }

        assertThat(output.toString()).containsPattern("note +Port").contains("opened a tab", "Chrome/");
    }

    @Test
    void doctorGivesAFixForEachThingThatAttachingLacks() throws IOException {
        try (ServerSocket port = takenPort()) {
            assertThat(doctor(port, "--attach")).isEqualTo(Exit.FAILED);
        }

        assertThat(output.toString())
                .containsPattern("FAIL +Pairing .*porthole pair")
                .containsPattern("FAIL +Port .*--port");
    }

    @Test
    void doctorNamesABrowserPathThatLeadsNowhere() throws IOException {
        try (ServerSocket port = takenPort()) {
            assertThat(doctor(port, "--browser-path=" + directory.resolve("gone")))
                    .isEqualTo(Exit.NO_BROWSER);
        }

        assertThat(output.toString()).containsPattern("FAIL +Browser .*gone is not a program");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs bash")
    void bashCompletesAFlag() throws IOException {
        assertThat(porthole("completion")).isZero();
        Path script = Files.writeString(directory.resolve("completion"), output.toString());

        String tab = "source \"$0\"; COMP_LINE='porthole run --wo' COMP_WORDS=(porthole run --wo) COMP_CWORD=2;"
                + " _complete_porthole; echo \"${COMPREPLY[@]}\"";
        Process bash = new ProcessBuilder("bash", "-c", tab, script.toString()).start();

        assertThat(bash.getInputStream()).hasContent("--workers");
    }

    @Test
    void completionRefusesAnotherShell() {
        assertThat(porthole("completion", "fish")).isEqualTo(Exit.BAD_INPUT);
        assertThat(output.toString()).contains("fish", "bash and zsh");
    }
}

package dev.porthole.cli.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.app.shared.Application;
import dev.porthole.shared.StartCommand;
import dev.porthole.shared.TextFileReader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Tasks that an agent does by refs on one Gitea export features that replay on another. */
@Tag("browser")
@Tag("long")
@EnabledOnOs(OS.LINUX)
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GiteaExportsTest {
    private static final Path EXAMPLE = Path.of("../examples/gitea").toAbsolutePath();
    private static final String PASSWORD = "harbour-lights";
    private static final String FEATURE = "gitea.feature";

    @TempDir
    Path directory;

    private McpProcess agent;

    @Test
    void threeTasksReplayOnFreshData() throws Exception {
        Settings first = freshGitea();
        try (var gitea = Application.start(first).orElseThrow();
                var server = new McpProcess(directory, flagsFor(first))) {
            gitea.awaitAnswer(() -> false);
            agent = server;
            task("A repository", this::makeARepository);
            task("An issue", this::fileAnIssue);
            task("An edit", this::editAFile);
            server.leave();
            server.process.waitFor();
        }

        List<String> command = McpProcess.porthole("run", FEATURE, "--workers", "1", "--trace", "off");
        Settings second = freshGitea();
        command.addAll(List.of(flagsFor(second)));
        Path log = directory.resolve("run.log");
        var run = new ProcessBuilder(command).directory(directory.toFile());
        run.environment().put("PASSWORD", PASSWORD);
        try (var gitea = Application.start(second).orElseThrow()) {
            gitea.awaitAnswer(() -> false);
            int status = run.redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start()
                    .waitFor();

            String output = TextFileReader.read(log, 1 << 20);
            assertThat(status).as(output).isZero();
            assertThat(output).contains("3 passed");
        }
    }

    private void makeARepository() throws IOException {
        click("menu \"Create");
        click("menuitem \"New Repository");
        type("Repository Name", "almanac");
        click("checkbox \"Initialize Repository");
        click("button \"Create Repository");
        click("link \"[0-9a-f]{10}\"");
        see("Initial commit");
    }

    private void fileAnIssue() throws IOException {
        click("link \"harbourmaster/almanac");
        click("link \"Issues Issues");
        click("link \"New Issue");
        type("Title", "Rope is frayed");
        click("button \"Create Issue");
        type("Leave a comment", "New rope ordered");
        click("button \"Comment");
        see("1 comment");
    }

    private void editAFile() throws IOException {
        agent.call("navigate", Map.of("url", "/harbourmaster/almanac"));
        click("link \"README.md");
        click("link \"Edit File");
        type("Editor content", "Wind from the west");
        click("button \"Commit Changes");
        click("link \"History");
        click("link \"[0-9a-f]{10}\"");
        see("Wind from the west");
    }

    private interface Task {
        void run() throws IOException;
    }

    private void task(String name, Task task) throws IOException {
        agent.call("navigate", Map.of("url", "/user/login"));
        type("Username", "harbourmaster");
        type("Password", PASSWORD);
        click("button \"Sign In");
        task.run();
        agent.call("export_feature", Map.of("name", name, "path", FEATURE, "append", true));
        agent.call("close", Map.of());
    }

    private void click(String element) throws IOException {
        act("click", element, Map.of());
    }

    private void type(String field, String text) throws IOException {
        act("type", "textbox \"" + field, Map.of("text", text));
    }

    private void see(String text) throws IOException {
        agent.call("wait_for", Map.of("text", text));
    }

    private void act(String tool, String element, Map<String, ?> more) throws IOException {
        String snapshot = agent.call("snapshot", Map.of());
        var ref = Pattern.compile(element + ".*?\\[ref=(\\w+)]").matcher(snapshot);
        assertThat(ref.find()).as("%s in %s", element, snapshot).isTrue();
        Map<String, Object> arguments = new HashMap<>(more);
        arguments.put("target", ref.group(1));
        agent.call(tool, arguments);
    }

    private static String[] flagsFor(Settings gitea) {
        return new String[] {"--timeout=20s", "--base-url=" + gitea.get(Settings.BASE_URL)};
    }

    /** The settings that start an empty Gitea. */
    private static Settings freshGitea() throws IOException {
        InetAddress loopback = InetAddress.getLoopbackAddress();
        try (var web = new ServerSocket(0, 1, loopback);
                var mail = new ServerSocket(0, 1, loopback);
                var smtp = new ServerSocket(0, 1, loopback)) {
            String command =
                    "./start-servers %d %d %d".formatted(web.getLocalPort(), mail.getLocalPort(), smtp.getLocalPort());
            return Settings.defaults()
                    .with(Settings.START, new StartCommand(command, EXAMPLE))
                    .with(Settings.START_TIMEOUT, Duration.ofMinutes(5))
                    .with(Settings.BASE_URL, "http://127.0.0.1:" + web.getLocalPort());
        }
    }
}

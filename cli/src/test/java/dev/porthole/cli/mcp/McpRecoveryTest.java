package dev.porthole.cli.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A process of the server's own browser dies under an agent. Renderers are told apart by {@code /proc}. */
@Tag("browser")
@EnabledOnOs(OS.LINUX)
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class McpRecoveryTest {
    @Test
    void theCallAfterACrashOrAKilledBrowserWorks(@TempDir Path directory) throws Exception {
        try (var shop = new Shop();
                var server = new McpProcess(directory)) {
            Map<String, ?> signIn = Map.of("url", shop.url() + "/sign-in.html");
            server.call("navigate", signIn);

            kill(server, command -> command.contains("--type=renderer") && !command.contains("--extension-process"));
            assertThat(endOfALongWait(server)).contains("crashed", "The tab is gone");
            assertThat(server.call("navigate", signIn)).contains("textbox \"Email\"");

            kill(server, command -> true);
            assertThat(endOfALongWait(server)).contains("The next call starts a new session");
            assertThat(server.call("navigate", signIn)).contains("textbox \"Email\"");
            assertThat(server.leave()).isEmpty();
        }
    }

    private static String endOfALongWait(McpProcess server) throws IOException {
        return server.ask(
                        "tools/call",
                        Map.of("name", "browser_wait_for", "arguments", Map.of("text", "Never", "time", 300)))
                .at("/result/content/0/text")
                .asString();
    }

    private static void kill(McpProcess server, Predicate<String> byCommand) {
        List<ProcessHandle> chosen = server.process
                .descendants()
                .filter(process -> byCommand.test(commandOf(process)))
                .toList();
        assertThat(chosen).isNotEmpty();
        chosen.forEach(ProcessHandle::destroyForcibly);
    }

    private static String commandOf(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), "cmdline"));
        } catch (IOException ended) {
            return "";
        }
    }
}

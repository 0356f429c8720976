package dev.porthole.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.mcp.shared.ShellTools;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An agent has passwords from two sources: those that it types, and its {@code AGENT_} variables. */
@Tag("browser")
class ExportedPasswordsTest {
    @Test
    void aTypedPasswordDoesNotTakeTheNameOfAnAgentVariable(@TempDir Path out) throws IOException {
        Settings settings = Settings.load().with(Settings.OUT, out).with(Settings.TIMEOUT, Duration.ofSeconds(10));
        try (var pages = new Pages();
                var tools = new ShellTools(settings, Map.of("AGENT_PASSWORD", "tea for two")::get)) {
            call(tools, "navigate", pages.url("/export/account.html"));
            call(tools, "type", "Name", "Ada");
            call(tools, "type", "Password", "coffee for one");
            call(tools, "steps", """
                    When I press "Sign in"
                    Then I should see "Hello, stranger"
                    When I fill in "Password" with "${env.PASSWORD}"
                    And I press "Sign in"
                    Then I should see "Hello, Ada"
                    """);

            assertThat(call(tools, "export_feature", "--name", "Second try", "--replay"))
                    .containsSubsequence("It passed", "\"${env.PASSWORD_2}\"", "\"${env.PASSWORD}\"")
                    .doesNotContain("tea for two", "coffee for one");
        }
    }

    private static String call(ShellTools tools, String tool, String... words) {
        ShellTools.Reply reply = tools.call(tools.read(tool, List.of(words))).join();
        assertThat(reply.failure()).as(reply.text()).isEmpty();
        return reply.text();
    }
}

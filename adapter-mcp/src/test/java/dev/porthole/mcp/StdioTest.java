package dev.porthole.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.Settings;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.shared.McpService;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class StdioTest {
    /** A browser that cannot start shows that none is started before it is needed. */
    private static final Settings NO_BROWSER =
            Settings.defaults().with(Settings.BROWSER_PATH, Path.of("no-such-browser"));

    private static List<JsonNode> replies(Settings settings, String... lines) {
        var out = new ByteArrayOutputStream();
        try (var service = new McpService(settings)) {
            service.serve(new ByteArrayInputStream(String.join("\n", lines).getBytes(UTF_8)), out);
        }
        return out.toString(UTF_8)
                .lines()
                .map(Rpc.JSON::readTree)
                .sorted(Comparator.comparingInt(reply -> reply.path("id").asInt(-1)))
                .toList();
    }

    @Test
    void theDefaultToolsFitIn12KilobytesAndNeedNoBrowser() {
        List<JsonNode> replies = replies(
                NO_BROWSER,
                Rpc.INITIALIZE,
                Rpc.INITIALIZED,
                Rpc.request(1, "tools/list", Map.of()),
                Rpc.request(2, "resources/read", Map.of("uri", "porthole://steps")));
        assertThat(replies.get(0).at("/result/protocolVersion").asString()).isEqualTo("2025-11-25");
        assertThat(replies.get(1).toString().getBytes(UTF_8).length).isLessThanOrEqualTo(12_000);
        assertThat(replies.get(1).at("/result/tools")).hasSizeGreaterThan(20).allSatisfy(tool -> {
            assertThat(tool.at("/inputSchema/additionalProperties").asBoolean(true))
                    .isFalse();
            assertThat(tool.path("annotations")).isNotEmpty();
        });
        assertThat(replies.get(2).toString()).contains("fill in", "your flows", "send the form as ${who}");
    }

    @Test
    void theModernGenerationNeedsNoInitialize() {
        List<JsonNode> replies = replies(
                NO_BROWSER.with(Settings.TOOLS, List.of("storage")),
                Rpc.modern(1, "server/discover", Map.of()),
                Rpc.modern(2, "tools/list", Map.of()),
                Rpc.modern(3, "tools/call", Rpc.tool("cookies", Map.of("action", "list"))),
                Rpc.modern(4, "resources/read", Map.of("uri", "porthole://steps")));
        assertThat(replies.get(0).path("result").toString()).contains(Rpc.MODERN);
        assertThat(replies.get(1).at("/result/tools").toString())
                .contains("browser_cookies")
                .doesNotContain("browser_click");
        assertThat(replies.get(2).at("/result/isError").asBoolean()).isTrue();
        assertThat(Rpc.textOf(replies.get(2))).contains("no-such-browser");
        assertThat(replies.get(3).path("result").toString()).contains("fill in");
    }

    @Test
    void aBadLineIsRefusedAndTheNextIsServed() {
        List<JsonNode> replies =
                replies(NO_BROWSER, "{not json", "[".repeat(5_000), "x".repeat(5 << 20), "{}", Rpc.INITIALIZE);
        assertThat(replies)
                .extracting(reply -> reply.at("/error/code").asInt(0))
                .containsExactly(-32700, -32700, -32600, -32600, 0);
    }

    @Test
    void aToolThatIsNotOfferedIsNamedWithTheSetThatHasIt() {
        List<JsonNode> replies = replies(
                NO_BROWSER,
                Rpc.modern(1, "tools/call", Map.of("name", "browser_cookies")),
                Rpc.modern(2, "tools/call", Map.of("name", "browser_clack")));

        assertThat(replies).extracting(reply -> reply.at("/error/code").asInt()).containsOnly(-32602);
        assertThat(replies.get(0).at("/error/message").asString())
                .contains("\"browser_cookies\"", "--tools default,storage");
        assertThat(replies.get(1).at("/error/message").asString()).contains("\"browser_clack\"", "browser_click");
    }

    @Test
    void noSchemaHasAUnionOfTypes() {
        List<String> sets = List.of(
                "default",
                "storage",
                "network",
                "capture",
                "audit",
                "vision",
                "tabs",
                "browsermcp",
                "computer",
                "broker",
                "browser-tools");
        for (Tool tool : Client.toolsIn(sets.toArray(String[]::new))) {
            assertThat(JsonMapper.shared().writeValueAsString(tool.definition(List.of())))
                    .doesNotContain("\"type\":[", "anyOf", "oneOf");
        }
    }

    @Test
    void anUnknownSetNamesThoseThereAre() {
        assertThatThrownBy(() -> new McpService(NO_BROWSER.with(Settings.TOOLS, List.of("store"))))
                .hasMessageContaining("storage");
    }
}

package dev.porthole.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agents;
import dev.porthole.mcp.internal.bridges.connector.Connector;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolRegistry;
import dev.porthole.mcp.shared.ToolService;
import dev.porthole.mcp.shared.ToolSets;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One client of some tool sets, with no transport. */
record Client(ToolService service, String name) {
    ToolService.Result call(String tool, Object... namesAndValues) {
        Map<String, Object> arguments = new HashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            arguments.put((String) namesAndValues[i], namesAndValues[i + 1]);
        }
        return service.call(name, tool, arguments);
    }

    String ok(String tool, Object... namesAndValues) {
        ToolService.Result result = call(tool, namesAndValues);
        assertThat(result.error()).as(result.text()).isFalse();
        return result.text();
    }

    JsonNode json(String tool, Object... namesAndValues) {
        return JsonMapper.shared().readTree(ok(tool, namesAndValues));
    }

    String refused(String tool, Object... namesAndValues) {
        ToolService.Result result = call(tool, namesAndValues);
        assertThat(result.error()).as(result.text()).isTrue();
        return result.text();
    }

    void leave() {
        service.leave(name);
    }

    static BufferedImage imageOf(ToolService.Result result) throws IOException {
        assertThat(result.blocks()).as(result.text()).hasSize(2);
        return ImageIO.read(new ByteArrayInputStream(
                Base64.getDecoder().decode(result.blocks().get(1).get("data"))));
    }

    /** The first group of the first match. */
    static String first(String text, String regex) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .findFirst()
                .orElseThrow(() -> new AssertionError(regex + " is not in " + text))
                .group(1);
    }

    static String ref(String snapshot, String line) {
        return first(snapshot, line + ".*?\\[ref=(\\w+)]");
    }

    static List<Tool> toolsIn(String... sets) {
        try (var agents = new Agents(Settings.defaults());
                var connector = new Connector(Settings.defaults(), agents)) {
            return new ToolSets(connector).named(List.of(sets));
        }
    }

    static List<String> toolsOf(String... sets) {
        return new ToolRegistry(toolsIn(sets)).tools().stream().map(Tool::name).toList();
    }
}

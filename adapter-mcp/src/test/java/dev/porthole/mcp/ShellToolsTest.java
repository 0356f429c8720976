package dev.porthole.mcp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.ErrorCode;
import dev.porthole.Settings;
import dev.porthole.mcp.shared.ShellTools;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** How words become arguments. No browser is started. */
class ShellToolsTest {
    @AutoClose
    private final ShellTools tools = new ShellTools(Settings.defaults(), name -> null);

    private Map<String, Object> arguments(String tool, String... words) {
        ShellTools.Call call = tools.read(tool, List.of(words));
        assertThat(call.others()).isEmpty();
        return call.arguments();
    }

    @Test
    void aValueHasTheTypeOfItsSchema() {
        assertThat(arguments("resize", "--width", "800", "--height=600"))
                .isEqualTo(Map.of("width", 800, "height", 600));
        assertThat(arguments("browser_type", "--ref", "e4", "--submit", "--text", "007", "--slowly", "false"))
                .isEqualTo(Map.of("ref", "e4", "submit", true, "text", "007", "slowly", false));
        assertThat(arguments("take-screenshot", "--full-page")).isEqualTo(arguments("take_screenshot", "--fullPage"));
    }

    @Test
    void textStaysText() {
        assertThat(arguments("type", "Name", "--text", "--help")).isEqualTo(Map.of("target", "Name", "text", "--help"));
        assertThat(arguments("navigate", "--url=/?a=[1]")).isEqualTo(Map.of("url", "/?a=[1]"));
    }

    @Test
    void aListIsRepeatedOrJson() {
        assertThat(arguments("select_option", "Size", "--values", "1", "--values", "[\"S\", \"M\"]", "--values", "[x]"))
                .containsEntry("values", List.of("1", "S", "M", "[x]"));
        assertThat(arguments("fill_form", "--fields", "{\"target\": \"Name\", \"value\": \"Ada\"}"))
                .containsEntry("fields", List.of(Map.of("target", "Name", "value", "Ada")));
    }

    @Test
    void badWordsAreRefusedWithTheFix() {
        assertThatThrownBy(() -> arguments("clik")).hasMessageContaining("Did you mean click?");
        assertThatThrownBy(() -> arguments("click", "--target")).hasMessageContaining("--target needs a value");
        assertThatThrownBy(() -> arguments("click", "a", "--target", "b")).hasMessageContaining("given twice");

        ShellTools.Reply reply =
                tools.call(tools.read("resize", List.of("wide", "600"))).join();
        assertThat(reply.text()).contains("\"width\" as a whole number");
        assertThat(reply.failure()).contains(ErrorCode.INVALID_ARGUMENT);
    }

    @Test
    void theHelpComesFromTheSchemas() {
        assertThat(tools.help()).contains("run_feature", "cookies");
        assertThat(tools.help("type"))
                .contains("porthole browser type --target TEXT --text TEXT [--submit]", "Press Enter afterwards.");
    }
}

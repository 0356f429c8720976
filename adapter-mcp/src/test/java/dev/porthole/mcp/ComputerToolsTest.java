package dev.porthole.mcp;

import static dev.porthole.mcp.Client.first;
import static dev.porthole.mcp.Client.imageOf;
import static dev.porthole.mcp.Client.ref;
import static dev.porthole.mcp.Client.toolsOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.Text;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.shared.ToolService;
import dev.porthole.port.Bytes;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The set {@code computer} in a real browser. What it shows in the popup is tested with the tool socket. */
class ComputerToolsTest extends WithToolSet {
    @Override
    Settings choose(Settings usual) {
        return usual.with(Settings.TOOLS, List.of("default", "network", "computer"))
                .with(Settings.ALLOW_ORIGIN, List.of("127.0.0.1", "*.shop.test"))
                .with(Settings.BLOCK_ORIGIN, List.of("bank.shop.test"));
    }

    private String open(String path) {
        return client.ok("navigate", "url", pages.url(path));
    }

    private String computer(String action, Object... more) {
        return client.ok(
                "computer",
                Stream.concat(Stream.of("action", action), Stream.of(more)).toArray());
    }

    private String script(String code) {
        return client.ok("javascript_tool", "action", "javascript_exec", "text", code)
                .lines()
                .skip(1)
                .findFirst()
                .orElseThrow();
    }

    private String best(String query) {
        return client.ok("find", "query", query).lines().skip(2).findFirst().orElseThrow();
    }

    private void awaitText(String text) {
        client.ok("browser_wait_for", "text", text);
    }

    @Test
    void itHasExactlyItsToolsEachWithATabId() {
        assertThat(toolsOf("computer"))
                .hasSize(23)
                .containsExactlyInAnyOrder(
                        ("navigate computer form_input find read_page get_page_text tabs_context tabs_context_mcp tabs_create"
                                        + " tabs_create_mcp resize_window read_console_messages read_network_requests upload_image gif_creator"
                                        + " javascript_tool update_plan shortcuts_list shortcuts_execute turn_answer_start turn_answer_complete"
                                        + " permissions_check dev_utils")
                                .split(" "));
        assertThat(Client.toolsIn("computer"))
                .allSatisfy(tool -> assertThat(tool.params()).map(Param::name).contains("tabId"));
    }

    @Test
    void theMouseReachesItsPlace() {
        String studio = open("/studio.html");
        computer("left_click", "coordinate", List.of(610, 50), "modifiers", "shift+alt");
        computer("right_click", "coordinate", List.of(620, 50));
        computer("double_click", "coordinate", List.of(630, 50));
        computer("triple_click", "coordinate", List.of(640, 50));
        computer("left_click_drag", "start_coordinate", List.of(650, 50), "coordinate", List.of(750, 90));
        computer("hover", "coordinate", List.of(660, 50));

        assertThat(script("[heard, pad.dataset.up, pad.dataset.at]"))
                .contains(
                        "610 button 0 count 1 held",
                        "620 button 2",
                        "630 button 0 count 2",
                        "640 button 0 count 3",
                        "down 650")
                .endsWith("\"750\",\"660\"]");
        computer("scroll", "coordinate", List.of(400, 400), "scroll_direction", "down");
        computer("scroll", "scroll_direction", "up", "scroll_amount", 1);
        assertThat(script("scrollY")).isEqualTo("200");
        computer("scroll_to", "ref", ref(studio, "heading \"Small print\""));
        assertThat(script("scrollY > 2000")).isEqualTo("true");
        assertThat(client.refused("computer", "action", "left_click")).contains("\"coordinate\" or \"ref\"");
        assertThat(client.refused("computer", "action", "hover", "coordinate", List.of(1)))
                .contains("list of 2");
        assertThat(client.refused("computer", "action", "wait", "duration", 31)).contains("from 0 to 30");
    }

    @Test
    void keysAndFormsReachTheirFields() {
        String desk = open("/desk.html");
        computer("left_click", "ref", ref(desk, "textbox \"Name\""));
        computer("type", "text", "Grace");
        computer("key", "text", (OS.MAC.isCurrentOs() ? "cmd" : "ctrl") + "+a BackSpace");
        computer("type", "text", "Adams");
        computer("key", "text", "Backspace", "repeat", 2);
        client.ok("form_input", "ref", ref(desk, "combobox \"Size\""), "value", "Large");
        client.ok("form_input", "ref", ref(desk, "checkbox \"Terms\""), "value", true);
        assertThat(client.ok("form_input", "ref", ref(desk, "textbox \"Password\""), "value", 90210))
                .doesNotContain("90210");

        assertThat(computer("key", "text", "Return")).contains("Sent Ada Large true 5");
        client.ok("resize_window", "width", 640, "height", 480);
        assertThat(script("[innerWidth, password.value]")).isEqualTo("[640,\"" + Text.MASK + "\"]");
    }

    @Test
    void aScriptGivesItsLastValueOnAPageThatForbidsEval() {
        open("/studio.html");

        assertThat(script("const twice = (n) => { return 2 * n; };\ntwice(21)")).isEqualTo("42");
        assertThat(script("heard.push(1); return heard.length")).isEqualTo("1");
        assertThat(script("const n = await Promise.resolve(3); return n")).isEqualTo("3");
        assertThat(client.refused("javascript_tool", "code", "heard.push(1); JSON.parse('return')"))
                .contains("SyntaxError");
        assertThat(script("heard.length")).isEqualTo("2");
    }

    @Test
    void findRanksByRoleNameAndSurroundings() {
        open("/studio.html");

        assertThat(best("search bar")).startsWith("- searchbox \"Products\"");
        assertThat(best("search link")).startsWith("- link \"Search tips\"");
        assertThat(best("login button")).startsWith("- button \"Log in\" ");
        assertThat(best("title field")).startsWith("- textbox \"Title\"");
        assertThat(computer("left_click", "ref", ref(best("the edit button for Grace"), "button")))
                .contains("Editing Grace");
        assertThat(computer("left_click", "ref", ref(best("add to cart button of the storm lantern"), "button")))
                .contains("Lantern added");
        assertThat(client.ok("find", "query", "zebra")).contains("Nothing fits");
    }

    @Test
    void aPageIsReadWholeInPartOrUpToTheLimit() {
        String studio = open("/studio.html");

        assertThat(client.ok("read_page")).contains("heading \"Studio\"", "button \"Log in\"");
        assertThat(client.ok("read_page", "filter", "interactive"))
                .contains("- button \"Edit\" [ref=", "- link")
                .doesNotContain("heading", "Grace");
        assertThat(client.ok("read_page", "depth", 1)).contains("navigation").doesNotContain("Log in");
        assertThat(client.ok("read_page", "ref_id", ref(studio, "navigation")))
                .contains("Log in")
                .doesNotContain("Studio");
        assertThat(client.ok("get_page_text", "ref_id", ref(studio, "table")))
                .contains("Grace")
                .doesNotContain("Studio", "ref=");
        script("said.textContent = 'wave '.repeat(20000), 0");
        assertThat(client.ok("get_page_text")).hasSizeBetween(49_000, 50_000).contains("more characters are left out");
    }

    @Test
    void eachClientHasItsOwnTabsAndEachTabItsOwnLogs() {
        assertThat(client.json("tabs_context_mcp").get("availableTabs")).isEmpty();
        int first = client.json("tabs_context_mcp", "createIfEmpty", true)
                .at("/availableTabs/0/tabId")
                .asInt();
        int second = client.json("tabs_create", "url", pages.url("/studio.html"))
                .get("tabId")
                .asInt();
        String desk = client.ok("navigate", "tabId", first, "url", pages.url("/desk.html"));
        computer("left_click", "ref", ref(desk, "button \"Price\""));
        script("console.log('Tide one'), console.log('Tide two')");

        var other = new Client(service, "other");
        int theirs = other.json("tabs_create_mcp").get("tabId").asInt();
        assertThat(other.refused("get_page_text", "tabId", first)).contains("no tab " + first);
        assertThat(other.json("tabs_context_mcp").findValues("tabId"))
                .map(JsonNode::asInt)
                .containsExactly(theirs);
        assertThat(client.json("tabs_context").findValues("tabId"))
                .map(JsonNode::asInt)
                .containsExactly(first, second);
        other.leave();

        assertThat(client.ok("read_console_messages", "tabId", second)).contains("No such message");
        assertThat(client.ok("read_console_messages", "onlyErrors", true))
                .contains("No price")
                .doesNotContain("Tide");
        assertThat(client.ok("read_console_messages", "pattern", "tide|ebb", "limit", 1, "clear", true))
                .contains("Tide two")
                .doesNotContain("Tide one");
        assertThat(client.ok("read_console_messages")).contains("No such message");
        assertThat(client.ok("read_network_requests", "urlPattern", "/missing", "clear", true))
                .contains("404")
                .doesNotContain("desk.html");
        assertThat(client.ok("read_network_requests")).contains("No such request");
        open("/studio.html");
        assertThat(client.ok("navigate", "url", "back")).contains("\"Desk\"");
        assertThat(client.ok("navigate", "url", "forward")).contains("\"Studio\"");
    }

    @Test
    void aScreenshotIsInCoordinatesOnADenseScreenAndAZoomIsOfItsRegion() throws IOException {
        open("/studio.html");
        BufferedImage zoomed = imageOf(client.call("computer", "action", "zoom", "region", List.of(550, 0, 650, 50)));
        assertThat(zoomed.getWidth()).isEqualTo(400);
        assertThat(List.of(zoomed.getRGB(190, 20), zoomed.getRGB(210, 20))).containsExactly(0xFFFFFFFF, 0xFFCC0000);

        client.ok("browser_emulate", "device", "iPhone SE");
        open("/studio.html");
        assertThat(script("devicePixelRatio > 1")).isEqualTo("true");
        assertThat(imageOf(client.call("computer", "action", "screenshot")).getWidth())
                .isCloseTo(Integer.parseInt(script("Math.round(visualViewport.width)")), Offset.offset(1));
    }

    @Test
    void anUploadedImageArrivesByRefAndByDroppingAndItsExportReplays() {
        open("/studio.html");
        String id = first(computer("screenshot"), "ID: (\\w+)");

        client.ok(
                "upload_image",
                "imageId",
                id,
                "ref",
                ref(best("file upload input"), "file"),
                "filename",
                "my shot.png");
        awaitText("Chosen my shot.png image/png 1280x720");
        client.ok("upload_image", "imageId", id, "coordinate", List.of(900, 100));
        awaitText("Dropped image.png image/png 1280x720");
        client.ok("upload_image", "imageId", id, "coordinate", List.of(1_100, 100));
        awaitText("Framed image.png");
        assertThat(client.refused("upload_image", "imageId", id, "coordinate", List.of(700, 100)))
                .contains("Nothing at (700, 100) takes");
        assertThat(client.refused("upload_image", "imageId", id, "ref", "e1", "filename", "../x.png"))
                .contains("no directory");
        assertThat(client.refused("upload_image", "imageId", "ss_9", "ref", "e1"))
                .contains("Take one");

        String feature = client.ok("browser_export_feature", "name", "Upload");
        assertThat(feature)
                .contains("I attach the file", "image.png\" at 900, 100")
                .doesNotContain("devicePixelRatio");
        open("/studio.html");
        client.ok("browser_steps", "steps", feature.substring(feature.indexOf("    When"), feature.lastIndexOf("```")));
    }

    @Test
    void theGifAnimates() throws IOException {
        open("/studio.html");
        client.ok("gif_creator", "action", "start_recording");
        computer("scroll", "scroll_direction", "down");
        script("pad.style.background = '#00c'");
        computer("wait", "duration", 0);
        assertThat(client.ok("gif_creator", "action", "stop_recording")).contains("3");
        computer("wait", "duration", 0);

        Path file = Path.of(first(
                client.ok("gif_creator", "action", "export", "filename", "tour", "coordinate", List.of(900, 100)),
                "Saved (.*) \\(resource"));
        awaitText("Dropped tour.gif image/gif 800x450");
        try (var in = ImageIO.createImageInputStream(file.toFile())) {
            ImageReader gif = ImageIO.getImageReaders(in).next();
            gif.setInput(in);
            assertThat(gif.getNumImages(true)).isEqualTo(3);
            assertThat(new Color(gif.read(0).getRGB(440, 60)).getRed()).isGreaterThan(150);
            assertThat(new Color(gif.read(2).getRGB(440, 60)).getRed()).isLessThan(50);
        }
        client.ok("gif_creator", "action", "clear");
        assertThat(client.refused("gif_creator", "action", "export")).contains("No GIF");
    }

    @Test
    void aShortcutRunsWithItsParametersAsText() {
        open("/desk.html");
        JsonNode listed = client.json("shortcuts_list").at("/shortcuts/0");
        String name = listed.get("name").asString();
        assertThat(listed.get("parameters")).map(JsonNode::asString).containsExactly("who", "size");

        assertThat(client.ok(
                        "shortcuts_execute", "name", name, "params", Map.of("who", "A|${env.HOME}", "size", "Large")))
                .contains("Sent A|${env.HOME} Large");
        assertThat(client.ok("shortcuts_execute", "name", "send the form as Ada", "params", Map.of("size", "Small")))
                .contains("Sent Ada Small");
        assertThat(client.refused("shortcuts_execute", "name", name)).contains("\"params\" with: who");
        assertThat(client.refused("shortcuts_execute", "name", "sned the form")).contains("Did you mean");
    }

    @Test
    void aPermissionCheckNamesItsRuleAndAgreesWithNavigate() {
        assertThat(client.ok("permissions_check", "url", "www.shop.test/cart"))
                .contains("\"allowed\":true", "allow-origin *.shop.test");
        assertThat(client.ok("permissions_check", "url", "https://other.test"))
                .contains("\"allowed\":false", "not among the allowed origins");
        assertThat(client.ok("permissions_check", "url", pages.url("/"), "tool", "browser_cookies"))
                .contains("\"allowed\":false", "--tools");
        assertThat(client.ok("permissions_check", "url", "https://bank.shop.test"))
                .contains("\"allowed\":false", "block-origin bank.shop.test");
        for (String url : List.of("chrome://version", "chrome-extension://a/b", "devtools://devtools")) {
            assertThat(client.refused("navigate", "url", url))
                    .contains(client.json("permissions_check", "url", url)
                            .get("rule")
                            .asString());
        }
        JsonNode status = client.json("dev_utils");
        assertThat(status.at("/connection/state").asString()).isEqualTo("connected");
        assertThat(status.at("/metrics/permissions_check/calls").asInt()).isEqualTo(7);
    }

    @Test
    void theTraceKeepsThePlanAndNoPassword(@TempDir Path out) throws IOException {
        Settings settings = Settings.load()
                .with(Settings.TOOLS, List.of("computer"))
                .with(Settings.OUT, out)
                .with(Settings.TRACE, "on")
                .with(Settings.ALLOW_SCRIPTS, false);
        try (var traced = new ToolService(settings)) {
            var agent = new Client(traced, "traced");
            agent.ok("update_plan", "plan", "1. Open the desk\n2. Sign in");
            String desk = agent.ok("navigate", "url", pages.url("/desk.html"));
            agent.ok("form_input", "ref", ref(desk, "textbox \"Password\""), "value", "tea for two");
            assertThat(imageOf(agent.call("computer", "action", "screenshot")).getWidth())
                    .isEqualTo(1_280);
            assertThat(agent.refused("javascript_tool", "text", "1"))
                    .contains(agent.json("permissions_check", "url", pages.url("/"), "tool", "javascript_tool")
                            .get("rule")
                            .asString());
        }

        try (Stream<Path> traces = Files.list(out.resolve("traces"))) {
            assertThat(traces.findFirst().orElseThrow().resolve("results.ndjson"))
                    .content()
                    .contains(
                            "update_plan",
                            Bytes.utf8("Open the desk\nSign in").toBase64(),
                            "form_input",
                            "Running scripts is forbidden")
                    .doesNotContain("for two");
        }
    }
}

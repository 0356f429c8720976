package dev.porthole.mcp;

import static dev.porthole.mcp.Client.imageOf;
import static dev.porthole.mcp.Client.toolsOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.Text;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.ToolRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The set {@code tabs} in a real browser. */
@Tag("ci")
class TabsToolsTest extends WithToolSet {
    @Override
    Settings choose(Settings usual) {
        return usual.with(Settings.TOOLS, List.of("tabs"));
    }

    private int open(String path) {
        return client.json("browser_create_tab", "url", pages.url(path))
                .get("id")
                .asInt();
    }

    private String said() {
        return client.json("browser_extract_text", "selector", "#said")
                .at("/text/0")
                .asString();
    }

    @Test
    void itHasExactlyItsToolsAndWinsAClashIfNamedLater() {
        assertThat(toolsOf("tabs"))
                .map(name -> name.replace("browser_", ""))
                .containsExactlyInAnyOrder(
                        ("list_tabs create_tab close_tab activate_tab reload navigate go_back go_forward click type scroll"
                                        + " wait_for_element extract_text find_elements execute_script screenshot capture_video stop_video"
                                        + " get_cookies set_cookie delete_cookie get_local_storage set_local_storage clear_local_storage")
                                .split(" "));
        assertThat(new ToolRegistry(Client.toolsIn("default", "tabs"))
                        .find("browser_click")
                        .orElseThrow()
                        .params())
                .map(Param::name)
                .containsExactly("tabId", "selector", "index");
    }

    @Test
    void aTabIdReachesThatTabAndLeavesItBehind() {
        int front = open("/desk.html");
        JsonNode created = client.json("browser_create_tab", "url", pages.url("/studio.html"), "active", false);
        int back = created.get("id").asInt();
        assertThat(created.get("title").asString()).isEqualTo("Studio");

        assertThat(client.ok("browser_navigate", "tabId", back, "url", pages.url("/desk.html?2")))
                .isEqualTo("{\"success\":true}");
        client.ok("browser_go_back", "tabId", back);
        JsonNode tabs = client.json("browser_list_tabs").get("tabs");
        assertThat(tabs)
                .map(tab -> tab.get("id") + " " + tab.get("title").asString() + " " + tab.get("active"))
                .containsExactly(front + " Desk true", back + " Studio false");
        assertThat(tabs.get(0).propertyNames())
                .containsExactly(
                        "id",
                        "url",
                        "title",
                        "active",
                        "windowId",
                        "index",
                        "pinned",
                        "audible",
                        "mutedInfo",
                        "status");

        client.ok("browser_activate_tab", "tabId", back);
        client.ok("browser_go_forward");
        client.ok("browser_reload", "bypassCache", true);
        assertThat(client.ok(
                        "browser_execute_script",
                        "script",
                        "return [location.search, performance.getEntriesByType('navigation')[0].type]"))
                .isEqualTo("[\"?2\",\"reload\"]");
        client.ok("browser_close_tab", "tabId", front);
        assertThat(client.refused("browser_create_tab", "url", "chrome://version"))
                .contains("only http and https");
        assertThat(client.refused("browser_create_tab", "url", pages.url("/"), "pinned", true))
                .contains("pinned");
        assertThat(client.refused("browser_reload", "tabId", 0)).contains("no tab 0");
        assertThat(client.json("browser_list_tabs").get("tabs"))
                .map(tab -> tab.get("id").asInt())
                .containsExactly(back);
    }

    @Test
    void selectorsActAndRead() {
        open("/studio.html");
        JsonNode picks =
                client.json("browser_find_elements", "selector", ".pick").get("elements");
        JsonNode two = picks.valueStream()
                .filter(pick -> pick.get("text").asString().equals("Two"))
                .findFirst()
                .orElseThrow();
        assertThat(picks).hasSize(3);
        assertThat(two.get("tagName").asString() + " " + two.get("className").asString())
                .isEqualTo("BUTTON pick");
        assertThat(two.at("/rect/right").asDouble())
                .isGreaterThan(two.at("/rect/left").asDouble());
        client.ok(
                "browser_click", "selector", ".pick", "index", two.get("index").asInt());
        assertThat(said()).isEqualTo("Two");
        client.ok("browser_click", "selector", ".pick");
        assertThat(said()).isEqualTo("One");

        client.ok("browser_type", "selector", "#words", "text", "Sea");
        client.ok("browser_type", "selector", "#words", "text", "side", "append", true);
        assertThat(client.ok(
                        "browser_execute_script", "script", "[document.querySelector('#words').value, typeof heard]"))
                .isEqualTo("[\"Seaside\",\"undefined\"]");
        assertThat(client.ok("browser_execute_script", "script", "typeof heard", "world", "MAIN"))
                .isEqualTo("\"object\"");

        client.ok("browser_scroll", "y", 500);
        assertThat(client.ok("browser_scroll", "y", 200, "behavior", "smooth")).isEqualTo("{\"x\":0,\"y\":200}");
        assertThat(client.json("browser_extract_text").get("text").asString()).contains("Studio", "Small print");
    }

    @Test
    void aWaitSaysWhetherItsElementCame() {
        open("/studio.html");
        assertThat(client.json("browser_wait_for_element", "selector", "hr", "timeout", 50)
                        .get("found")
                        .asBoolean())
                .isFalse();
        client.ok(
                "browser_execute_script",
                "script",
                "void setTimeout(() => document.body.append(document.createElement('hr')), 200)");
        assertThat(client.json("browser_wait_for_element", "selector", "hr")
                        .get("found")
                        .asBoolean())
                .isTrue();
        assertThat(client.json("browser_wait_for_element", "selector", "[hidden]")
                        .get("found")
                        .asBoolean())
                .isTrue();
        assertThat(client.refused("browser_wait_for_element", "selector", "a[")).contains("a[");
    }

    @Test
    void cookiesAndStorageAreThePages() {
        open("/desk.html");
        String url = pages.url("/");
        long expiry = Instant.now().getEpochSecond() + 3_600;
        JsonNode set = client.json(
                "browser_set_cookie", "url", url, "name", "tea", "value", "green", "expirationDate", expiry);
        client.ok(
                "browser_set_cookie", "url", url, "name", "key", "value", "7", "httpOnly", true, "domain", "127.0.0.1");
        client.ok("browser_set_local_storage", "key", "a", "value", "1");
        client.ok("browser_set_local_storage", "key", "b", "value", "2");

        assertThat(client.ok("browser_execute_script", "script", "document.cookie + localStorage.a"))
                .isEqualTo("\"tea=green1\"");
        assertThat(client.json("browser_get_cookies", "name", "tea").get("cookies"))
                .containsExactly(set.get("cookie"));
        assertThat(set.at("/cookie/expirationDate").asLong()).isEqualTo(expiry);
        assertThat(client.json("browser_get_cookies", "domain", "example.org").get("cookies"))
                .isEmpty();
        assertThat(client.ok("browser_get_local_storage", "key", "b")).isEqualTo("{\"storage\":{\"b\":\"2\"}}");

        client.ok("browser_delete_cookie", "url", url, "name", "tea");
        client.ok("browser_clear_local_storage");
        assertThat(client.json("browser_get_cookies", "url", url).get("cookies"))
                .map(cookie -> cookie.get("name").asString())
                .containsExactly("key");
        assertThat(client.ok("browser_get_local_storage")).isEqualTo("{\"storage\":{}}");
    }

    @Test
    void maskingLeavesAReplyJsonAndFindsAPasswordInsideNestedJson() {
        open("/desk.html");
        client.ok("browser_type", "selector", "#password", "text", "907153");

        assertThat(client.ok("browser_execute_script", "script", "[19071530, 907153, 'PIN 907153', { 907153: 1.5 }]"))
                .isEqualTo("[19071530,\"********\",\"PIN ********\",{\"********\":1.5}]");

        client.ok("browser_type", "selector", "#password", "text", "hush\"hush");

        assertThat(client.json(
                                "browser_execute_script",
                                "script",
                                "JSON.stringify([document.querySelector('#password').value])")
                        .asString())
                .isEqualTo("[\"********\"]");
    }

    @Test
    void picturesAndVideosAreRealAndPasswordsAreMasked() throws IOException {
        open("/desk.html");
        String stream = client.json("browser_capture_video", "frameRate", 30)
                .get("streamId")
                .asString();
        client.ok("browser_type", "selector", "#password", "text", "tea \"for\" two");

        assertThat(client.ok("browser_execute_script", "script", "document.querySelector('#password').value"))
                .isEqualTo('"' + Text.MASK + '"');
        assertThat(imageOf(client.call("browser_screenshot", "format", "jpeg", "quality", 50))
                        .getWidth())
                .isEqualTo(1_280);
        Path video = Path.of(client.json("browser_stop_video", "streamId", stream)
                .get("path")
                .asString());
        assertThat(Files.readAllBytes(video)).startsWith(0x1A, 0x45, 0xDF, 0xA3);
    }
}

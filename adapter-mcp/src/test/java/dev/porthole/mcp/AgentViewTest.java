package dev.porthole.mcp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Settings;
import dev.porthole.mcp.shared.ToolService;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** An agent is told what a person in front of the page would see. */
class AgentViewTest extends WithToolSet {
    @Override
    Settings choose(Settings usual) {
        return usual.with(Settings.TIMEOUT, Duration.ofSeconds(3));
    }

    private String open(String page) {
        return client.ok("browser_navigate", "url", pages.url("/agent/" + page));
    }

    @Test
    void aSearchableDropdownInAFormGetsItsOptionChosen() {
        open("combobox.html");
        client.ok("browser_fill_form", "fields", List.of(Map.of("target", "License", "value", "MIT")));
        assertThat(client.ok("browser_click", "target", "Save")).contains("Saved license: MIT");
    }

    @Test
    void aPageThatReadsKeysGetsEachOnce() {
        open("terminal.html");
        client.call("browser_type", "target", "Command", "text", "ls");
        assertThat(client.ok("browser_snapshot")).containsPattern("\\$ ls\n");
    }

    @Test
    void anEditorShowsItsText() {
        assertThat(open("editor.html")).containsPattern("textbox \"Editor content\".*: A storm lantern");
    }

    @Test
    void aMenuThatOpensLateUnderThePointerIsReported() {
        open("hover-menu.html");
        assertThat(client.ok("browser_hover", "target", "Products")).contains("+ link \"Lanterns\"");
    }

    @Test
    void aChangedValueIsReportedWithItsField() {
        open("diff-context.html");
        assertThat(client.ok("browser_type", "target", "Name", "text", "Ada"))
                .containsPattern("~ textbox \"Name\" \\[ref=\\w+]: Ada")
                .doesNotContain("+ text");
    }

    @Test
    void aFailedActionAlsoTellsWhatChanged() {
        open("error-hides-change.html");
        assertThat(client.refused("browser_type", "target", "User", "text", "ada"))
                .contains("disabled", "Your session will expire.", "+ button \"Stay\"");
    }

    @Test
    void aTallPictureIsScaledAndItsOriginalSaved() throws IOException {
        open("tall.html?110");
        ToolService.Result result = client.call("browser_take_screenshot", "fullPage", true);

        BufferedImage original = ImageIO.read(new File(Client.first(result.text(), "Saved (.*\\.png) \\(")));
        assertThat(Client.imageOf(result).getHeight()).isEqualTo(2_000);
        assertThat(original.getHeight()).isGreaterThan(4_400);
    }

    @Test
    void withNoBaseUrlAPathIsOnThePagesOrigin() {
        open("editor.html");
        client.ok("browser_steps", "steps", "Then I should be on \"/agent/editor.html\"");
        assertThat(client.refused("browser_navigate", "url", "editor.html")).contains("no base URL");
    }
}

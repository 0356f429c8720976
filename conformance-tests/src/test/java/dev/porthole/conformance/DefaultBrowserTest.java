package dev.porthole.conformance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.audit.Appearance;
import dev.porthole.conformance.internal.Site;
import dev.porthole.engine.shared.browsers.InstalledBrowsers;
import dev.porthole.port.network.Reply;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is started when the settings name no backend. It needs both the full browser and the headless shell. */
@Tag("ci")
class DefaultBrowserTest {
    @TempDir
    Path baselines;

    @Test
    void theBackendFollowsWhatTheSettingsAskFor() {
        Settings none = Settings.defaults();

        assertThat(none.get(Settings.BACKEND)).isEqualTo("devtools");
        assertThat(none.with(Settings.GRID, "http://127.0.0.1:4444").get(Settings.BACKEND))
                .isEqualTo("devtools");
        assertThat(none.with(Settings.ATTACH, true).get(Settings.BACKEND)).isEqualTo("extension");
        assertThat(none.with(Settings.BROWSER, "firefox").get(Settings.BACKEND)).isEqualTo("playwright");
        assertThatThrownBy(() ->
                        Porthole.start(none.with(Settings.BACKEND, "devtools").with(Settings.ATTACH, true)))
                .hasMessageContaining("backend=extension");
    }

    @Test
    void aNewProjectGetsTheShellAndItsBaselinesSaySo() {
        assertThat(compare(updating())).as("on the shell").isTrue();

        assertThat(baselines.toFile().list()).singleElement().asString().startsWith("headless-shell-");
        assertThat(compare(settings())).as("on the shell").isTrue();
    }

    @Test
    void aBaselineFromTheExtensionStillPassesBecauseItKeepsTheFullBrowser() {
        compare(updating().with(Settings.BACKEND, "extension"));

        assertThat(compare(settings())).as("on the shell").isFalse();
        assertThat(baselines.toFile().list()).singleElement().asString().startsWith("chromium-");
    }

    @Test
    void aShellThatIsNamedStillComparesWithTheFullBrowsersBaseline() {
        assertThat(compare(updating().with(Settings.BROWSER, "chromium")))
                .as("on the shell")
                .isFalse();
        Settings named = settings()
                .with(
                        Settings.BROWSER_PATH,
                        InstalledBrowsers.findHeadlessShell().orElseThrow())
                .with(Settings.TIMEOUT, Duration.ofSeconds(2));

        assertThatThrownBy(() -> compare(named, "Other words")).hasMessageContaining("Set browser=chromium");
    }

    private Settings settings() {
        return Settings.defaults().with(Settings.BASELINES, baselines);
    }

    private Settings updating() {
        return settings().with(Settings.UPDATE_BASELINES, true);
    }

    private static boolean compare(Settings settings) {
        return compare(settings, "High water at noon");
    }

    /** Returns whether the page was in the headless shell, which has no PDF viewer. */
    private static boolean compare(Settings settings, String text) {
        try (Site site = Site.start();
                Porthole porthole = Porthole.start(settings);
                Browser browser = porthole.newBrowser()) {
            site.route("/tides", hit -> Reply.text("text/html", "<h1>" + text));
            Page page = browser.page();
            page.open(site.url("/tides"));
            Appearance.of(page).check("tides");
            return page.evaluate("navigator.pdfViewerEnabled").equals(false);
        }
    }
}

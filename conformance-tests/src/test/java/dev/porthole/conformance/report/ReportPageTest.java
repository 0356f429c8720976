package dev.porthole.conformance.report;

import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.Settings;
import dev.porthole.audit.Accessibility;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Event;
import dev.porthole.port.emulation.ColorScheme;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.extraction.Found;
import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.Scenario;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.Trace;
import dev.porthole.report.shared.TraceRecorder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The report, opened from disk and used as a person would. */
class ReportPageTest extends WithBrowser {
    private static final String MARKUP = "</script><!--<img src=x onerror=alert(1)> ${x} 🫖";

    private static Path html;

    @BeforeAll
    static void writeReport(@TempDir Path out) {
        try (var report = new Report(Settings.defaults())) {
            report.add(scenario("Browsing", "@smoke"), ended(Status.PASSED));
            report.add(scenario("Moving house", "@smoke-slow"), ended(Status.LOST));
            report.add(scenario("Moving house"), ended(Status.PASSED));
            report.add(scenario("Wavering"), ended(Status.FAILED));
            report.add(scenario("Wavering"), ended(Status.PASSED));
            report.add(scenario("Lighting the lamp"), realFailure());
            report.add(scenario(MARKUP), ended(Status.SKIPPED));
            html = report.write(out);
        }
    }

    @BeforeEach
    void openReport() {
        page.open(html.toUri().toString());
    }

    @Test
    void opensOnTheFailureAndNeedsNothingFromElsewhere() {
        expect(page.heading("1 of 5 scenarios failed")).toBeVisible();
        assertThat(listed()).containsExactly("Lighting the lamp", "Wavering", "Browsing", "Moving house", MARKUP);
        expect(page.region("Failure")).toContainText("Switch off");
        assertThat(page.css(".stage img").evaluate("image => image.decode().then(() => image.naturalWidth)"))
                .isEqualTo(1280);
        expect(page).not().toHaveConsoleErrors();
        assertThat(browser.events().since(0, Event.Request.class))
                .allMatch(request ->
                        request.url().startsWith("data:") || request.type().equals("document"));
    }

    @Test
    void searchesAndFilters() {
        page.field("Search").fill("@SMOKE");
        assertThat(listed()).containsExactly("Browsing");
        page.field("Search").fill("switch off");
        assertThat(listed()).containsExactly("Lighting the lamp");
        page.button("0 flaky").click();
        expect(page).toContainText("No scenario matches");
        page.field("Search").clear();
        expect(page).toContainText("It failed at first, and passed on attempt 2");
        page.button("2 passed").click();
        page.find("Moving house").click();
        expect(page).toContainText("Its Grid node was lost, so it ran again");
        page.reload();
        expect(page.heading("Moving house")).toBeVisible();
    }

    @Test
    void worksByKeyboard() {
        page.press("/");
        expect(page.field("Search")).toBeFocused();
        pressInTurn("Tab", "Tab", "ArrowDown");
        expect(page.heading("Wavering")).toBeVisible();
        pressInTurn("Home", "Tab", "ArrowUp");
        expect(details()).toContainText("Matched button \"Switch on\"");
        expect(page.css(".highlight")).toBeVisible();
        pressInTurn("Tab", "Tab", "ArrowRight");
        expect(details()).toContainText("heading \"Desk\"");
        page.press("ArrowRight");
        expect(details()).toContainText("Lit for " + MARKUP);
        page.press("ArrowRight");
        expect(details()).toContainText("/say?status=500");
    }

    @Test
    void showsWhatAStepWaitedFor() {
        page.css(".step").first().click();
        page.css("[role=tab]:last-child").click();
        expect(details()).toContainText("Waited for the page to load");
    }

    @Test
    void aTagMatchesExactlyAndTheCountsFollow() {
        page.field("Search").fill("@smoke");
        expect(page.button("1 in all")).toBeVisible();
        expect(page.button("1 passed")).toBeVisible();
        page.field("Search").fill("moving");
        page.button("@smoke-slow").click();
        expect(page.field("Search")).toHaveValue("@smoke-slow");
        assertThat(listed()).containsExactly("Moving house");
    }

    @Test
    void theUrlNamesTheScenarioThatIsShown() {
        assertThat(page.evaluate("location.hash")).isEqualTo("#Lighting%20the%20lamp");
        page.field("Search").fill("@smoke");
        assertThat(page.evaluate("location.hash")).isEqualTo("#Browsing");

        page.evaluate("location.hash = 'Wavering'");
        expect(page.heading("Wavering")).toBeVisible();

        page.evaluate("location.hash = '<b>Gone%'");
        expect(page.css("main")).toContainText("This report has no scenario");
        page.reload();
        expect(page.css("main")).toContainText("This report has no scenario");
        page.find("Browsing").click();
        assertThat(page.evaluate("location.hash")).isEqualTo("#Browsing");
    }

    @Test
    void isAccessibleInLightAndDark() {
        browser.emulate(Emulate.COLOR_SCHEME.is(ColorScheme.LIGHT));
        Object light = background();
        Accessibility.of(page).alsoTagged("best-practice").check();

        browser.emulate(Emulate.COLOR_SCHEME.is(ColorScheme.DARK));
        assertThat(background()).isNotEqualTo(light);
        Accessibility.of(page).alsoTagged("best-practice").check();

        page.button("Dark theme").click();
        assertThat(background()).isEqualTo(light);
    }

    private Object background() {
        return page.evaluate("getComputedStyle(document.body).backgroundColor");
    }

    private void pressInTurn(String... keys) {
        List.of(keys).forEach(page::press);
    }

    private Locator details() {
        return page.css("[role=tabpanel]");
    }

    private List<String> listed() {
        return page.css(".entry .name").all().stream().map(Found::text).toList();
    }

    private static Scenario scenario(String name, String... tags) {
        return new Scenario(name, "Desk", name, "desk.feature:3", List.of(tags));
    }

    private static Trace ended(Status status) {
        return new TraceRecorder(Settings.defaults())
                .finish(status, status == Status.FAILED ? new AssertionError(MARKUP) : null);
    }

    private static Trace realFailure() {
        var recorder = new TraceRecorder(Settings.defaults());
        try (Site desks = Site.start();
                Browser traced = running.newBrowser(recorder)) {
            recorder.watch(traced);
            Page desk = traced.page();
            desk.open(desks.url("/report/desk.html"));
            desk.field("Name").fill(MARKUP);
            desk.button("Switch on").click();
            desk.settle();
            return recorder.finish(
                    Status.FAILED,
                    fails(
                            ErrorCode.NOT_FOUND,
                            () -> desk.withTimeout(BRIEFLY).button("Switch off").click()));
        }
    }
}

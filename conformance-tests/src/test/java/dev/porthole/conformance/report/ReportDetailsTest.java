package dev.porthole.conformance.report;

import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.porthole.Page;
import dev.porthole.Settings;
import dev.porthole.audit.Accessibility;
import dev.porthole.audit.Appearance;
import dev.porthole.port.Box;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.extraction.Found;
import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.WrittenStep;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the report's page shows of one kind of step or failure each. */
class ReportDetailsTest extends WithTrace {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final Path SAMPLE =
            Path.of("../report/src/test/resources/dev/porthole/report/version-1/results.ndjson");

    @Test
    void scrollsToTheFailingStepOfAFlowOnADesktopAndAPhone() {
        record(desk -> {
            for (int line = 1; line < 40; line++) {
                recorder.beginStep("Given", "step " + line, line);
            }
            recorder.beginStep(new WrittenStep("When", "I do a flow", 40, List.of(List.of("Name", MARKUP)), ""));
            recorder.beginInnerStep(new WrittenStep("Then", "it fails", 50, List.of(), "First\n" + MARKUP));
            desk.open("/report/desk.html");
            recorder.beginInnerStep(new WrittenStep("Then", "it fails inside", 60));
            throw new AssertionError("It fails");
        });

        for (Size size : List.of(new Size(1280, 720), new Size(390, 700))) {
            browser.emulate(Emulate.VIEWPORT.is(size));
            page.open("about:blank");
            openReport(directory);
            expect(page.css(".inner .inner [aria-current=true]")).toContainText("it fails inside");
            assertThat(page.css(".stopped").evaluate("""
                    row => {
                      const { x, y, width, height } = row.getBoundingClientRect();
                      return row.contains(document.elementFromPoint(x + width / 2, y + height / 2));
                    }"""))
                    .as("in view at %s", size)
                    .isEqualTo(true);
        }
        assertThat(texts(".argument td")).containsExactly("Name", MARKUP);
        expect(page.css(".argument pre")).toContainText(MARKUP);
    }

    @Test
    void saysWhyAPictureIsMissingAndWhichRequestWasNeverAnswered() {
        record(desk -> {
            desk.open("/report/desk.html");
            desk.evaluate("(fetch('/held'), fetch('/say').then((reply) => reply.text()))");
            desk.evaluate("void (greeting.innerHTML = '<i></i>'.repeat(30_001))");
            desk.evaluate("void greeting.replaceChildren()");
            throw new AssertionError("It fails");
        });
        openReport(directory);

        page.css("[role=tab]:nth-child(4)").click();
        expect(page.css("[role=tabpanel]")).toContainText("/held never answered");
        page.css(".steps > :nth-child(3) .step").click();
        expect(page.css(".window")).toContainText("No picture The page had more than 30,000 elements");
    }

    @Test
    void marksAccessibilityViolationsInThePicture() {
        Box[] field = new Box[1];
        record(faulty -> {
            faulty.open("/report/faulty.html");
            field[0] = boxOf(faulty, "#query");
            Accessibility.of(faulty).check();
        });
        openReport(directory);

        assertThat(texts(".legend li")).hasSize(3).noneMatch(row -> row.contains("outside"));
        Box stage = boxOf(page, ".stage");
        Box outline = boxOf(page, ".outline[aria-label^=label]");
        double scale = 1280 / stage.width();
        assertThat((outline.x() - stage.x()) * scale).isCloseTo(field[0].x(), within(2.0));
        assertThat(outline.width() * scale).isCloseTo(field[0].width(), within(2.0));
    }

    @Test
    void comparesImagesWithASliderAtFullSize() {
        settings = settings.with(Settings.BASELINES, directory.resolve("baselines"));
        settings = settings.with(Settings.UPDATE_BASELINES, true);
        record(board -> {
            board.open("/report/board.html");
            Appearance.of(board).check("board");
        });
        settings = settings.with(Settings.UPDATE_BASELINES, false).with(Settings.TIMEOUT, BRIEFLY);
        record(board -> {
            board.open("/report/board.html");
            board.evaluate("first.style.background = '#0f0'");
            Appearance.of(board).check("board");
        });
        browser.emulate(Emulate.VIEWPORT.is(new Size(1440, 900)));
        openReport(directory);

        assertThat(texts(".side")).containsExactly("Baseline", "Actual");
        page.button("Full size").click();
        assertThat(boxOf(page, "dialog .stack").width()).isEqualTo(1280);
        page.css("dialog .sides input").press("End");
        assertThat(firstTile()).isEqualTo(0x0000FF);
        page.css("dialog .sides input").press("Home");
        assertThat(firstTile()).isEqualTo(0x00FF00);
        page.css("dialog").button("Difference").click();
        assertThat(firstTile()).isEqualTo(0xE6007A);
        Accessibility.of(page).alsoTagged("best-practice").check();
    }

    @Test
    void showsTheResultsOfVersionOneAndSortsThemByDuration() throws IOException {
        List<String> sample = Files.readAllLines(SAMPLE);
        String slowPass = sample.get(1)
                .replace("cart.feature:3", "cart.feature:9")
                .replace("Ordering", "Browsing")
                .replace("FAILED", "PASSED")
                .replace("5200", "9000");
        String header = sample.get(0).replace("\"cart.feature:3\"", "\"cart.feature:3\",\"cart.feature:9\"");
        Files.write(directory.resolve("results.ndjson"), List.of(header, sample.get(1), slowPass));
        Report.merge(List.of(directory), directory.resolve("merged"));
        openReport(directory.resolve("merged"));

        expect(page.css("[role=tabpanel]")).toContainText("Matched button \"Order\"");
        assertThat(texts(".entry .name")).containsExactly("Ordering", "Browsing");
        page.button("Slowest first").click();
        assertThat(texts(".entry .name")).containsExactly("Browsing", "Ordering");
        expect(page).not().toHaveConsoleErrors();
    }

    private int firstTile() {
        Box pane = boxOf(page, "dialog .pane");
        return image(page.screenshot()).getRGB((int) pane.x() + 50, (int) pane.y() + 50) & 0xFFFFFF;
    }

    private void openReport(Path out) {
        page.open(out.resolve(Report.HTML).toUri().toString());
    }

    private List<String> texts(String css) {
        return page.css(css).all().stream().map(Found::text).toList();
    }

    private static Box boxOf(Page shown, String css) {
        return shown.css(css).all().get(0).element().box();
    }
}

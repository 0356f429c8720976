package dev.porthole.benchmarks;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.CELL;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.TABLE;
import static dev.porthole.Porthole.expect;
import static dev.porthole.benchmarks.InputRows.byRole;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.porthole.Kind;
import dev.porthole.port.capture.PrintPdf;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.capture.StartVideo;
import dev.porthole.port.capture.StopVideo;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.port.extraction.ReadAttribute;
import dev.porthole.port.extraction.ReadHtml;
import dev.porthole.port.extraction.ReadTable;
import dev.porthole.port.extraction.ReadText;
import dev.porthole.port.extraction.ReadValue;
import dev.porthole.port.extraction.Settle;
import dev.porthole.port.extraction.Snapshot;
import dev.porthole.port.tabs.DescribeTab;
import java.util.List;
import java.util.stream.Stream;

/** The commands that check, read or capture a page. */
final class ReadingRows {
    /** The page changes before a look, so that no tool answers from memory. */
    private static final String CHANGE = "message.textContent = 'Parcel # sent'";

    private ReadingRows() {}

    static List<List<CommandRow>> all() {
        return Stream.of(checks(), readings(), captures())
                .flatMap(List::stream)
                .map(List::of)
                .toList();
    }

    private static List<CommandRow> checks() {
        return List.of(
                new CommandRow("Check for a text", Expect.class)
                        .after(CHANGE)
                        .sentence("I should see \"Parcel # sent\"")
                        .java((page, run) -> expect(page).toContainText("Parcel " + run + " sent"))
                        .playwright((page, run) -> assertThat(page.getByText("Parcel " + run + " sent"))
                                .isVisible())
                        .bothMcp("wait_for", "text", "Parcel # sent"),
                new CommandRow("Check that a text is absent, after a click", Expect.class)
                        .sentence("I press \"Count\"\nI should not see \"Refused\"")
                        .java((page, run) -> {
                            page.button("Count").click();
                            expect(page).not().toContainText("Refused");
                        })
                        .playwright((page, run) -> {
                            byRole(page, BUTTON, "Count").click();
                            assertThat(page.getByText("Refused")).isHidden();
                        })
                        .leaves("saw('click')"),
                new CommandRow("Check a state", Expect.class)
                        .after(CHANGE)
                        .sentence("the \"Count\" button should be enabled")
                        .java((page, run) -> expect(page.button("Count")).toBeEnabled())
                        .playwright((page, run) ->
                                assertThat(byRole(page, BUTTON, "Count")).isEnabled()),
                new CommandRow("Lag until a check notices a change", Expect.class)
                        .sentence("I press \"Place order\"\nI should see \"Purchase # placed\"")
                        .java((page, run) -> {
                            page.button("Place order").click();
                            expect(page).toContainText("Purchase " + run + " placed");
                        })
                        .playwright((page, run) -> {
                            byRole(page, BUTTON, "Place order").click();
                            assertThat(page.getByText("Purchase " + run + " placed"))
                                    .isVisible();
                        })
                        .timedFrom("performance.now() - placedAt"),
                // Playwright's docs advise against its wait for an idle network, which takes 500 ms.
                new CommandRow("Wait for the page to settle", Settle.class)
                        .after("setTimeout(() => note('timer'), 0)")
                        .sentence("I wait for the page to settle")
                        .java((page, run) -> page.settle())
                        .leaves("saw('timer')"));
    }

    private static List<CommandRow> readings() {
        return List.of(
                new CommandRow("Find a button and read its text", ReadText.class)
                        .after(CHANGE)
                        .sentence("I remember the text of the \"Count\" button as \"read\"")
                        .javaGives(page -> page.button("Count").text())
                        .playwrightGives(page -> byRole(page, BUTTON, "Count").innerText())
                        .mcp("extract", "what", "text", "target", "@Count")
                        .playwrightMcp("evaluate", "target", "@Count", "function", "button => button.innerText")
                        .gives("(?m)^\"?Count"),
                new CommandRow("Read HTML", ReadHtml.class)
                        .sentence("I remember the HTML of the \"Prices\" table as \"read\"")
                        .javaGives(page -> page.table("Prices").html())
                        .playwrightGives(page -> byRole(page, TABLE, "Prices").innerHTML())
                        .mcp("extract", "what", "html", "target", "@Prices")
                        .playwrightMcp("evaluate", "target", "@Prices", "function", "table => table.innerHTML")
                        .gives("<caption>"),
                new CommandRow("Read an attribute", ReadAttribute.class)
                        .sentence("I remember the \"download\" attribute of the \"Export\" link as \"read\"")
                        .javaGives(page -> page.link("Export").attribute("download"))
                        .playwrightGives(page -> byRole(page, LINK, "Export").getAttribute("download"))
                        .mcp("extract", "what", "attribute", "target", "@Export", "attribute", "download")
                        .playwrightMcp("evaluate", "target", "@Export", "function", "link => link.download")
                        .gives("orders.csv"),
                new CommandRow("Read a value", ReadValue.class)
                        .sentence("I remember the value of \"Code\" as \"read\"")
                        .javaGives(page -> page.field("Code").value())
                        .playwrightGives(page -> page.getByLabel("Code").inputValue())
                        .mcp("extract", "what", "value", "target", "@Code")
                        .playwrightMcp("evaluate", "target", "@Code", "function", "field => field.value")
                        .gives("A-1041"),
                new CommandRow("Read a table", ReadTable.class)
                        .sentence("print the cells of the \"Prices\" table")
                        .javaGives(page -> page.table("Prices").cells())
                        .playwrightGives(page ->
                                byRole(page, TABLE, "Prices").getByRole(CELL).allInnerTexts())
                        .mcp("extract", "what", "table", "target", "@Prices")
                        .playwrightMcp("evaluate", "target", "@Prices", "function", "table => table.innerText")
                        .gives("4\\.20"),
                new CommandRow("List elements", FindElements.class)
                        .sentence("I remember the number of headings as \"read\"")
                        .javaGives(page -> page.find(Kind.HEADING).all().size())
                        .playwrightGives(page -> page.getByRole(HEADING).all().size())
                        .mcp("extract", "what", "elements", "target", "css=h2")
                        .gives("^2$|Newest"),
                new CommandRow("Snapshot", Snapshot.class)
                        .after(CHANGE)
                        .sentence("print the accessibility tree")
                        .javaGives(page -> page.snapshot())
                        .playwrightGives(page -> page.locator("body").ariaSnapshot())
                        .bothMcp("snapshot")
                        .gives("Parcel # sent"),
                new CommandRow("Run a script", Evaluate.class)
                        .sentence("I remember the result of the script \"6 * 7\" as \"read\"")
                        .javaGives(page -> page.evaluate("6 * 7"))
                        .playwrightGives(page -> page.evaluate("6 * 7"))
                        .bothMcp("evaluate", "function", "() => 6 * 7")
                        .gives("42"),
                new CommandRow("Read the title", DescribeTab.class)
                        .sentence("the title should be \"Commands\"")
                        .javaGives(page -> page.title())
                        .playwrightGives(page -> page.title())
                        .gives("Commands"));
    }

    private static List<CommandRow> captures() {
        return List.of(
                new CommandRow("Screenshot", Screenshot.class)
                        .after(CHANGE)
                        .sentence("I save a screenshot as \"page.png\"")
                        .javaGives(page -> startOf(page.screenshot().toArray()))
                        .playwrightGives(page -> startOf(page.screenshot()))
                        .bothMcp("take_screenshot", "type", "png")
                        .gives("PNG|\\.png|A picture"),
                new CommandRow("PDF", PrintPdf.class)
                        .sentence("I save the page as the PDF \"page.pdf\"")
                        .javaGives(page -> startOf(page.pdf().toArray()))
                        .playwrightGives(page -> startOf(page.pdf()))
                        .bothMcp("pdf_save")
                        .gives("%PDF|\\.pdf"),
                // Playwright needs its own ffmpeg for a video.
                new CommandRow("Record a click as a video", StartVideo.class, StopVideo.class)
                        .sentence("I start recording a video\nI press \"Count\"\nI save the video as \"click.webm\"")
                        .javaGives(page -> {
                            page.startVideo();
                            page.button("Count").click();
                            return startOf(page.stopVideo().toArray());
                        })
                        .leaves("saw('click')")
                        .gives("webm|passed"));
    }

    private static String startOf(byte[] file) {
        return new String(file, 0, 64, ISO_8859_1);
    }
}

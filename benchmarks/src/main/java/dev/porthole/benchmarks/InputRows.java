package dev.porthole.benchmarks;

import static com.microsoft.playwright.options.AriaRole.BUTTON;
import static com.microsoft.playwright.options.AriaRole.COMBOBOX;
import static com.microsoft.playwright.options.AriaRole.HEADING;
import static com.microsoft.playwright.options.AriaRole.LINK;
import static com.microsoft.playwright.options.AriaRole.OPTION;
import static com.microsoft.playwright.options.AriaRole.REGION;
import static com.microsoft.playwright.options.AriaRole.ROW;
import static dev.porthole.benchmarks.CommandRow.inRun;
import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.DropPayload;
import dev.porthole.port.capture.AwaitDownload;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.dialog.ReadDialog;
import dev.porthole.port.extraction.NameTarget;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.interaction.Drag;
import dev.porthole.port.interaction.DragBy;
import dev.porthole.port.interaction.DropFile;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.interaction.Hover;
import dev.porthole.port.interaction.Mouse;
import dev.porthole.port.interaction.MouseAction;
import dev.porthole.port.interaction.Press;
import dev.porthole.port.interaction.Scroll;
import dev.porthole.port.interaction.ScrollTo;
import dev.porthole.port.interaction.Select;
import dev.porthole.port.interaction.SetChecked;
import dev.porthole.port.interaction.Type;
import dev.porthole.port.interaction.Upload;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The commands that give a page input. */
final class InputRows {
    private static final String NAME = "Ada Lovelace #";

    private InputRows() {}

    static List<List<CommandRow>> all(Path files) {
        return Stream.of(text(), choices(files), pointer(files))
                .flatMap(List::stream)
                .map(List::of)
                .toList();
    }

    static Locator byRole(Page page, AriaRole role, String name) {
        return page.getByRole(role, new Page.GetByRoleOptions().setName(name));
    }

    private static List<CommandRow> text() {
        return List.of(
                fill("Fill", "Name", NAME).leaves("plain.value === '" + NAME + "'"),
                fill("Fill, where the page listens for keys", "Task", NAME).leaves("keyed.value === '" + NAME + "'"),
                fill("Fill, where each key sets a timer", "Search", NAME).leaves("paced.value === '" + NAME + "'"),
                fill("Fill with 32 KB", "Notes", "abcdefg ".repeat(4000) + "#")
                        .leaves("notes.value === 'abcdefg '.repeat(4000) + #"),
                new CommandRow("Type", Type.class)
                        .after("keyed.value = ''")
                        .sentence("I type \"" + NAME + "\" into \"Task\"")
                        .java((page, run) -> page.field("Task").type(inRun(NAME, run)))
                        .playwright((page, run) -> page.getByLabel("Task").pressSequentially(inRun(NAME, run)))
                        .bothMcp("type", "target", "@Task", "text", NAME, "slowly", true)
                        .leaves("keyed.value === '" + NAME + "'"),
                new CommandRow("Press a key", Press.class)
                        .after("keyed.focus()")
                        .sentence("I press the \"Enter\" key")
                        .java((page, run) -> page.press("Enter"))
                        .playwright((page, run) -> page.keyboard().press("Enter"))
                        .bothMcp("press_key", "key", "Enter")
                        .leaves("saw('Enter')"));
    }

    private static CommandRow fill(String name, String label, String text) {
        return new CommandRow(name, Fill.class)
                .sentence("I fill in \"" + label + "\" with \"" + text + "\"")
                .java((page, run) -> page.field(label).fill(inRun(text, run)))
                .playwright((page, run) -> page.getByLabel(label).fill(inRun(text, run)))
                .bothMcp("type", "target", "@" + label, "text", text);
    }

    private static List<CommandRow> choices(Path files) {
        String file = files.resolve("cv{0|1}.txt").toString();
        return List.of(
                new CommandRow("Check", SetChecked.class)
                        .sentence("I {uncheck|check} \"Terms\"")
                        .java((page, run) -> {
                            if (run % 2 == 0) {
                                page.checkbox("Terms").uncheck();
                            } else {
                                page.checkbox("Terms").check();
                            }
                        })
                        .playwright((page, run) -> page.getByLabel("Terms").setChecked(run % 2 == 1))
                        .bothMcp("click", "target", "@Terms")
                        .leaves("terms.checked === {false|true}"),
                select("Select", "City", "{Quito|Oslo}")
                        .playwright((page, run) -> page.getByLabel("City").selectOption(inRun("{Quito|Oslo}", run)))
                        .playwrightMcp("select_option", "target", "@City", "values", List.of("{Quito|Oslo}"))
                        .leaves("city.value === '{Quito|Oslo}'"),
                select("Select in a drawn dropdown", "Fruit", "{Banana|Cherry}")
                        .playwright((page, run) -> {
                            byRole(page, COMBOBOX, "Fruit").click();
                            byRole(page, OPTION, inRun("{Banana|Cherry}", run)).click();
                        })
                        .leaves("fruit.textContent === '{Banana|Cherry}'"),
                select("Select far down a virtual list of 500", "Part", "Bolt {400|401}")
                        .playwright((page, run) -> scrollAndChoose(page, inRun("Bolt {400|401}", run)))
                        .leaves("part.textContent === 'Bolt {400|401}'"),
                new CommandRow("Upload", Upload.class)
                        .sentence("I attach the file \"" + file + "\" to \"Documents\"")
                        .java((page, run) -> page.field("Documents").upload(Path.of(inRun(file, run))))
                        .playwright(
                                (page, run) -> page.getByLabel("Documents").setInputFiles(Path.of(inRun(file, run))))
                        .mcp("file_upload", "paths", List.of(file))
                        .leaves("saw('cv{0|1}.txt')"));
    }

    private static CommandRow select(String name, String label, String option) {
        return new CommandRow(name, Select.class)
                .sentence("I select \"" + option + "\" from \"" + label + "\"")
                .java((page, run) -> page.dropdown(label).select(inRun(option, run)))
                .mcp("select_option", "target", "@" + label, "values", List.of(option));
    }

    /** Playwright does not search a list, so a test scrolls it a screen at a time. */
    private static void scrollAndChoose(Page page, String name) {
        byRole(page, COMBOBOX, "Part").click();
        Locator list = page.locator("#part-options");
        Locator option = list.getByRole(OPTION, new Locator.GetByRoleOptions().setName(name));
        while (option.count() == 0) {
            list.evaluate("list => (list.scrollTop += list.clientHeight, drawn())");
        }
        option.click();
    }

    private static List<CommandRow> pointer(Path files) {
        Path file = files.resolve("cv0.txt");
        return List.of(
                // An agent's action on a ref also names its target, for the export.
                new CommandRow("Click", Click.class, NameTarget.class)
                        .sentence("I press \"Count\"")
                        .java((page, run) -> page.button("Count").click())
                        .playwright((page, run) -> byRole(page, BUTTON, "Count").click())
                        .bothMcp("click", "target", "@Count")
                        .leaves("saw('click')"),
                new CommandRow("Click next to a text", Click.class)
                        .sentence("I press \"Edit\" next to \"Grace Hopper\"")
                        .java((page, run) ->
                                page.button("Edit").nextTo("Grace Hopper").click())
                        .playwright((page, run) -> page.getByRole(ROW)
                                .filter(new Locator.FilterOptions().setHasText("Grace Hopper"))
                                .getByRole(BUTTON, new Locator.GetByRoleOptions().setName("Edit"))
                                .click())
                        .leaves("saw('Grace Hopper')"),
                new CommandRow("Click, and accept its dialog", ReadDialog.class, AnswerDialog.class)
                        .sentence("I press \"Empty the cart\"\nthe dialog should say \"Sure?\"\nI accept the dialog")
                        .java((page, run) -> {
                            page.button("Empty the cart").click();
                            page.awaitDialog();
                            page.acceptDialog();
                        })
                        .playwright((page, run) -> {
                            page.onceDialog(Dialog::accept);
                            byRole(page, BUTTON, "Empty the cart").click();
                        })
                        .leaves("saw('accepted')"),
                new CommandRow("Click, and wait for its download", AwaitDownload.class)
                        .sentence("I follow \"Export\"\na file named \"orders.csv\" should be downloaded")
                        .javaGives(page -> {
                            page.link("Export").click();
                            return page.browser().download().file().toFile().length();
                        })
                        .playwrightGives(page -> page.waitForDownload(byRole(page, LINK, "Export")::click)
                                .path()
                                .toFile()
                                .length())
                        .gives("^4$"),
                new CommandRow("Hover", Hover.class)
                        .sentence("I hover over \"{Left|Right} tip\"")
                        .java((page, run) ->
                                page.button(inRun("{Left|Right} tip", run)).hover())
                        .playwright((page, run) -> byRole(page, BUTTON, inRun("{Left|Right} tip", run))
                                .hover())
                        .bothMcp("hover", "target", "@{Left|Right} tip")
                        .leaves("saw('{left|right}')"),
                new CommandRow("Click at a point", Mouse.class)
                        .sentence("I click at 1200, 50")
                        .java((page, run) -> page.mouse(MouseAction.CLICK, 1200, 50))
                        .playwright((page, run) -> page.mouse().click(1200, 50))
                        .bothMcp("mouse_click_xy", "x", 1200, "y", 50)
                        .leaves("saw('pad')"),
                new CommandRow("Drag", Drag.class)
                        .sentence("I drag \"Write tests\" to the \"Done\" region")
                        .java((page, run) -> page.button("Write tests").dragTo(page.region("Done")))
                        .playwright((page, run) ->
                                byRole(page, BUTTON, "Write tests").dragTo(byRole(page, REGION, "Done")))
                        .bothMcp("drag", "startTarget", "@Write tests", "endTarget", "@Done")
                        .leaves("saw('drop')"),
                new CommandRow("Drag by a distance", DragBy.class)
                        .sentence("I drag \"Knob\" by {-40|40}, 0")
                        .java((page, run) -> page.button("Knob").dragBy(run % 2 == 0 ? -40 : 40, 0))
                        .playwright((page, run) -> dragKnob(page, run % 2 == 0 ? -40 : 40))
                        .leaves("saw('knob') && Math.round(parseFloat(knob.style.left)) === {0|40}"),
                new CommandRow("Drop a file", DropFile.class)
                        .sentence("I drop the file \"" + file + "\" at 1200, 50")
                        .java((page, run) -> page.drop(file, 1200, 50))
                        .playwright((page, run) -> page.locator("#pad").drop(new DropPayload().setFiles(file)))
                        .leaves("saw('cv0.txt')"),
                new CommandRow("Scroll to an element", ScrollTo.class)
                        .sentence("I scroll to the \"{Oldest|Newest}\" heading")
                        .java((page, run) ->
                                page.heading(inRun("{Oldest|Newest}", run)).scrollIntoView())
                        .playwright((page, run) -> byRole(page, HEADING, inRun("{Oldest|Newest}", run))
                                .scrollIntoViewIfNeeded())
                        .mcp("scroll", "target", "@{Oldest|Newest}")
                        .leaves("news.scrollTop {<|>} 4000"),
                new CommandRow("Scroll by a distance", Scroll.class)
                        .after("news.scrollTop = 0")
                        .sentence("I scroll the \"News\" region by 0, 40")
                        .java((page, run) -> page.region("News").scrollBy(0, 40))
                        .playwright(
                                (page, run) -> byRole(page, REGION, "News").evaluate("news => news.scrollBy(0, 40)"))
                        .mcp("scroll", "target", "@News", "deltaY", 40)
                        .leaves("news.scrollTop === 40"));
    }

    private static void dragKnob(Page page, int distance) {
        Locator knob = byRole(page, BUTTON, "Knob");
        knob.hover();
        BoundingBox box = requireNonNull(knob.boundingBox());
        page.mouse().down();
        page.mouse().move(box.x + box.width / 2 + distance, box.y + box.height / 2);
        page.mouse().up();
    }
}

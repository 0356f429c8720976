package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.COVERED;
import static dev.porthole.ErrorCode.DISABLED;
import static dev.porthole.ErrorCode.NOT_VISIBLE;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;

/** Which part of a widget takes the pointer, and which part holds its state. */
final class WidgetPartCases extends Cases {
    private Page scene(String name) {
        return visit("/traps/widget-parts.html?" + name);
    }

    @Case
    void aSwitchWhoseInputLagsHasTheStateThatIsDrawn() {
        Locator alerts = scene("switches").checkbox("Alerts");
        alerts.check();
        expect(alerts).toBeChecked();
        alerts.uncheck();
        assertThat(logOf(page)).containsExactly("true", "false");
    }

    @Case
    void aSwitchThatIsStyledFromItsInputIgnoresAStaleAttribute() {
        scene("switches").checkbox("News").check();
        expect(page.checkbox("News")).toBeChecked();
    }

    @Case
    void aHiddenCheckboxIsWorkedOnlyThroughABoxThatTakesClicks() {
        scene("boxes").checkbox("Gift").check();
        fails(NOT_VISIBLE, () -> shortTimeoutPage.css("[aria-label=Secret]").check());
        assertThat(logOf(page)).containsExactly("gift true");
    }

    @Case
    void aFieldMayLeaveThePointerToItsBoxButAButtonMayNot() {
        scene("boxes").field("Day").click();
        fails(DISABLED, () -> shortTimeoutPage.field("Code").click());
        fails(DISABLED, () -> shortTimeoutPage.button("Pay").click());
        assertThat(logOf(page)).containsExactly("picker");
    }

    @Case
    void aTreesRowIsClickedOnItsOwnWord() {
        scene("tree").find("Invoices").click();
        page.css("[aria-label=Documents]").click();
        assertThat(logOf(page)).containsExactly("Invoices", "Documents");
    }

    @Case
    void aTreesRowIsCheckedByItsOwnCheckboxAndNotAChilds() {
        scene("tree").find("Documents").check();
        page.find("Letters").check();
        assertThat(logOf(page)).containsExactly("ticked true", "letters true");
    }

    @Case
    void theMouseHasMovedBeforeItHovers() {
        scene("tooltip").button("Share").hover();
        expect(page).toContainText("Copies the link");
    }

    @Case
    void aFieldIsWorkedByTheStripThatACoverLeaves() {
        scene("covers").field("Town").click();
        page.field("Town").fill("Quito");
        fails(COVERED, () -> shortTimeoutPage.field("Street").click());
        assertThat(logOf(page)).containsExactly("town");
    }

    @Case
    void anSvgLabelIsClickedOnTheShapeUnderItAndNotOneOverIt() {
        scene("svg").find("Bilge pump").click();
        fails(COVERED, () -> shortTimeoutPage.find("Anchor").click());
        assertThat(logOf(page)).containsExactly("pump");
    }
}

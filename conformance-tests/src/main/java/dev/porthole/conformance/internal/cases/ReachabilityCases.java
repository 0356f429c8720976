package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.INERT;
import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.Porthole.expect;
import static dev.porthole.conformance.internal.cases.TargetNamesCases.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;

/** Only what a person could reach counts. */
final class ReachabilityCases extends Cases {
    private void openModal(String opener) {
        page.open("/targets/modals.html");
        page.button(opener).click();
    }

    @Case
    void hiddenAndOffCanvasTwinsAreNoRivals() {
        page.open("/targets/reach.html");

        page.button("Save").click();

        assertThat(page.title()).isEqualTo("save");
        expect(page.button("Save")).toHaveCount(1);
    }

    @Case
    void whatScrollingOrOverflowShowsIsReachable() {
        page.open("/targets/reach.html");

        assertThat(idOf(page.button("Deep"))).isEqualTo("scrolled");
        assertThat(idOf(page.button("Far below"))).isEqualTo("below");
        assertThat(idOf(page.button("Floating"))).isEqualTo("escaped");
        assertThat(idOf(page.link("Floated"))).isEqualTo("floats");
        assertThat(idOf(page.link("Peru"))).isEqualTo("peru");
    }

    @Case
    void foldedAndTransparentTextIsNotSeen() {
        page.open("/targets/reach.html");
        assertThat(page.text()).contains("More").doesNotContain("Folded words", "Faded words");

        page.find("More").click();

        expect(page).toContainText("Folded words");
    }

    @Case
    void aButtonThatFadesInUnderThePointerCanBePressed() {
        page.open("/targets/reach.html");
        expect(page.button("Remove")).toBeHidden();

        page.button("Remove").click();

        assertThat(page.title()).isEqualTo("tool");
    }

    @Case
    void aHiddenControlIsReachedThroughItsStandIn() {
        page.open("/targets/reach.html");

        page.checkbox("Newsletter").check();
        page.field("Story").fill("Twice");

        expect(page.css("#styled")).toBeChecked();
        assertThat(page.css("#surface").text()).isEqualTo("Twice");
        expect(page.field("Story")).toHaveValue("Twice");
    }

    @Case
    void aNeighbouringFieldIsNoStandIn() {
        page.open("/targets/reach.html");

        fails(NOT_FOUND, () -> shortTimeoutPage.field("Website").fill("spam"));

        assertThat(page.css("#other").value()).isEmpty();
    }

    @Case
    void thePageBehindANativeModalIsNoRival() {
        openModal("Open native");

        page.button("Save").click();

        assertThat(page.title()).isEqualTo("native-save");
    }

    @Case
    void thePageBehindAnAriaModalIsNoRivalButItsPopupsAre() {
        openModal("Open ARIA");

        page.button("Save").click();
        assertThat(page.title()).isEqualTo("aria-save");
        page.button("Colours").click();
        page.button("Teal").click();
        assertThat(page.title()).isEqualTo("teal");
    }

    @Case
    void whatIsBehindAModalCanBeReadAndNotFilled() {
        openModal("Open ARIA");

        assertThat(fails(INERT, () -> shortTimeoutPage.field("Note").fill("x")))
                .hasMessageContaining("\"Edit\" dialog");

        expect(page.field("Note")).toBeEmpty();
    }

    @Case
    void aFrameInAModalBeatsThePageBehindIt() {
        openModal("Open framed");

        assertThat(idOf(page.button("Save"))).isEqualTo("framed-save");
    }

    @Case
    void aNoticeThatOnlyClaimsToBeModalBlocksNothing() {
        openModal("Open notice");

        page.button("Export").click();

        assertThat(page.title()).isEqualTo("page-only");
    }

    @Case
    void aTodoListWorksByItsWordsAlone() {
        page.open("/targets/todo.html");

        page.find("What needs to be done?").fill("Sleep");
        page.listItem("Buy milk").find(Kind.CHECKBOX).check();
        page.find("Walk the dog").check();
        expect(page.css(":checked")).toHaveCount(2);

        page.listItem("Walk the dog").hover();
        page.listItem("Walk the dog").find(Kind.BUTTON).click();
        assertThat(page.title()).isEqualTo("destroy-dog");

        page.find("Buy milk").doubleClick();
        page.listItem("Buy milk").find(Kind.FIELD).fill("Buy bread");
        assertThat(page.css("#edit-milk").value()).isEqualTo("Buy bread");
    }
}

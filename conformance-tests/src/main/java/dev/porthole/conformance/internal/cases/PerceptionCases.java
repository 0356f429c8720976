package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.ErrorCode.NAVIGATION_FAILED;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.port.Capability;
import dev.porthole.port.emulation.Device;
import java.time.Duration;

/** Pages on which what a person sees, or does, is not what a script can read. */
final class PerceptionCases extends Cases {
    private Page scene(String name) {
        return visit("/traps/perception.html?" + name);
    }

    @Case
    void aFormInNestedClosedRootsWorksAndStaysClosedToThePage() {
        scene("closed").field("Email").fill("mina@example.org");
        page.button("Subscribe").click();

        assertThat(logOf(page)).containsExactly("subscribed mina@example.org");
        fails(CHECK_FAILED, () -> expect(shortTimeoutPage).not().toContainText("Service is degraded"));
        assertThat(page.evaluate("document.querySelector('news-box').shadowRoot"))
                .isNull();
    }

    @Case
    void aClosedRootThatMarkupDeclaresIsSearched() {
        needs(Capability.DECLARED_CLOSED_ROOTS);
        assertThat(visit("/traps/declared-root.html").text()).contains("Service is degraded");
        page.button("Retry").click();

        assertThat(logOf(page)).containsExactly("retried");
        expect(page.frame("Status")).toContainText("Queue is long");
    }

    @Case
    void aClosedRootInMarkupThatAScriptParsesIsSearched() {
        needs(Capability.DECLARED_CLOSED_ROOTS);
        scene("parsed").button("Load").click();
        expect(page).toContainText("Sold out");
    }

    @Case
    void elementInternalsGiveRolesNamesAndStates() {
        expect(scene("internals").checkbox("Alerts")).toBeChecked();
        page.checkbox("Alerts").uncheck();
        page.button("Close").click();

        assertThat(logOf(page)).containsExactly("false", "closed");
        expect(page.button("Publish")).toBeDisabled();
        assertThat(page.button("Publish").attribute("role")).isEmpty();
    }

    @Case
    void anAttributeOverridesElementInternals() {
        expect(scene("internals").link("Archive")).toBeEnabled();
        assertThat(page.snapshot()).contains("link \"Archive\"");
    }

    @Case
    void textInNoColourIsNotSeenUnlessSomethingElseDrawsIt() {
        assertThat(scene("ink").text())
                .contains("Voucher:", "expires", "Painted", "Gradient", "Outline", "Shadow", "Layer")
                .doesNotContain("SPRING20", "Unfilled", "Spoiler", "Unpainted");
    }

    @Case
    void onlyTheFaceThatIsUpIsSeen() {
        assertThat(scene("flip").text())
                .contains("Capital of Peru", "Mirrored", "From behind")
                .doesNotContain("Lima");
        page.button("Turn").click();
        assertThat(page.text()).contains("Lima").doesNotContain("Capital of Peru");
    }

    @Case
    void buttonsInTiltedFramesAreHit() {
        needs(Capability.TRUSTED_INPUT);
        scene("tilted").button("Play").click();
        page.button("Next").click();
        assertThat(logOf(page)).containsExactly("played", "next");
    }

    @Case
    void aClickOnAPhoneIsATap() {
        browser.emulate(Device.named("Pixel 8"));
        scene("touch").button("Add").click();
        assertThat(logOf(page)).containsExactly("pointerdown touch", "touchstart", "touchend", "click touch");
    }

    @Case
    void aTapThatThePageKeepsFromBecomingAClickCounts() {
        browser.emulate(Device.named("Pixel 8"));
        scene("touch").button("Fast").click();
        assertThat(logOf(page)).containsExactly("fast");
    }

    @Case
    void aTapWhoseTargetIsPushedAwayReachesItOnce() {
        browser.emulate(Device.named("Pixel 8"));
        scene("tap-slips").field("Email").click();
        page.button("Send").click();
        assertThat(logOf(page)).containsExactly("touchstart", "touchend", "sent");
    }

    @Case
    void twoTapsAreTwoClicksOnAPageThatADoubleTapWouldZoom() {
        browser.emulate(Device.named("Pixel 8"));
        visit("/traps/pointer.html?sticky").button("Save").click();
        page.button("Save").click();
        assertThat(logOf(page)).containsExactly("saved", "saved");
    }

    @Case
    void aFilePickerOfTheFileSystemApiGetsTheFiles() {
        needs(Capability.FILE_PICKER);
        scene("picker").button("Open a file").upload(file("poem.txt", "roses"), file("list.txt", "tea"));
        awaitLog(page, "poem.txt roses list.txt tea");
    }

    @Case
    void aNegativeCheckWaitsForThePageToReadAPickedFile() {
        needs(Capability.FILE_PICKER);
        scene("picker").button("Open a file").upload(file("poem.txt", "roses"));
        fails(
                CHECK_FAILED,
                () -> expect(page.withTimeout(Duration.ofSeconds(2))).not().toContainText("roses"));
    }

    @Case
    void aDataUrlOpensOrFailsAndIsNeverPassedOver() {
        needs(Capability.ANY_PAGE);
        scene("ink");
        try {
            page.open("data:text/html,<p>Inline page</p>");
        } catch (PortholeException refusal) {
            assertThat(refusal.code()).isEqualTo(NAVIGATION_FAILED);
            assertThat(refusal).hasMessageContaining("does not let an extension open a data: URL");
            return;
        }
        assertThat(page.text()).isEqualTo("Inline page");
    }

    @Case
    void theBodyOfARequestIsReadFromABlob() {
        needs(Capability.ALL_REQUESTS);
        scene("blobs").button("Start trial").click();

        expect(page).toHaveRequested("POST", "**/say?beacon", "trial");
        fails(CHECK_FAILED, () -> expect(page).not().toHaveRequested("POST", "**/say?beacon", "trial"));
        expect(page).toHaveRequested("POST", "**/say?fetch", "café");
        expect(page).toHaveRequested("POST", "**/say?form", "attached words");
    }
}

package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.COVERED;
import static dev.porthole.ErrorCode.DISABLED;
import static dev.porthole.ErrorCode.NO_EFFECT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.ErrorCode;
import dev.porthole.Kind;
import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.port.Capability;
import java.time.Duration;

/** Pages on which a click at the middle of the target, at once, goes wrong. */
final class HitTargetCases extends Cases {
    private Page scene(String name) {
        return visit("/traps/pointer.html?" + name);
    }

    @Case
    void aTargetIsScrolledClearOfAStickyBar() {
        scene("sticky").button("Save").click();
        assertThat(logOf(page)).containsExactly("saved");
    }

    @Case
    void nestedScrollersAreAllScrolled() {
        scene("scrollers").button("Save").click();
        assertThat(logOf(page)).containsExactly("saved");
    }

    @Case
    void ourOwnScrollDoesNotCloseTheMenuThatTheClickOpens() {
        scene("closes-on-scroll").button("More").click();
        page.settle();
        page.button("Rename").click();
        assertThat(logOf(page)).containsExactly("renamed");
    }

    @Case
    void thePointerLeavesATooltipThatCoversTheNextTarget() {
        scene("tooltip").button("Help").hover();
        page.button("Save").click();
        assertThat(logOf(page)).containsExactly("saved");
    }

    @Case
    void anOverlayThatThePointerRaisesGetsNoClick() {
        scene("hover-overlay").button("Open").click();
        assertThat(logOf(page)).containsExactly("opened");
    }

    @Case
    void aHoverMenuStaysOpenForTheClick() {
        scene("hover-menu").find("Products").hover();
        page.link("Teapots").click();
        assertThat(logOf(page)).containsExactly("teapots");
    }

    @Case
    void aTargetThatAScriptSlidesIsClickedAtRest() {
        scene("scripted-slide").button("Save").click();
        assertThat(logOf(page)).containsExactly("saved");
    }

    @Case
    void aClickWaitsUntilThePageHasHeardThatTheEntranceIsOver() {
        scene("two-stage-entrance").button("Open").click();
        page.button("Save").click();
        assertThat(logOf(page)).containsExactly("saved");
    }

    @Case
    void aClickDoesNotWaitForTheEntranceOfWhatHasBeenReplaced() {
        scene("replaced-in-its-entrance").button("Open").click();
        page.button("Save").click();
        assertThat(logOf(page)).containsExactly("running");
    }

    @Case
    void aClickWaitsForATargetThatFollowsAnotherElement() {
        scene("follower").button("Open").click();
        page.button("Save").click();
        assertThat(logOf(page)).containsExactly("finished");
    }

    @Case
    void aTargetThatPulsesForEverIsClicked() {
        scene("pulse").button("Save").click();
        assertThat(logOf(page)).containsExactly("saved");
    }

    @Case
    void aLinkThatWrapsIsClickedOnItsText() {
        scene("wrapped").link("our new terms").click();
        assertThat(logOf(page)).containsExactly("terms");
    }

    @Case
    void aLabelIsClickedBesideTheLinkInIt() {
        scene("label-link").containing(Kind.CHECKBOX, "I accept").check();
        assertThat(logOf(page)).containsExactly("agreed");
    }

    @Case
    void anItemIsClickedBesideTheButtonInIt() {
        scene("card").listItem("Ada").click();
        assertThat(logOf(page)).containsExactly("opened");
    }

    @Case
    void textMayLeaveThePointerToItsBoxAndAButtonMayNot() {
        scene("pointer-events").find("Blue").click();
        assertThat(fails(DISABLED, () -> shortTimeoutPage.button("Save").click()))
                .hasMessageContaining("pointer-events");
        assertThat(logOf(page)).containsExactly("chosen");
    }

    @Case
    void anElementWithNoBoxIsClickedOnItsContent() {
        scene("zero-size").button("Save").click();
        page.link("Tile").click();
        assertThat(logOf(page)).containsExactly("saved", "tile");
    }

    @Case
    void aTargetThatThePressRemovesIsPressedOnce() {
        scene("removed-on-press").find("Paris").click();
        assertThat(logOf(page)).containsExactly("picked");
    }

    @Case
    void aButtonThatThePressPushesAwayGetsOneWholeClick() {
        scene("pushed-by-blur").field("Email").fill("ada");
        page.button("Save").click();
        assertThat(logOf(page)).containsExactly("down", "up", "click");
    }

    @Case
    void aButtonThatThePressRedrawsGetsItsClick() {
        scene("redrawn-by-blur").field("Email").fill("ada");
        page.button("Save").click();
        assertThat(logOf(page)).containsExactly("saved");
    }

    @Case
    void aFieldIsLeftWhenTheButtonWaitsForThat() {
        scene("waits-for-blur").field("Email").fill("ada@example.com");
        page.button("Save").click();
        assertThat(logOf(page)).containsExactly("saved");
    }

    @Case
    void aCurveAndAnAreaOfAnImageAreClicked() {
        scene("shapes").button("Curve").click();
        page.link("Peru").click();
        assertThat(logOf(page)).containsExactly("curve", "peru");
    }

    @Case
    void aTargetThatNeverRestsIsClickedAsItGoes() {
        scene("drifting").button("Save").click();
        assertThat(logOf(page)).containsExactly("saved");
    }

    @Case
    void aClickThatThePageDoesNotConfirmInTimeIsNotRepeated() {
        scene("unconfirmed");
        fails(ErrorCode.OUTCOME_UNKNOWN, () -> shortTimeoutPage.button("Pay").click());
        assertThat(logOf(page)).containsExactly("paid");
    }

    @Case
    void linksThatBringNoDocumentAreNotWaitedFor() {
        scene("no-document").link("Export").click();
        page.link("Vote").click();
        page.link("To the end").click();
        page.button("Stay").click();
        assertThat(logOf(page)).containsExactly("still here");
        assertThat(site.hits("/say")).hasSize(1);
    }

    @Case
    void aTurnedZoomedFrameBelowTheFoldIsClickedInto() {
        needs(Capability.CROSS_ORIGIN_FRAMES);
        Locator frame = scene("turned-frame").frame("Inner");
        frame.button("Save").click();
        assertThat(logOf(frame)).containsExactly("saved");
    }

    @Case
    void aLazyFrameIsScrolledToSoThatItLoads() {
        Locator frame = scene("lazy-frame").frame("Inner");
        frame.button("Save").click();
        assertThat(logOf(frame)).containsExactly("saved");
    }

    @Case
    void whatCoversAFrameIsNamedAndGetsNoClick() {
        scene("covered-frame");
        assertThat(fails(
                        COVERED,
                        () -> shortTimeoutPage.frame("Inner").button("Save").click()))
                .hasMessageContaining("Cookie notice");
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aDragScrollsToItsDestination() {
        scene("drags").find("Ticket").dragTo(page.region("Archive"));
        assertThat(logOf(page)).containsExactly("archived Ticket");
    }

    @Case
    void aDropWaitsForTheFrameInWhichThePageChoosesItsTarget() {
        scene("drop-chosen-in-a-frame").find("Ticket").dragTo(page.region("Archive"));
        assertThat(logOf(page)).containsExactly("archived");
    }

    @Case
    void aReleaseWaitsForTheFrameThatShowsTheLastMove() {
        scene("move-noticed-in-a-frame").css("#grip").dragBy(60, 0);
        page.evaluate("window.rendersInATask = true");
        page.css("#grip").dragBy(90, 0);
        assertThat(logOf(page)).containsExactly("Grip at 160", "Grip at 190");
    }

    @Case
    void aDragThatThePageDoesNotTakeFails() {
        Page brief = scene("drags").withTimeout(Duration.ofMillis(1200));
        fails(NO_EFFECT, () -> brief.find("Ticket").dragTo(brief.region("Closed")));
        fails(NO_EFFECT, () -> brief.find("Plain words").dragTo(brief.region("Closed")));
    }
}

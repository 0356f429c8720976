package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.COVERED;
import static dev.porthole.ErrorCode.DISABLED;
import static dev.porthole.ErrorCode.INERT;
import static dev.porthole.ErrorCode.NAVIGATION_FAILED;
import static dev.porthole.ErrorCode.NO_EFFECT;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Capability;
import java.time.Duration;
import java.util.List;

/** Targets that are not as they first seem: under a part of themselves, drawn by a style, or in a frame that is off. */
final class StyledControlCases extends Cases {
    private Page scene(String name) {
        return visit("/traps/styled-controls.html?" + name);
    }

    @Case
    void aFieldsOwnPlaceholderIsNoCover() {
        scene("placeholders").field("Email").fill("ada@example.com");
        page.field("Town").click();
        page.type("Quito");
        assertThat(fails(COVERED, () -> shortTimeoutPage.field("Coupon").fill("TEA")))
                .hasMessageContaining("Members only");
        assertThat(page.evaluate("[email.value, town.value, coupon.value]"))
                .isEqualTo(List.of("ada@example.com", "Quito", ""));
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aCheckboxIsReachedThroughWhateverDrawsIt() {
        scene("toggles");
        List.of("Terms", "News", "Offers", "Gift", "Row")
                .forEach(name -> page.checkbox(name).check());
        assertThat(logOf(page)).containsExactly("terms", "news", "offers", "gift", "row");
    }

    @Case
    void theTextOfACardIsClickedThroughTheLinkThatIsStretchedOverIt() {
        scene("card").find("Teapot").click();
        assertThat(logOf(page)).containsExactly("opened");
    }

    @Case
    void anItemIsDraggedByItsHandle() {
        scene("handle").find(Kind.LIST_ITEM, "Tea").dragTo(page.find("Milk"));
        assertThat(page.evaluate("list.lastElementChild.id")).isEqualTo("tea");
    }

    @Case
    void homeMadeControlsAreWorkedAndJudgedAsNativeOnes() {
        scene("bare").dropdown("Size").select("Large");
        assertThat(page.dropdown("Size").text()).isEqualTo("Large");
        fails(DISABLED, () -> shortTimeoutPage.button("Save").click());
        assertThat(logOf(page)).isEmpty();
        fails(
                NO_EFFECT,
                () -> page.withTimeout(Duration.ofMillis(1200)).find("Colour").select("Blue"));
    }

    @Case
    void whatIsInOrBesideAnInertFrameIsCalledInert() {
        Page brief = scene("inert").withTimeout(Duration.ofMillis(600));
        expect(page.field("Card")).toBeVisible();
        fails(INERT, () -> brief.field("Card").fill("4111"));
        fails(INERT, () -> brief.frame("Payment").button("Pay").click());
        fails(INERT, () -> brief.field("Coupon").fill("TEA"));
        assertThat(page.field("Card").value()).isEmpty();
    }

    @Case
    void aDropdownThatFetchesItsOptionsWhenOpenedIsChosenFrom() {
        scene("lazy").dropdown("Owner").select("Ada");
        assertThat(logOf(page)).containsExactly("Ada");
    }

    @Case
    void noCheckPassesInAFrameThatFailedToLoad() {
        needs(Capability.CROSS_ORIGIN_FRAMES);
        page.open(Site.framing("Report", Site.deadUrl()));
        Page brief = page.withTimeout(Duration.ofSeconds(1));
        fails(NAVIGATION_FAILED, () -> expect(brief.frame("Report")).not().toContainText("Overdue"));
        fails(
                NAVIGATION_FAILED,
                () -> expect(brief.frame("Report").button("Pay")).toBeHidden());
    }
}

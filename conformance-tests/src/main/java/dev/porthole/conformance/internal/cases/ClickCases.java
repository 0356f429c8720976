package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.AMBIGUOUS;
import static dev.porthole.ErrorCode.COVERED;
import static dev.porthole.ErrorCode.DISABLED;
import static dev.porthole.ErrorCode.INERT;
import static dev.porthole.ErrorCode.INVALID_ARGUMENT;
import static dev.porthole.ErrorCode.INVALID_SELECTOR;
import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.ErrorCode.NOT_VISIBLE;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.ErrorCode;
import dev.porthole.Locator;
import dev.porthole.PortholeException;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.FrameContext;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Capability;
import dev.porthole.port.Point;
import dev.porthole.port.Problem;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.interaction.Modifier;
import dev.porthole.port.interaction.MouseButton;
import java.util.List;
import java.util.Set;

final class ClickCases extends Cases {
    private Locator save() {
        needs(Capability.TRUSTED_INPUT);
        return controlsIn(FrameContext.PAGE).button("Save");
    }

    @Case
    void aClickIsAPersonsWholeSequence() {
        save().evaluate(
                        "(button, types) => types.forEach(type => button.addEventListener(type, e => (window.seen ??= []).push(e.isTrusted && type)))",
                        List.of("pointermove", "pointerdown", "mousedown", "focus", "pointerup", "mouseup", "click"));
        page.button("Save").click();
        assertThat(page.evaluate("[...new Set(seen)]"))
                .isEqualTo(
                        List.of("pointermove", "pointerdown", "mousedown", "focus", "pointerup", "mouseup", "click"));
    }

    @Case
    void aClickSaysWhatItHit() {
        Acted acted = browser.execute(new Click(page.id(), save().query()));
        assertThat(List.of(acted.element().role(), acted.element().name())).containsExactly("button", "Save");
    }

    @Case
    void twoClicksAreNoDoubleClick() {
        Locator save = save();
        save.click();
        save.click();
        assertThat(logOf(page)).containsExactly("click 1", "click 1");
    }

    @Case
    void aDoubleClickIsOne() {
        save().doubleClick();
        assertThat(logOf(page)).containsExactly("click 1", "click 2", "dblclick 2");
    }

    @Case
    void aTripleClickCountsToThree() {
        save().click(Click.COUNT.is(3));
        assertThat(logOf(page)).endsWith("click 3");
    }

    @Case
    void aCountOfNoneIsRefused() {
        Locator save = save();
        fails(INVALID_ARGUMENT, () -> save.click(Click.COUNT.is(0)));
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aRightClickAsksForTheMenu() {
        save().rightClick();
        assertThat(logOf(page)).contains("contextmenu").doesNotContain("click 1");
    }

    @Case
    void aMiddleClickIsTheMiddleButtons() {
        save().click(Click.BUTTON.is(MouseButton.MIDDLE));
        assertThat(logOf(page)).containsExactly("middle");
    }

    @Case
    void modifiersAreHeldForThatClickAlone() {
        save().click(Click.MODIFIERS.is(Set.of(Modifier.SHIFT, Modifier.ALT)));
        page.button("Save").click();
        assertThat(logOf(page)).containsExactly("click 1 alt shift", "click 1");
    }

    @Case
    void aPositionIsWhereTheClickLands() {
        controlsIn(FrameContext.PAGE).css("#pad").click(Click.POSITION.is(new Point(10, 5)));
        assertThat(logOf(page)).endsWith("pad click 10,5 button 0 detail 1");
    }

    @Case
    void aClickWaitsForItsElement() {
        page.open("/obstacles.html");
        page.button("Reveal").click();
        page.button("Latecomer").click();
        assertThat(logOf(page)).containsExactly("Reveal", "Latecomer");
    }

    @Case
    void aClickWaitsUntilItsElementIsEnabled() {
        page.open("/obstacles.html");
        page.button("Reveal").click();
        page.button("Sleeper").click();
        assertThat(logOf(page)).containsExactly("Reveal", "Sleeper");
    }

    @Case
    void aClickScrollsToItsElement() {
        page.open("/obstacles.html");
        page.button("Far below").click();
        assertThat(logOf(page)).containsExactly("Far below");
    }

    @Case
    void aClickThatNavigatesWaitsForTheDocument() {
        page.open("/first.html");
        page.link("Slow").click();
        assertThat(page.text()).isEqualTo("Late");
    }

    @Case
    void aFormIsSubmittedOnce() {
        page.open("/first.html");
        page.button("Send").click();
        expect(page).toContainText("Sent");
        assertThat(site.hits("/say")).extracting(Site.Hit::body).containsExactly("order=7");
    }

    @Case
    void aLinkThatAnswersWithNoContentLeavesThePage() {
        page.open("/first.html");
        page.link("Nothing").click();
        page.button("Route").click();
        expect(page).toBeAt("/orders/7");
    }

    @Case
    void aMissingTargetIsNotFound() {
        assertThat(refused(NOT_FOUND, "Revael")).hasMessageContaining("Reveal");
    }

    @Case
    void aCoveredTargetNamesItsCover() {
        assertThat(refused(COVERED, "Covered")).hasMessageContaining("Cookie notice");
    }

    @Case
    void aDisabledTargetIsRefused() {
        refused(DISABLED, "Sleeper");
    }

    @Case
    void aTargetInADisabledFieldsetIsRefused() {
        refused(DISABLED, "Fenced");
    }

    @Case
    void aTargetThatSaysItIsDisabledIsRefused() {
        refused(DISABLED, "Pretender");
    }

    @Case
    void anInertTargetIsRefused() {
        refused(INERT, "Frozen");
    }

    @Case
    void twoEqualTargetsAreRefused() {
        assertThat(refused(AMBIGUOUS, "Twin").problem().get(Problem.CANDIDATES).orElseThrow())
                .hasSize(2);
    }

    @Case
    void aHiddenTargetOfASelectorIsNotVisible() {
        page.open("/obstacles.html");
        fails(NOT_VISIBLE, () -> shortTimeoutPage.css("#late").click());
    }

    @Case
    void aBadSelectorIsRefused() {
        page.open("/obstacles.html");
        fails(INVALID_SELECTOR, () -> page.css("button[").click());
    }

    private PortholeException refused(ErrorCode code, String button) {
        page.open("/obstacles.html");
        PortholeException failure =
                fails(code, () -> shortTimeoutPage.button(button).click());
        assertThat(logOf(page)).isEmpty();
        return failure;
    }
}

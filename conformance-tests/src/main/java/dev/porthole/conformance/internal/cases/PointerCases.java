package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.COVERED;
import static dev.porthole.ErrorCode.INVALID_ARGUMENT;
import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.FrameContext;
import dev.porthole.port.Box;
import dev.porthole.port.Capability;
import dev.porthole.port.Options;
import dev.porthole.port.Point;
import dev.porthole.port.interaction.Modifier;
import dev.porthole.port.interaction.Mouse;
import dev.porthole.port.interaction.MouseAction;
import dev.porthole.port.interaction.MouseButton;
import java.util.Set;

/** Hovering, dragging, scrolling, and the mouse by coordinates. */
final class PointerCases extends Cases {
    private void onPad(MouseAction action, Options<Mouse> options) {
        Box pad = page.css("#pad").all().get(0).element().box();
        page.mouse(action, pad.x() + 20, pad.y() + 10, options);
    }

    @Case
    void thePointerStaysWhereItWasLeft() {
        needs(Capability.TRUSTED_INPUT);
        controlsIn(FrameContext.PAGE).find("Help").hover();
        page.press("Shift");
        expect(page.css("#tip")).toBeVisible();
        page.button("Save").hover();
        expect(page.css("#tip")).toBeHidden();
    }

    @Case
    void aDisabledElementCanBeHovered() {
        needs(Capability.TRUSTED_INPUT);
        page.open("/obstacles.html");
        page.button("Pretender").hover();
        assertThat(page.button("Pretender").evaluate("button => button.matches(':hover')"))
                .isEqualTo(true);
    }

    @Case
    void aCoveredElementCannotBeHovered() {
        page.open("/obstacles.html");
        fails(COVERED, () -> shortTimeoutPage.button("Covered").hover());
    }

    @Case
    void aDragWithNoDestinationTouchesNothing() {
        controlsIn(FrameContext.PAGE);
        fails(NOT_FOUND, () -> shortTimeoutPage.find("Token").dragTo(shortTimeoutPage.region("Lorry")));
        assertThat(page.evaluate("window.tokenPressed ?? false")).isEqualTo(false);
    }

    @Case
    void scrollingToAnElementShowsIt() {
        page.open("/obstacles.html");
        page.button("Far below").scrollIntoView();
        assertThat(page.button("Far below").all().get(0).element().box().y()).isBetween(0.0, 720.0);
    }

    @Case
    void scrollingToNothingIsNotFound() {
        page.open("/obstacles.html");
        fails(NOT_FOUND, () -> shortTimeoutPage.button("Further below").scrollIntoView());
        fails(NOT_FOUND, () -> shortTimeoutPage.css("#none").scrollBy(0, 10));
    }

    @Case
    void thePageScrollsByPixelsAndStopsAtItsEdge() {
        page.open("/obstacles.html");
        page.scrollBy(0, 200);
        assertThat(page.scrollBy(0, 100)).isEqualTo(new Point(0, 300));
        assertThat(page.evaluate("scrollY")).isEqualTo(300);
        assertThat(page.scrollBy(0, -9_000)).isEqualTo(new Point(0, 0));
    }

    @Case
    void theMouseClicksAtAPlace() {
        controlsIn(FrameContext.PAGE);
        onPad(MouseAction.CLICK, Options.none());
        assertThat(logOf(page)).endsWith("pad click 20,10 button 0 detail 1");
    }

    @Case
    void theMouseGoesDownMovesAndComesUp() {
        controlsIn(FrameContext.PAGE);
        Point token = page.find("Token").all().get(0).element().box().center();
        Point van = page.region("Van").all().get(0).element().box().center();
        page.mouse(MouseAction.DOWN, token.x(), token.y());
        page.mouse(MouseAction.MOVE, van.x(), van.y());
        assertThat(logOf(page)).isEmpty();
        page.mouse(MouseAction.UP, van.x(), van.y());
        assertThat(logOf(page)).containsExactly("carried token");
    }

    @Case
    void theMouseTakesAButton() {
        controlsIn(FrameContext.PAGE);
        onPad(MouseAction.CLICK, Mouse.BUTTON.is(MouseButton.RIGHT));
        assertThat(logOf(page)).contains("pad mousedown 20,10 button 2 detail 1");
    }

    @Case
    void theMouseTakesACountAndModifiers() {
        controlsIn(FrameContext.PAGE);
        onPad(MouseAction.CLICK, Mouse.COUNT.is(2).with(Mouse.MODIFIERS, Set.of(Modifier.SHIFT)));
        assertThat(logOf(page)).endsWith("pad click 20,10 button 0 detail 2 shift");
    }

    @Case
    void theWheelTurnsOverAPlace() {
        controlsIn(FrameContext.PAGE);
        onPad(MouseAction.WHEEL, Mouse.DELTA.is(new Point(0, 50)));
        awaitLog(page, "wheel 50");
    }

    @Case
    void theMouseStaysInsideTheViewport() {
        controlsIn(FrameContext.PAGE);
        fails(INVALID_ARGUMENT, () -> page.mouse(MouseAction.CLICK, 5_000, 10));
    }
}

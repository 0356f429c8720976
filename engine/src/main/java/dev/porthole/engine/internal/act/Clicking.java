package dev.porthole.engine.internal.act;

import dev.porthole.ErrorCode;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.InputRetentionCheck;
import dev.porthole.engine.internal.PostActionWait;
import dev.porthole.port.Options;
import dev.porthole.port.Point;
import dev.porthole.port.Problem;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.interaction.Hover;
import dev.porthole.port.interaction.MouseButton;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Clicks and hovers. A plain click is one call to aim, and one batch of input. */
final class Clicking {
    private Clicking() {}

    static void click(Click command, Action action) {
        Options<Click> options = command.options();
        MouseGesture mouseGesture = new MouseGesture(
                options.get(Click.BUTTON).orElse(MouseButton.LEFT),
                options.get(Click.COUNT).orElse(1),
                options.get(Click.MODIFIERS).orElse(Set.of()));
        Point offset = options.get(Click.POSITION).orElse(null);
        Target target = Target.of(action, command.target(), "click");
        ClickPointResolver.Aim aim =
                ClickPointResolver.at(action, target, "aimClick", "plain", mouseGesture.isPlain(), "offset", offset);
        JsonNode answer = aim.found().value();
        if (answer.has("dropdown")) {
            Target dropdown = Target.of(
                    action, aim.found().frame(), answer.path("dropdown").asString());
            new Selecting(action, dropdown, List.of(answer.path("choice").asString()), false).run();
        } else {
            press(action, target, aim, mouseGesture, true);
        }
    }

    /** Clicks an element that a step has led to. */
    static void click(Action action, Target target, MouseGesture mouseGesture, boolean decisive) {
        press(action, target, ClickPointResolver.at(action, target, "aimClick", "plain", true), mouseGesture, decisive);
    }

    /** @throws NotReadyException if the guard swallowed the press */
    static void press(
            Action action, Target target, ClickPointResolver.Aim aim, MouseGesture mouseGesture, boolean decisive) {
        InputRetentionCheck.handOver(action.visit(), action.frame(), true);
        Pasting.beforeMouse(action, mouseGesture);
        action.touch(decisive);
        action.input(mouseGesture.click(aim.point()));
        if (conclude(action).equals("slipped")) {
            finishSlippedClick(action, target, mouseGesture, decisive);
        }
    }

    /** The page has seen the press and no release. It gets a second click whose press is swallowed: one of each. */
    private static void finishSlippedClick(Action action, Target target, MouseGesture mouseGesture, boolean decisive) {
        action.until(() -> {
            ClickPointResolver.Aim aim =
                    ClickPointResolver.at(action, target, "aimClick", "plain", true, "resume", true);
            action.touch(decisive);
            action.input(mouseGesture.click(aim.point()));
            if (conclude(action).equals("slipped")) {
                throw new NotReadyException(Problem.of(ErrorCode.MOVING));
            }
            return true;
        });
    }

    static void hover(Hover command, Action action) {
        ClickPointResolver.Aim aim =
                ClickPointResolver.at(action, Target.of(action, command.target(), "any"), "aimHover");
        action.send(List.of(MouseGesture.move(aim.point())));
        String verdict = outcome(action).path("verdict").asString("");
        if (!verdict.equals("hit")) {
            action.swallowed();
            throw new NotReadyException(Problem.of(ErrorCode.MOVING)
                    .with(Problem.REASON, verdict.isEmpty() ? "The page did not see the pointer arrive." : null));
        }
    }

    /**
     * Returns the guard's verdict on a press that reached its target.
     *
     * @throws NotReadyException if a guard swallowed it
     */
    static String conclude(Action action) {
        JsonNode outcome = outcome(action);
        for (PageElement iframe : action.visit().iframesRound(action.frame())) {
            if (!outcome.has("verdict")) {
                outcome = action.guards().disarm(iframe.frame());
            }
        }
        String verdict = outcome.path("verdict").asString("");
        if (verdict.isEmpty()) {
            throw PostActionWait.unknown("The press was sent, and the page did not see it. A frame may have taken it.");
        }
        Guards.requireNoLoss(outcome);
        if (verdict.equals("miss")) {
            action.swallowed();
            NotReadyException.unless(outcome);
        }
        action.follow(outcome);
        return verdict;
    }

    private static JsonNode outcome(Action action) {
        return action.guards().outcomeIn(action.frame(), action::isNavigating);
    }
}

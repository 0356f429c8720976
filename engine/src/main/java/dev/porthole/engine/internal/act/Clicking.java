package dev.porthole.engine.internal.act;

import dev.porthole.ErrorCode;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.Aftermath;
import dev.porthole.engine.internal.Entries;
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
        Strokes strokes = new Strokes(
                options.get(Click.BUTTON).orElse(MouseButton.LEFT),
                options.get(Click.COUNT).orElse(1),
                options.get(Click.MODIFIERS).orElse(Set.of()));
        Point offset = options.get(Click.POSITION).orElse(null);
        Target target = Target.of(action, command.target(), "click");
        Aiming.Aim aim = Aiming.at(action, target, "aimClick", "plain", strokes.isPlain(), "offset", offset);
        JsonNode answer = aim.found().value();
        if (answer.has("dropdown")) {
            Target dropdown = Target.of(
                    action, aim.found().frame(), answer.path("dropdown").asString());
            new Selecting(action, dropdown, List.of(answer.path("choice").asString()), false).run();
        } else {
            press(action, target, aim, strokes, true);
        }
    }

    /** Clicks an element that a step has led to. */
    static void click(Action action, Target target, Strokes strokes, boolean decisive) {
        press(action, target, Aiming.at(action, target, "aimClick", "plain", true), strokes, decisive);
    }

    /** @throws NotYet if the guard swallowed the press */
    static void press(Action action, Target target, Aiming.Aim aim, Strokes strokes, boolean decisive) {
        Entries.handOver(action.visit(), action.frame(), true);
        action.touch(decisive);
        action.input(strokes.click(aim.point()));
        if (conclude(action).equals("slipped")) {
            finishSlippedClick(action, target, strokes, decisive);
        }
    }

    /** The page has seen the press and no release. It gets a second click whose press is swallowed: one of each. */
    private static void finishSlippedClick(Action action, Target target, Strokes strokes, boolean decisive) {
        action.until(() -> {
            Aiming.Aim aim = Aiming.at(action, target, "aimClick", "plain", true, "resume", true);
            action.touch(decisive);
            action.input(strokes.click(aim.point()));
            if (conclude(action).equals("slipped")) {
                throw new NotYet(Problem.of(ErrorCode.MOVING));
            }
            return true;
        });
    }

    static void hover(Hover command, Action action) {
        Aiming.Aim aim = Aiming.at(action, Target.of(action, command.target(), "any"), "aimHover");
        action.send(List.of(Strokes.move(aim.point())));
        String verdict = outcome(action).path("verdict").asString("");
        if (!verdict.equals("hit")) {
            action.swallowed();
            throw new NotYet(Problem.of(ErrorCode.MOVING)
                    .with(Problem.REASON, verdict.isEmpty() ? "The page did not see the pointer arrive." : null));
        }
    }

    /**
     * Returns the guard's verdict on a press that reached its target.
     *
     * @throws NotYet if a guard swallowed it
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
            throw Aftermath.unknown("The press was sent, and the page did not see it. A frame may have taken it.");
        }
        Guards.requireNoLoss(outcome);
        if (verdict.equals("miss")) {
            action.swallowed();
            NotYet.unless(outcome);
        }
        action.follow(outcome);
        return verdict;
    }

    private static JsonNode outcome(Action action) {
        return action.guards().outcomeIn(action.frame(), action::isNavigating);
    }
}

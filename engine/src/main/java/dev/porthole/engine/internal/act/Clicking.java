package dev.porthole.engine.internal.act;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.InputRetentionCheck;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.act.ClickPointResolver.Aimed;
import dev.porthole.engine.internal.script.ElementApi.ClosedOption;
import dev.porthole.engine.internal.script.PageApi.GuardReport;
import dev.porthole.engine.internal.script.PageApi.Verdict;
import dev.porthole.port.Options;
import dev.porthole.port.Point;
import dev.porthole.port.Problem;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.interaction.Hover;
import dev.porthole.port.interaction.MouseButton;
import java.util.List;
import java.util.Set;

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
        Aimed aim = ClickPointResolver.at(
                action, target, args -> ELEMENT.aimClick(args, mouseGesture.isPlain(), false, offset));
        if (aim.aim() instanceof ClosedOption option) {
            Target dropdown = Target.of(action, new PageElement(aim.frame(), option.dropdown()));
            new Selecting(action, dropdown, option.choice()).run();
        } else {
            press(action, target, aim, mouseGesture, true);
        }
    }

    /** Clicks an element that a step has led to. */
    static void click(Action action, Target target, MouseGesture mouseGesture, boolean decisive) {
        Aimed aim = ClickPointResolver.at(action, target, args -> ELEMENT.aimClick(args, true, false, null));
        press(action, target, aim, mouseGesture, decisive);
    }

    /** @throws NotReadyException if the guard swallowed the press */
    static void press(Action action, Target target, Aimed aim, MouseGesture mouseGesture, boolean decisive) {
        InputRetentionCheck.handOver(action.context(), action.frame(), true);
        Pasting.beforeMouse(action, mouseGesture);
        action.touch(decisive);
        action.input(mouseGesture.click(aim.point()));
        if (conclude(action) == Verdict.SLIPPED) {
            finishSlippedClick(action, target, mouseGesture, decisive);
        }
    }

    /** The page has seen the press and no release. It gets a second click whose press is swallowed: one of each. */
    private static void finishSlippedClick(Action action, Target target, MouseGesture mouseGesture, boolean decisive) {
        action.until(() -> {
            Aimed aim = ClickPointResolver.at(action, target, args -> ELEMENT.aimClick(args, true, true, null));
            action.touch(decisive);
            action.input(mouseGesture.click(aim.point()));
            if (conclude(action) == Verdict.SLIPPED) {
                throw new NotReadyException(Problem.of(ErrorCode.MOVING));
            }
            return true;
        });
    }

    static void hover(Hover command, Action action) {
        // Tooltips often open only for a pointer that the page has seen move, so it first stirs where it rests.
        Point resting = action.context().tab().actionState().pointer;
        action.input(List.of(MouseGesture.move(resting == null ? new Point(0, 0) : resting)));
        Aimed aim = ClickPointResolver.at(action, Target.of(action, command.target(), "any"), ELEMENT::aimHover);
        action.send(List.of(MouseGesture.move(aim.point())));
        Verdict verdict = action.guardReport().verdict();
        if (verdict != Verdict.HIT) {
            action.swallowed();
            throw new NotReadyException(Problem.of(ErrorCode.MOVING)
                    .with(Problem.REASON, verdict == null ? "The page did not see the pointer arrive." : null));
        }
    }

    /**
     * Returns the guard's verdict on a press that reached its target.
     *
     * @throws NotReadyException if a guard swallowed it
     */
    private static Verdict conclude(Action action) {
        return conclude(action, action.guardReport());
    }

    /** The same for a press that is held. Its guard sends no final report, so none is awaited. */
    static void concludeHold(Action action) {
        conclude(action, action.guards().disarm(action.frame()));
        action.guards().disarmAll();
    }

    private static Verdict conclude(Action action, GuardReport ownFrame) {
        GuardReport outcome = ownFrame;
        for (PageElement iframe : action.context().iframesAround(action.frame())) {
            if (outcome.verdict() == null) {
                outcome = action.guards().disarm(iframe.frame());
            }
        }
        return action.conclude(outcome, "The press was sent, and the page did not see it. A frame may have taken it.");
    }
}

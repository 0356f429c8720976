package dev.porthole.engine.internal.act;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.script.ElementApi.AlreadySet;
import dev.porthole.engine.internal.script.ElementApi.Points;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.internal.script.PageProblem;
import dev.porthole.port.interaction.SetChecked;

/** Gives a checkbox, radio or switch a state with one click, and waits for the state. */
final class SetCheckedAction {
    private SetCheckedAction() {}

    static void setChecked(SetChecked command, Action action) {
        set(action, Target.of(action, command.target(), "check"), command.checked());
    }

    static void set(Action action, Target target, boolean checked) {
        ClickPointResolver.Aimed aim = aim(action, target, checked);
        if (aim.aim() instanceof AlreadySet already) {
            action.actOn(aim.frame(), already.acted());
            return;
        }
        Clicking.press(action, target, aim, MouseGesture.PLAIN, true);
        if (aim.aim() instanceof Points points && points.mixed() && leavesMixedForTheOtherState(action)) {
            action.until(() -> {
                ClickPointResolver.Aimed second = aim(action, target, checked);
                if (second.at() != null) {
                    Clicking.press(action, target, second, MouseGesture.PLAIN, true);
                }
                return true;
            });
        }
        StateWait.untilKept(action, PageApi::toggleOutcome);
    }

    /** A box that is partly checked reaches one of its two states only by way of the other. */
    private static boolean leavesMixedForTheOtherState(Action action) {
        return action.until(() -> {
            PageProblem obstacle = action.page().toggleOutcome().why();
            if (obstacle != null && obstacle.retry() != PageProblem.Retry.SECOND_CLICK) {
                throw new NotReadyException(obstacle.problem());
            }
            return obstacle != null;
        });
    }

    private static ClickPointResolver.Aimed aim(Action action, Target target, boolean checked) {
        return ClickPointResolver.at(action, target, args -> ELEMENT.aimToggle(args, checked));
    }
}

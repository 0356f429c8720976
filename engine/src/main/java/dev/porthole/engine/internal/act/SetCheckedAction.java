package dev.porthole.engine.internal.act;

import dev.porthole.port.interaction.SetChecked;
import tools.jackson.databind.JsonNode;

/** Gives a checkbox, radio or switch a state with one click, and waits for the state. */
final class SetCheckedAction {
    private SetCheckedAction() {}

    static void setChecked(SetChecked command, Action action) {
        set(action, Target.of(action, command.target(), "check"), command.checked());
    }

    static void set(Action action, Target target, boolean checked) {
        ClickPointResolver.Aim aim = aim(action, target, checked);
        if (aim.at() == null) {
            action.actOn(aim.found());
            return;
        }
        Clicking.press(action, target, aim, MouseGesture.PLAIN, true);
        if (aim.found().value().path("mixed").asBoolean(false) && leavesMixedForTheOtherState(action)) {
            action.until(() -> {
                ClickPointResolver.Aim second = aim(action, target, checked);
                if (second.at() != null) {
                    Clicking.press(action, target, second, MouseGesture.PLAIN, true);
                }
                return true;
            });
        }
        StateWait.untilKept(action, () -> outcome(action));
    }

    /** A box that is partly checked reaches one of its two states only by way of the other. */
    private static boolean leavesMixedForTheOtherState(Action action) {
        return action.until(() -> {
            JsonNode outcome = outcome(action);
            return (outcome.path("state").isBoolean() ? outcome : NotReadyException.unless(outcome)).has("notReady");
        });
    }

    private static ClickPointResolver.Aim aim(Action action, Target target, boolean checked) {
        return ClickPointResolver.at(action, target, "aimToggle", "plain", true, "checked", checked);
    }

    private static JsonNode outcome(Action action) {
        return action.visit().call(action.frame(), "toggleOutcome", null);
    }
}

package dev.porthole.bdd.steps;

import dev.porthole.Browser;
import dev.porthole.Locator;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.bdd.internal.glue.YieldingStep;

/** Several people in one scenario and the banners that get in their way. */
public final class UserSteps {
    private final ScenarioContext context = ScenarioContext.current();

    @YieldingStep("(I )am the user {text}")
    @StepDoc(
            "Goes on in a session of that name, with its own cookies, tabs and API headers. It is kept for the scenario.")
    public void become(String name) {
        Browser user = context.browser().user(name);
        if (!user.id().equals(context.browser().id())) {
            context.refuseInOnce(
                    "change the user, since only one session is handed on. Put this step before the one with \"once\".");
        }
        context.become(user);
    }

    @YieldingStep("(I )press/click {target} whenever it appears")
    @StepDoc("For the rest of the scenario, before each action and check, and while one waits.")
    public void dismiss(Locator button) {
        button.clickWheneverItAppears();
    }
}

package dev.porthole.bdd.steps;

import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.bdd.internal.glue.YieldingStep;

/** Reading the mail that the application sends. */
public final class MailSteps {
    private final ScenarioContext context = ScenarioContext.current();

    @YieldingStep("(I )open the email to {text} about {text}")
    @StepDoc(
            "Waits for one that was sent during this scenario, with this text in its subject, and shows it in a new tab.")
    public void open(String address, String subject) {
        context.mailbox().open(context.browser(), address, subject);
    }

    @YieldingStep("(I )open the email to {text}")
    @StepDoc("The same, whatever its subject.")
    public void openAny(String address) {
        open(address, "");
    }
}

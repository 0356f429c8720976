package dev.porthole.bdd.internal.debug;

import dev.porthole.Browser;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.glue.StepErrors;
import dev.porthole.bdd.internal.glue.StepFailure;
import dev.porthole.bdd.shared.Prompt;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Holds a scenario at its failed step, and goes on from there when its feature is saved. */
public final class Repair {
    /** How a repair ends. */
    public enum End {
        /** The scenario has run to its end. */
        FINISHED,
        /** It must start again, as {@link #scenario} has it. */
        RESTART,
        /** It stays failed. */
        LEFT,
        /** It stays failed, and no other is to run. */
        QUIT
    }

    private final LiveScenario live;
    private final StepPrompt prompt;
    private final SaveDetector saves = new SaveDetector();
    private ScenarioVersion scenario;
    private int failed;
    private Throwable failure;
    private boolean reachedPage;
    private boolean skipped;

    /** @param failed the index of the step that has just failed */
    public Repair(LiveScenario live, Prompt prompt, ScenarioVersion scenario, int failed, Throwable failure) {
        this.live = live;
        this.prompt = new StepPrompt(live, prompt, "debug", scenario.file());
        this.scenario = scenario;
        this.failed = failed;
        this.failure = failure;
        this.reachedPage = live.effects().reachedPage();
    }

    public ScenarioVersion scenario() {
        return scenario;
    }

    public End run() {
        saves.watch(watchedFiles());
        Optional<End> end = catchUp();
        while (end.isEmpty()) {
            StepPrompt.Command command = prompt.next(saves::wasSaved).orElse(new StepPrompt.Command(":retry", ""));
            end = live.stopped().getAsBoolean() ? Optional.of(End.QUIT) : refusing(() -> obey(command.name()));
        }
        return end.get();
    }

    private Optional<End> obey(String command) {
        switch (command) {
            case Prompt.QUIT -> {
                return Optional.of(End.QUIT);
            }
            case ":next" -> {
                return Optional.of(End.LEFT);
            }
            case ":skip" -> {
                live.say("Skipped line " + failedStep().getLine() + ".");
                skipped = true;
                return runFrom(failed + 1);
            }
            case ":write", ":insert" -> write(command.equals(":write"));
            default -> {}
        }
        saves.watch(watchedFiles());
        ScenarioVersion saved = scenario.reread(live);
        return command.equals(":restart") ? restart(saved, "") : goOn(saved);
    }

    /** The run read its features when it began, and the repair of another scenario may have mended this one too. */
    private Optional<End> catchUp() {
        try {
            ScenarioVersion saved = scenario.reread(live);
            if (!scenario.beginsLike(saved, failed + 1)) {
                live.say("\n" + scenario.title() + " failed, and has been edited since it was read.");
                return goOn(saved);
            }
            scenario = saved;
        } catch (PortholeException unreadable) {
            live.say(StepErrors.message(unreadable));
        }
        showFailure();
        return Optional.empty();
    }

    private Optional<End> goOn(ScenarioVersion saved) {
        if (!scenario.beginsLike(saved, failed)) {
            return restart(saved, "An earlier step has changed. ");
        }
        if (reachedPage) {
            return restart(saved, "The failed step had reached the page. ");
        }
        scenario = saved;
        List<NormalizedStep> steps = saved.steps();
        int next = failed;
        // What was typed here and then written into the feature must not happen twice.
        for (NormalizedStep typed : prompt.worked()) {
            if (next < steps.size()
                    && ScenarioVersion.withoutKeyword(typed).equals(ScenarioVersion.withoutKeyword(steps.get(next)))) {
                live.say("Line " + steps.get(next++).getLine() + " has run at the prompt.");
            }
        }
        if (next < steps.size()) {
            live.say("Going on from line " + steps.get(next).getLine() + ".");
        }
        return runFrom(next);
    }

    private Optional<End> restart(ScenarioVersion saved, String reason) {
        live.say(reason + "Starting the scenario again.");
        scenario = saved;
        return Optional.of(End.RESTART);
    }

    private Optional<End> runFrom(int first) {
        prompt.worked().clear();
        for (int i = first; i < scenario.steps().size(); i++) {
            NormalizedStep step = scenario.steps().get(i);
            Optional<Throwable> thrown = live.run(step, scenario.file(), step.getLine());
            if (live.stopped().getAsBoolean()) {
                return Optional.of(End.QUIT);
            }
            if (thrown.isPresent()) {
                failed = i;
                failure = thrown.get();
                reachedPage = live.effects().reachedPage();
                showFailure();
                return Optional.empty();
            }
        }
        if (skipped) {
            live.say("The scenario has ended. It stays failed, because a step was skipped.");
            return Optional.of(End.LEFT);
        }
        try {
            live.context().openBrowser().ifPresent(Browser::conclude);
            return Optional.of(End.FINISHED);
        } catch (PortholeException late) {
            live.say(StepErrors.under("After the last step", StepErrors.message(late)));
            return Optional.of(End.LEFT);
        }
    }

    private void write(boolean replacing) {
        if (prompt.worked().isEmpty()) {
            throw StepPrompt.refusal(
                    "No sentence has worked here yet. Run the one that you want in the feature first.");
        }
        if (replacing && failure instanceof StepFailure) {
            throw StepPrompt.refusal("The step failed inside a flow. Edit the flow, and save it.");
        }
        ScenarioVersion saved = scenario.reread(live);
        if (!scenario.beginsLike(saved, failed + 1)) {
            throw StepPrompt.refusal("The feature has changed, so nothing was written. To go on with it: :retry");
        }
        NormalizedStep step = saved.steps().get(failed);
        new StepWriter(scenario.file(), saved.pickle().getLanguage(), step, live.secrets())
                .write(prompt.worked().get(prompt.worked().size() - 1), replacing);
        live.say("Wrote " + new FeatureLocation(scenario.file(), step.getLine()) + ".");
    }

    private void showFailure() {
        NormalizedStep step = failedStep();
        String where = new FeatureLocation(scenario.file(), step.getLine()) + "  " + step.getKeyword() + step.getText();
        live.say("\nStopped in " + scenario.title() + "\n" + StepErrors.under(where, StepErrors.message(failure))
                + "\n");
        live.say((reachedPage
                        ? "This step reached the page, so saving the feature starts the scenario again."
                        : "Save the feature to go on from this step.")
                + "\nOr try a sentence here. Tab completes, and :help lists the commands.");
        prompt.suggestFor(step, failure);
    }

    private NormalizedStep failedStep() {
        return scenario.steps().get(failed);
    }

    private Set<Path> watchedFiles() {
        Set<Path> files = new LinkedHashSet<>(List.of(scenario.file()));
        try {
            files.addAll(live.flows().files(scenario.file()));
        } catch (PortholeException unreadable) {
            live.say(StepErrors.under("Flows are not watched:", StepErrors.message(unreadable)));
        }
        return files;
    }

    /** A refusal, or a feature that does not parse, leaves the scenario where it stands. */
    private Optional<End> refusing(Supplier<Optional<End>> work) {
        try {
            return work.get();
        } catch (PortholeException refused) {
            live.say(StepErrors.message(refused));
            return Optional.empty();
        }
    }
}

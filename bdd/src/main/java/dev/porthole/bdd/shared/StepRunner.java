package dev.porthole.bdd.shared;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.glue.BuiltInLookup;
import dev.porthole.bdd.internal.glue.GlueSource;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.bdd.internal.glue.ScenarioServices;
import dev.porthole.bdd.internal.glue.StepErrors;
import dev.porthole.bdd.internal.glue.StepGroup;
import dev.porthole.bdd.internal.glue.StepInterpreter;
import dev.porthole.bdd.internal.secrets.FeatureSecrets;
import dev.porthole.shared.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs sentences in a session that the caller owns, with the definitions that features use. Remembered values last as
 * long as this object. Files and flows are found in the session's workspace.
 */
public final class StepRunner {
    /**
     * What came of a run.
     *
     * @param passed the steps that passed, in order, each as a feature would hold it
     * @param printed what the steps printed
     * @param failure the step that failed and why, as a tester would read it; later steps did not run
     */
    public record Result(List<String> passed, List<String> printed, Optional<PortholeException> failure) {}

    private final ScenarioContext context = new ScenarioContext();
    private final StepInterpreter interpreter;
    private final Flows flows;
    private final Workspace workspace;
    private final List<String> printed = new ArrayList<>();

    /** The function gives what <code>${env.NAME}</code> stands for, or null if the caller may not have it. */
    public StepRunner(Browser browser, Function<String, @Nullable String> environment) {
        List<StepGroup> groups = StepGroup.without(browser.settings().get(Settings.WITHOUT_STEPS));
        this.interpreter = GlueSource.builtIn(groups).load(new BuiltInLookup(context));
        this.workspace = browser.workspace();
        this.flows = new Flows(new FeatureReader(interpreter::defines), List.of(), workspace::contains);
        context.begin(
                new ScenarioServices(unused -> browser, environment, printed::add, () -> interpreter, flows),
                workspace.directory());
        context.watchMail(browser.settings());
    }

    /** The flows that a sentence can call. */
    public List<FlowSummary> flows() {
        return flows.all(workspace.directory()).stream().map(FlowSummary::of).toList();
    }

    /** The guard sees each file that a sentence is about to write, and gives it back or throws. */
    public synchronized void guardWrites(UnaryOperator<Path> guard) {
        context.guardWrites(guard);
    }

    /**
     * Runs Gherkin steps, one a line, with their tables and doc strings, until one fails. Keywords are optional. Nothing
     * runs unless every sentence is understood.
     */
    public synchronized Result run(String steps) {
        printed.clear();
        // The caller's other tools work in its own session, so each call starts there too.
        context.become(null);
        List<String> passed = new ArrayList<>();
        try {
            List<NormalizedStep> parsed = StandaloneSteps.parse(steps, interpreter::defines);
            new FeatureSecrets(
                            new FeatureReader(interpreter::defines),
                            flows,
                            name -> null,
                            context.browser().secrets()::add)
                    .findIn(parsed, workspace.directory());
            parsed.forEach(step -> naming(step, () -> interpreter.require(step)));
            for (NormalizedStep step : parsed) {
                naming(step, () -> context.run(step, workspace.directory()));
                passed.add(StandaloneSteps.write(step));
            }
            return result(passed, Optional.empty());
        } catch (PortholeException failure) {
            return result(passed, Optional.of(failure));
        }
    }

    private Result result(List<String> passed, Optional<PortholeException> failure) {
        if (!context.browser().id().equals(context.openBrowser().orElseThrow().id())) {
            printed.add(
                    "These steps ended as a named user. Snapshots, other tools and the next call use your own session."
                            + " To go on as that user, begin with \"I am the user\" again.");
        }
        return new Result(List.copyOf(passed), List.copyOf(printed), failure);
    }

    private void naming(NormalizedStep step, Runnable action) {
        try {
            action.run();
        } catch (RuntimeException failure) {
            String message = StepErrors.under(step.getKeyword() + step.getText(), StepErrors.message(failure));
            throw new PortholeException(
                    StepErrors.code(failure).orElse(ErrorCode.INVALID_ARGUMENT), context.mask(message), failure);
        }
    }
}

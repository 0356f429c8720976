package dev.porthole.bdd.shared;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.bdd.internal.cucumber.HookScenario;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.cucumber.OwnHooks;
import dev.porthole.bdd.internal.cucumber.OwnHooks.Moment;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.bdd.internal.glue.ScenarioObjects;
import dev.porthole.bdd.internal.glue.ScenarioServices;
import dev.porthole.bdd.internal.glue.StepErrors;
import dev.porthole.bdd.internal.glue.StepInterpreter;
import dev.porthole.bdd.internal.secrets.FeatureSecrets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs sentences and scenarios in a session that the caller owns, with the definitions that features use. Remembered
 * values and the present user last as long as this object. Files and flows are found in the session's workspace.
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

    /** Sees each step that the runner is given, but not the steps inside a flow. */
    public interface Observer {
        /**
         * Must run the step.
         *
         * @param written as a feature would hold it
         * @param directory where the names of its files start
         */
        void around(String written, Path directory, Runnable step);
    }

    private final ScenarioContext context = new ScenarioContext();
    private final ProjectSteps project;
    private final Flows flows;
    private final Browser own;
    private final List<String> printed = new ArrayList<>();
    private @Nullable StepInterpreter interpreter;
    private Observer observer = (written, directory, step) -> step.run();

    /** With the Java steps that the session's settings name. */
    public StepRunner(Browser browser, Function<String, @Nullable String> environment) {
        this(browser, new ProjectSteps(browser.settings(), browser.workspace()), environment);
    }

    /** The function gives what <code>${env.NAME}</code> stands for, or null if the caller may not have it. */
    public StepRunner(Browser browser, ProjectSteps project, Function<String, @Nullable String> environment) {
        this.own = browser;
        this.project = project;
        this.flows = project.newFlows();
        context.begin(
                new ScenarioServices(unused -> browser, environment, printed::add, this::interpreter, flows),
                browser.workspace().directory());
        // This also begins to watch for mail.
        context.browser();
    }

    private StepInterpreter interpreter() {
        if (interpreter == null) {
            interpreter = project.library().load(new ScenarioObjects(context));
        }
        return interpreter;
    }

    /** The session that the next sentence works in: the caller's own, or that of the user whom a sentence named. */
    public Browser user() {
        return context.browser();
    }

    /** The guard sees each file that a sentence is about to write, and gives it back or throws. */
    public synchronized void guardWrites(UnaryOperator<Path> guard) {
        context.guardWrites(guard);
    }

    public synchronized void observeWith(Observer newObserver) {
        observer = newObserver;
    }

    /** What the steps have remembered so far. */
    public synchronized Map<String, Text> remembered() {
        return context.variables().all();
    }

    public synchronized void remember(Map<String, Text> values) {
        values.forEach(context.variables()::set);
    }

    /**
     * Runs Gherkin steps, one a line, with their tables and doc strings, until one fails. Keywords are optional. Nothing
     * runs unless every sentence is understood.
     */
    public synchronized Result run(String steps) {
        return result(passed -> {
            Path directory = own.workspace().directory();
            List<NormalizedStep> parsed = StandaloneSteps.parse(steps, interpreter()::defines);
            hideSecretsOf(parsed, directory);
            parsed.forEach(step -> at(wording(step), () -> interpreter().require(step)));
            for (NormalizedStep step : parsed) {
                runStep(step, wording(step), directory, passed);
            }
        });
    }

    /**
     * Runs a scenario with its hooks. A failure leaves the page as it is: the {@code @After} hooks, and what was to be
     * done at the end, then wait for the session to close.
     */
    public synchronized Result run(ScenarioSteps scenario) {
        return result(passed -> {
            var state = new HookScenario(scenario.pickle, context::print);
            try {
                runSteps(scenario, state, passed);
            } catch (PortholeException failure) {
                state.fail();
                throw failure;
            } finally {
                List<OwnHooks.Call> after = interpreter().hooks().at(Moment.AFTER, state);
                // The newest clean-up runs first.
                for (int i = after.size() - 1; i >= 0; i--) {
                    OwnHooks.Call hook = after.get(i);
                    own.atTheEnd(() -> call(hook, scenario));
                }
            }
            finish(scenario);
        });
    }

    private void runSteps(ScenarioSteps scenario, HookScenario state, List<String> passed) {
        List<NormalizedStep> steps = scenario.pickle.steps();
        if (steps.isEmpty()) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    StepErrors.under(scenario.toString(), "It has no steps. Add some, or remove it."));
        }
        hideSecretsOf(steps, scenario.file());
        OwnHooks hooks = interpreter().hooks();
        at(scenario.place + "  A @BeforeAll hook", () -> project.start(hooks));
        Consumer<Moment> callHooks = moment -> hooks.at(moment, state).forEach(hook -> call(hook, scenario));
        callHooks.accept(Moment.BEFORE);
        for (NormalizedStep step : steps) {
            callHooks.accept(Moment.BEFORE_STEP);
            runStep(
                    step,
                    new FeatureLocation(scenario.file(), step.getLine()) + "  " + wording(step),
                    scenario.file(),
                    passed);
            callHooks.accept(Moment.AFTER_STEP);
        }
        at(scenario.place + "  After the last step", own::conclude);
    }

    /** The source is the step's feature, or else the workspace's directory. */
    private void runStep(NormalizedStep step, String place, Path source, List<String> passed) {
        String written = StandaloneSteps.write(step);
        Path directory = Files.isDirectory(source) ? source : source.resolveSibling("");
        observer.around(written, directory, () -> at(place, () -> context.run(step, source)));
        passed.add(written);
    }

    private void call(OwnHooks.Call hook, ScenarioSteps scenario) {
        at(scenario.place + "  The hook " + hook.location(), hook.action());
    }

    private void finish(ScenarioSteps scenario) {
        Browser user = context.browser();
        at(scenario.place + "  At the end", own::cleanUp);
        context.become(user);
    }

    private void hideSecretsOf(List<NormalizedStep> steps, Path source) {
        new FeatureSecrets(project.reader(), flows, name -> null, own.secrets()::add).findIn(steps, source);
    }

    /** The work adds each step that passes to the list. */
    private Result result(Consumer<List<String>> work) {
        printed.clear();
        flows.forget();
        List<String> passed = new ArrayList<>();
        Optional<PortholeException> failure = Optional.empty();
        try {
            work.accept(passed);
        } catch (PortholeException failed) {
            failure = Optional.of(failed);
        }
        return new Result(List.copyOf(passed), List.copyOf(printed), failure);
    }

    private static String wording(NormalizedStep step) {
        return step.getKeyword() + step.getText();
    }

    /** Runs code that may be the team's, as Cucumber would, and puts the place before its failure. */
    private void at(String place, Runnable code) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(project.library().loader());
        try {
            context.asCurrent(() -> {
                code.run();
                return place;
            });
        } catch (RuntimeException | AssertionError | LinkageError failure) {
            ErrorCode cause = StepErrors.code(failure).orElse(ErrorCode.CHECK_FAILED);
            throw new PortholeException(
                    cause, context.mask(StepErrors.under(place, StepErrors.message(failure))), failure);
        } finally {
            thread.setContextClassLoader(before);
        }
    }
}

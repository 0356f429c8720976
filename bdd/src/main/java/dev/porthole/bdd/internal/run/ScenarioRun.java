package dev.porthole.bdd.internal.run;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.app.shared.Application;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.debug.LiveScenario;
import dev.porthole.bdd.internal.debug.PageEffects;
import dev.porthole.bdd.internal.debug.Repair;
import dev.porthole.bdd.internal.glue.GlueBridge;
import dev.porthole.bdd.internal.glue.Lifecycle;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.bdd.internal.glue.ScenarioServices;
import dev.porthole.bdd.internal.glue.StepFailure;
import dev.porthole.bdd.internal.glue.StepTrace;
import dev.porthole.port.Interceptor;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.TraceRecorder;
import io.cucumber.plugin.event.PickleStepTestStep;
import io.cucumber.plugin.event.Result;
import io.cucumber.plugin.event.TestStep;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.opentest4j.TestAbortedException;
import org.slf4j.LoggerFactory;

/** One attempt at a scenario under {@code porthole run}. All of it happens on the scenario's own thread. */
final class ScenarioRun implements Lifecycle {
    private final Run run;
    private final PlannedScenario scenario;
    private final List<NormalizedStep> steps;
    private final ScenarioResultBuilder results;
    private final List<String> printed = new ArrayList<>();
    private final PageEffects effects = new PageEffects();
    private Consumer<String> printer = printed::add;
    private TraceRecorder recorder;
    private long began = System.nanoTime();
    private int recorded;
    private boolean stepIsOpen;
    private boolean admitted;
    private Repair.@Nullable End repair;
    private String failureBeforeRepair = "";
    private @Nullable AttemptOutcome outcome;

    ScenarioRun(Run run, PlannedScenario scenario) {
        this.run = run;
        this.scenario = scenario;
        this.steps = scenario.pickle().steps();
        this.results = new ScenarioResultBuilder(scenario, run.steps());
        this.recorder = new TraceRecorder(run.settings());
    }

    @Override
    public void begin(ScenarioContext context) {
        context.begin(
                new ScenarioServices(
                        suggestions -> open(context, suggestions),
                        System::getenv,
                        text -> printer.accept(text),
                        GlueBridge.definitions(),
                        run.flows()),
                scenario.place().file());
        admitted = run.admit(scenario);
        if (!admitted) {
            throw new TestAbortedException("The run was stopped.");
        }
        run.remembered().forEach(context.variables()::set);
        context.watchMail(run.settings());
        // The wait for the browser and for a free worker is no part of this scenario's time.
        began = System.nanoTime();
        recorder = new TraceRecorder(run.settings());
        var trace = new StepTrace();
        trace.serve(context);
        trace.recordIn(recorder);
    }

    private Browser open(ScenarioContext context, Interceptor suggestions) {
        Settings settings = context.baseUrl()
                .map(url -> run.settings().with(Settings.BASE_URL, url))
                .orElse(run.settings());
        Browser browser = run.porthole().newBrowser(settings, recorder, suggestions, effects);
        recorder.watch(browser);
        return browser;
    }

    @Override
    public NormalizedStep beginStep() {
        if (run.isInterrupted()) {
            throw new TestAbortedException("The run was stopped.");
        }
        record();
        NormalizedStep step = steps.get(recorded);
        run.progress(step.getKeyword() + step.getText());
        recorder.beginStep(StepTrace.written(step, step.getLine()));
        effects.beginStep();
        stepIsOpen = true;
        return step;
    }

    void stepFinished(TestStep step, Result result) {
        if (step instanceof PickleStepTestStep) {
            results.addStep(result);
        } else {
            results.addHook(step.getCodeLocation(), result);
        }
    }

    @Override
    public void endStep() {
        record();
    }

    @Override
    public void afterSteps(ScenarioContext context) {
        if (admitted && !run.isInterrupted()) {
            run.debugger().ifPresent(debugger -> stop(debugger, context));
        }
    }

    private void stop(Debugger debugger, ScenarioContext context) {
        record();
        printer = run.console()::say;
        var live = new LiveScenario(
                context,
                GlueBridge.definitions().get(),
                run.flows(),
                recorder,
                effects,
                run.porthole().secrets(),
                run.console(),
                run::isInterrupted);
        repair = debugger.afterSteps(live, scenario, results).orElse(null);
        failureBeforeRepair = results.failure();
        if (repair == Repair.End.RESTART || repair == Repair.End.QUIT) {
            run.endPass();
        }
    }

    /** Whether it ran to its end from the prompt, and no hook has failed since. */
    boolean isRepaired() {
        return repair == Repair.End.FINISHED && results.failure().equals(failureBeforeRepair);
    }

    /** The failure, under what became of it at the prompt. */
    private @Nullable Throwable errorToReport() {
        Throwable error = results.error();
        if (error == null || !(isRepaired() || repair == Repair.End.RESTART)) {
            return error;
        }
        String done = isRepaired() ? "Repaired" : "Started again";
        return new StepFailure(done + " under --debug. It counts as failed until it passes in another run.", error);
    }

    @Override
    public void end(ScenarioContext context) {
        try {
            boolean lost = run.settings().isSet(Settings.GRID) && results.failed() && isGone(context);
            if (scenario.has(PlannedScenario.BEFORE_RUN)) {
                run.remembered().putAll(context.variables().all());
            }
            if (results.failed()) {
                run.application().map(Application::output).ifPresent(recorder::attach);
            }
            outcome = conclude(lost);
            context.openBrowser().ifPresent(ScenarioRun::close);
        } finally {
            if (admitted) {
                run.release(scenario);
            }
        }
    }

    /** Cucumber runs no hooks in a dry run, nor for a scenario with no steps. */
    AttemptOutcome outcome() {
        if (outcome == null) {
            if (run.isDry()) {
                results.rehearse(run.flows());
            }
            outcome = conclude(false);
        }
        return outcome;
    }

    private AttemptOutcome conclude(boolean lost) {
        Duration took = Duration.ofNanos(System.nanoTime() - began);
        if (run.isInterrupted() && repair == null) {
            results.abandon();
        }
        record();
        Status status = lost && results.failed() ? Status.LOST : results.status();
        return new AttemptOutcome(scenario, recorder.finish(status, errorToReport()), took, results.failure(), printed);
    }

    private void record() {
        for (; recorded < results.steps().size(); recorded++) {
            if (!stepIsOpen) {
                NormalizedStep step = steps.get(recorded);
                recorder.beginStep(StepTrace.written(step, step.getLine()));
            }
            ScenarioResultBuilder.StepEnd end = results.steps().get(recorded);
            recorder.endStep(end.status(), end.error());
            stepIsOpen = false;
        }
    }

    /** A node that dies in mid-click leaves an unknown outcome, so the error's code alone cannot tell. */
    private boolean isGone(ScenarioContext context) {
        try {
            context.openBrowser().ifPresent(Browser::tabs);
            return results.code().equals(Optional.of(ErrorCode.DISCONNECTED));
        } catch (PortholeException failure) {
            return failure.code() == ErrorCode.DISCONNECTED || failure.code() == ErrorCode.NO_SUCH_SESSION;
        }
    }

    private static void close(Browser browser) {
        try {
            browser.close();
        } catch (PortholeException failure) {
            LoggerFactory.getLogger(ScenarioRun.class).warn("A session did not close: {}", failure.getMessage());
        }
    }
}

package dev.porthole.bdd.internal.run;

import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.Text;
import dev.porthole.app.shared.Application;
import dev.porthole.bdd.internal.cucumber.CucumberFiles;
import dev.porthole.bdd.internal.cucumber.NormalizedFeature;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.bdd.internal.glue.StepErrors;
import dev.porthole.port.Bytes;
import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.Trace;
import dev.porthole.report.shared.TraceRecorder;
import io.cucumber.messages.types.Envelope;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.CancellationToken;

/** One run: the rounds of the plan, each with further passes over the scenarios to be retried, and then the reports. */
public final class Run {
    /** Cucumber makes its plugins, backends and parsers itself, so they can find the run in no other way. */
    private static volatile @Nullable Run active;

    private final Plan plan;
    private final StepLibrary steps;
    private final SharedRunResources resources;
    private final Console console;
    private final boolean dry;
    private final Flows flows;
    private final RunProgress progress;
    private final Report report;
    private final FailureScreenshots screenshots;
    private final ConcurrencyLimiter limiter;
    private final CucumberMessages messages = new CucumberMessages();
    private final Map<FeatureLocation, PlannedScenario> scenarios = new ConcurrentHashMap<>();
    private final Map<String, Text> remembered = new ConcurrentHashMap<>();
    private final ParsedFeatureCache features = new ParsedFeatureCache();
    private final @Nullable Debugger debugger;
    /** While set, it gets each outcome and whether it was repaired, and the reports get nothing. */
    private volatile @Nullable BiConsumer<AttemptOutcome, Boolean> unreported;

    private @Nullable AttemptOutcome beforeRestart;
    private volatile CancellationToken cancellation = CancellationToken.create();
    private volatile boolean closing;
    private volatile boolean interrupted;
    private volatile @Nullable PortholeException noBrowser;

    public Run(
            Plan plan,
            StepLibrary steps,
            SharedRunResources resources,
            Console console,
            boolean dry,
            @Nullable Debugger debugger) {
        this.debugger = debugger;
        this.plan = plan;
        this.steps = steps;
        this.resources = resources;
        this.console = console;
        this.dry = dry;
        this.screenshots = new FailureScreenshots(resources.settings().get(Settings.OUT));
        this.flows = new Flows(steps.reader(), plan.roots());
        this.progress =
                new RunProgress(plan.mine(), dry ? 0 : resources.settings().get(Settings.RETRIES));
        this.report = new Report(resources.settings());
        this.limiter = new ConcurrencyLimiter(resources.workers());
        for (PlannedScenario scenario : plan.mine()) {
            features.put(scenario.place().file(), scenario.feature());
        }
    }

    public static Optional<Run> active() {
        return Optional.ofNullable(active);
    }

    /** Whether none failed, and the run was not cut short. */
    public boolean execute() {
        long began = System.nanoTime();
        try (report;
                features) {
            report.plan(plan.all());
            resources.forgetOnce();
            Optional<Throwable> outside = dry || startApplication() ? launch(this, this::passes) : Optional.empty();
            if (noBrowser != null) {
                throw noBrowser;
            }
            outside.ifPresent(failure -> console.say(resources.mask(
                    StepErrors.under("The run failed outside any scenario:", StepErrors.message(failure)))));
            List<PlannedScenario> unrun = progress.unrun();
            unrun.forEach(scenario ->
                    report.add(scenario.forReport(), new TraceRecorder(settings()).finish(Status.SKIPPED, null)));
            boolean tooFlaky = progress.anyFlaky() && settings().get(Settings.FAIL_ON_FLAKY);
            boolean passed = progress.noneFailed()
                    && !tooFlaky
                    && !progress.anyRepaired()
                    && unrun.isEmpty()
                    && outside.isEmpty()
                    && !interrupted;
            resources.application().flatMap(Application::exit).ifPresent(exit -> console.say(resources.mask(exit)));
            String summary = resources.mask(progress.summary(dry, Duration.ofNanos(System.nanoTime() - began)));
            console.summary(
                    (interrupted ? "Interrupted.\n" : "")
                            + summary
                            + (tooFlaky ? "\nThe run fails, because fail-on-flaky is set." : "")
                            + (progress.anyRepaired()
                                    ? "\nRepaired is not passed. To confirm it, run again without --debug."
                                    : ""),
                    passed);
            console.say("Report: " + FeatureLocation.show(writeReports(passed)));
            return passed;
        } finally {
            console.clearProgress();
        }
    }

    /** Runs the plan's one scenario for its prompt, and writes no report. Gives whether it passed. */
    public boolean executeUnreported() {
        try (features) {
            resources.startApplication(() -> interrupted);
            List<AttemptOutcome> outcomes = new ArrayList<>();
            unreported = (outcome, repaired) -> outcomes.add(outcome);
            Optional<Throwable> outside = launch(this, () -> round(plan.mine(), 1));
            if (noBrowser != null) {
                throw noBrowser;
            }
            outside.ifPresent(failure -> console.say(resources.mask(StepErrors.message(failure))));
            // The scenario stands in no file, so its place would mean nothing.
            outcomes.stream()
                    .filter(AttemptOutcome::failed)
                    .map(outcome -> outcome.failure().replaceAll("(?m)^\\S.*?:\\d+  ", ""))
                    .forEach(failure -> console.say(resources.mask(failure)));
            return outside.isEmpty() && outcomes.stream().noneMatch(AttemptOutcome::failed);
        } finally {
            console.clearProgress();
        }
    }

    /** Starts no further scenario, and ends the waits of those that run. Those tagged {@code @after-run} still run. */
    public synchronized void interrupt() {
        interrupted = true;
        if (!closing) {
            cancellation.cancel();
            limiter.interruptAll();
        }
    }

    public StepLibrary steps() {
        return steps;
    }

    private static synchronized Optional<Throwable> launch(Run run, Supplier<Optional<Throwable>> passes) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(run.steps.loader());
        active = run;
        try {
            return passes.get();
        } finally {
            active = null;
            thread.setContextClassLoader(before);
        }
    }

    /** False if it did not start. Every scenario has then failed of that cause. */
    private boolean startApplication() {
        try {
            resources.startApplication(() -> interrupted);
            return true;
        } catch (PortholeException failure) {
            if (failure.code() != ErrorCode.NO_APPLICATION) {
                throw failure;
            }
            console.say(resources.mask(StepErrors.message(failure)));
            for (PlannedScenario scenario : plan.mine()) {
                Trace trace = new TraceRecorder(settings()).finish(Status.FAILED, failure);
                progress.add(new AttemptOutcome(scenario, trace, Duration.ZERO, "", List.of()));
                report.add(scenario.forReport(), trace);
            }
            return false;
        }
    }

    private Optional<Throwable> passes() {
        Optional<Throwable> outside = round(plan.before(), 1);
        boolean isSetUp = dry || progress.noneFailed();
        for (List<PlannedScenario> round : plan.rounds()) {
            if (isSetUp && outside.isEmpty()) {
                outside = round(round, resources.workers());
            }
        }
        if (!isSetUp) {
            console.say("A scenario tagged " + PlannedScenario.BEFORE_RUN + " failed, so the others are skipped.");
        }
        beginClosing();
        Optional<Throwable> afterwards = noBrowser == null ? round(plan.after(), 1) : Optional.empty();
        return outside.or(() -> afterwards);
    }

    private synchronized void beginClosing() {
        closing = true;
        cancellation = CancellationToken.create();
    }

    private Optional<Throwable> round(List<PlannedScenario> planned, int workers) {
        planned.forEach(scenario -> scenarios.put(scenario.place(), scenario));
        messages.beginRound();
        List<PlannedScenario> next = planned;
        Optional<Throwable> outside = Optional.empty();
        while (!next.isEmpty() && outside.isEmpty() && !cancellation.isCancellationRequested()) {
            outside = CucumberPass.of(next, features::selectable, steps, workers, dry, cancellation);
            next = progress.takeRetries();
            if (beforeRestart != null) {
                Optional<Throwable> inRestart = restart(beforeRestart);
                outside = outside.or(() -> inRestart);
                next = planned.stream()
                        .filter(scenario -> !progress.hasRun(scenario))
                        .toList();
                next.forEach(scenario -> scenarios.put(scenario.place(), scenario));
            }
        }
        return outside;
    }

    /** Runs an edited scenario from its start, as often as the debugger asks, and then reports its first attempt. */
    private Optional<Throwable> restart(AttemptOutcome first) {
        beforeRestart = null;
        var mended = new AtomicBoolean();
        unreported = (outcome, repaired) -> {
            mended.set(repaired || outcome.status() == Status.PASSED);
            outcome.printed().forEach(console::say);
            if (outcome.failed() && !repaired && !wantsRestart()) {
                console.say(resources.mask(outcome.failure()));
            }
        };
        Optional<Throwable> outside = Optional.empty();
        while (wantsRestart()) {
            PlannedScenario edited = requireNonNull(debugger).takeRestart();
            resume();
            scenarios.put(edited.place(), edited);
            features.put(edited.place().file(), edited.feature());
            outside = CucumberPass.of(List.of(edited), features::selectable, steps, 1, false, cancellation);
        }
        unreported = null;
        features.put(first.scenario().place().file(), first.scenario().feature());
        finished(first, mended.get());
        return outside;
    }

    private boolean wantsRestart() {
        return debugger != null && debugger.wantsRestart();
    }

    /** Cucumber starts no further scenario. Unless one is to start again, that ends the run. */
    void endPass() {
        cancellation.cancel();
    }

    private synchronized void resume() {
        if (!isInterrupted()) {
            cancellation = CancellationToken.create();
        }
    }

    private Path writeReports(boolean passed) {
        var cucumberFiles = CompletableFuture.supplyAsync(() -> CucumberFiles.draft(messages.ofWholeRun(passed)));
        try {
            screenshots.removeStale();
            report.hide(resources.secrets());
            Path html = report.write();
            resources.writeApplicationLog();
            cucumberFiles.join().copyTo(report);
            return html;
        } catch (CompletionException e) {
            throw e.getCause() instanceof PortholeException ours ? ours : e;
        } finally {
            // The drafts are not masked, so they go whatever has failed.
            cucumberFiles
                    .thenAccept(CucumberFiles::close)
                    .exceptionally(none -> null)
                    .join();
        }
    }

    /** Waits for the browser and for this scenario's turn. False if it is not to run after all. */
    boolean admit(PlannedScenario scenario) {
        try {
            resources.porthole();
        } catch (PortholeException failure) {
            noBrowser = failure;
            cancellation.cancel();
        }
        limiter.enter(scenario.isSerial());
        if (cancellation.isCancellationRequested()) {
            release(scenario);
            return false;
        }
        return true;
    }

    void release(PlannedScenario scenario) {
        limiter.leave(scenario.isSerial());
    }

    void progress(String step) {
        if (console.isLive()) {
            console.progress(resources.mask(progress.progress() + "  " + step));
        }
    }

    void finished(AttemptOutcome outcome, boolean repaired) {
        BiConsumer<AttemptOutcome, Boolean> listener = unreported;
        if (listener != null) {
            listener.accept(outcome, repaired);
            return;
        }
        if (wantsRestart()) {
            beforeRestart = outcome;
            return;
        }
        if (noBrowser != null || (outcome.status() == Status.SKIPPED && progress.hasRun(outcome.scenario()))) {
            return;
        }
        RunProgress.Label label = repaired ? progress.addRepaired(outcome.scenario()) : progress.add(outcome);
        report.add(outcome.scenario().forReport(), outcome.trace());
        if (label.isFailure() && settings().get(Settings.FAIL_FAST) && !closing) {
            cancellation.cancel();
        }
        List<String> details = new ArrayList<>(outcome.printed());
        if (outcome.failed()) {
            Optional<Bytes> picture = outcome.trace().screenshot();
            picture.ifPresent(messages::attachToCurrentScenario);
            details.add(outcome.failure()
                    + picture.map(jpeg -> "\n  " + screenshots.save(outcome.scenario(), jpeg))
                            .orElse(""));
        }
        String title = outcome.scenario().place() + "  " + outcome.scenario().name();
        if (repaired) {
            console.scenario(label, resources.mask(title), resources.mask(String.join("\n", outcome.printed())));
            return;
        }
        console.scenario(
                dry && !outcome.failed() ? RunProgress.Label.DEFINED : label,
                resources.mask(title) + (dry ? "" : "  (" + RunProgress.seconds(outcome.took()) + ")"),
                resources.mask(String.join("\n", details)));
    }

    public Optional<NormalizedFeature> featureAt(URI location) {
        return features.at(location);
    }

    PlannedScenario scenarioAt(FeatureLocation place) {
        return requireNonNull(scenarios.get(place), place::toString);
    }

    Porthole porthole() {
        return resources.porthole();
    }

    Settings settings() {
        return resources.settings();
    }

    Flows flows() {
        return flows;
    }

    void addMessage(Envelope message) {
        if (unreported == null) {
            messages.add(message);
        }
    }

    Optional<Debugger> debugger() {
        return Optional.ofNullable(debugger);
    }

    Console console() {
        return console;
    }

    boolean isDry() {
        return dry;
    }

    boolean isInterrupted() {
        return interrupted && !closing;
    }

    /** What the scenarios tagged {@code @before-run} have remembered, for all that follow. */
    Map<String, Text> remembered() {
        return remembered;
    }

    Optional<Application> application() {
        return resources.application();
    }
}

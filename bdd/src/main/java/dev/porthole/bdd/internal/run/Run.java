package dev.porthole.bdd.internal.run;

import static java.util.Objects.requireNonNull;

import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.internal.cucumber.CucumberFiles;
import dev.porthole.bdd.internal.cucumber.NormalizedFeature;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.bdd.internal.glue.StepErrors;
import dev.porthole.port.Bytes;
import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.TraceRecorder;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import org.junit.platform.engine.CancellationToken;

/** One run: a pass over the planned scenarios, further passes over those to be retried, and then the reports. */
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
    private final CancellationToken cancellation = CancellationToken.create();
    private final Map<FeatureLocation, PlannedScenario> scenarios = new HashMap<>();
    private final ParsedFeatureCache features = new ParsedFeatureCache();
    private volatile boolean interrupted;
    private volatile @Nullable PortholeException noBrowser;

    public Run(Plan plan, StepLibrary steps, SharedRunResources resources, Console console, boolean dry) {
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
            scenarios.put(scenario.place(), scenario);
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
            Optional<Throwable> outside = launchAll(this);
            if (noBrowser != null) {
                throw noBrowser;
            }
            outside.ifPresent(failure -> console.say(resources.mask(
                    StepErrors.under("The run failed outside any scenario:", StepErrors.message(failure)))));
            List<PlannedScenario> unrun = progress.unrun();
            unrun.forEach(scenario ->
                    report.add(scenario.forReport(), new TraceRecorder(settings()).finish(Status.SKIPPED, null)));
            boolean passed = progress.noneFailed() && unrun.isEmpty() && outside.isEmpty() && !interrupted;
            String summary = resources.mask(progress.summary(dry, Duration.ofNanos(System.nanoTime() - began)));
            console.summary((interrupted ? "Interrupted.\n" : "") + summary, passed);
            console.say("Report: " + FeatureLocation.show(writeReports(passed)));
            return passed;
        } finally {
            console.clearProgress();
        }
    }

    /** Starts no further scenario, and ends the waits of those that run. */
    public void interrupt() {
        interrupted = true;
        cancellation.cancel();
        limiter.interruptAll();
    }

    public StepLibrary steps() {
        return steps;
    }

    private static synchronized Optional<Throwable> launchAll(Run run) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(run.steps.loader());
        active = run;
        try {
            return run.passes();
        } finally {
            active = null;
            thread.setContextClassLoader(before);
        }
    }

    private Optional<Throwable> passes() {
        List<PlannedScenario> next = plan.mine();
        while (!next.isEmpty() && !cancellation.isCancellationRequested()) {
            Optional<Throwable> outside =
                    CucumberPass.of(next, features::selectable, steps, resources.workers(), dry, cancellation);
            if (outside.isPresent()) {
                return outside;
            }
            next = progress.takeRetries();
        }
        return Optional.empty();
    }

    private Path writeReports(boolean passed) {
        var cucumberFiles = CompletableFuture.supplyAsync(() -> CucumberFiles.draft(messages.ofWholeRun(passed)));
        try {
            screenshots.removeStale();
            report.hide(resources.secrets());
            Path html = report.write();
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

    void finished(AttemptOutcome outcome) {
        if (noBrowser != null || (outcome.status() == Status.SKIPPED && progress.hasRun(outcome.scenario()))) {
            return;
        }
        RunProgress.Label label = progress.add(outcome);
        report.add(outcome.scenario().forReport(), outcome.trace());
        if (label.isFailure() && settings().get(Settings.FAIL_FAST)) {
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

    CucumberMessages messages() {
        return messages;
    }

    boolean isDry() {
        return dry;
    }

    boolean isInterrupted() {
        return interrupted;
    }
}

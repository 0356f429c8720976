package dev.porthole.bdd.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.features.Flows;
import dev.porthole.bdd.internal.features.ProjectBoundaries;
import dev.porthole.bdd.internal.glue.StepErrors;
import dev.porthole.bdd.internal.run.Console;
import dev.porthole.bdd.internal.run.Debugger;
import dev.porthole.bdd.internal.run.Plan;
import dev.porthole.bdd.internal.run.ProjectFeatures;
import dev.porthole.bdd.internal.run.Run;
import dev.porthole.bdd.internal.run.ScenarioChoice;
import dev.porthole.bdd.internal.run.Selector;
import dev.porthole.bdd.internal.run.SharedRunResources;
import dev.porthole.bdd.internal.run.StepLibrary;
import dev.porthole.bdd.internal.run.Watcher;
import dev.porthole.bdd.internal.secrets.FeatureSecrets;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Runs features as {@code porthole run} does. The browser stays warm from one run to the next. */
public final class FeatureRunner implements AutoCloseable {
    /** What a run does beyond its settings. */
    public enum Mode {
        /** Checks that every step is defined, and starts no browser. */
        DRY_RUN,
        /** Runs only what failed in the run whose report is in the output directory. */
        RERUN_FAILED,
        /** Draws progress in place and in colour. */
        LIVE
    }

    private final Set<Mode> modes;
    private final Console console;
    private final SharedRunResources resources;
    private volatile boolean stopped;
    private volatile @Nullable Run current;

    /** Begins to start the browser, and returns at once. */
    public FeatureRunner(Settings settings, Set<Mode> modes, PrintStream out) {
        this.modes = Set.copyOf(modes);
        this.console = new Console(out, modes.contains(Mode.LIVE));
        this.resources = new SharedRunResources(settings, !modes.contains(Mode.DRY_RUN));
    }

    /** The file or directory at or above which a run of these paths finds its settings. */
    public static Path settingsAnchor(List<String> paths) {
        List<Selector> selectors = Selector.parseAll(paths);
        List<Path> anchors =
                selectors.stream().map(new ProjectFeatures(selectors)::anchor).toList();
        ProjectBoundaries.requireOne(anchors);
        return anchors.stream()
                .filter(path -> ProjectBoundaries.of(path).isPresent())
                .findFirst()
                .orElse(anchors.get(0));
    }

    /**
     * Runs the scenarios at each {@code PATH} or {@code PATH:LINE}, and writes the reports. With no path it looks in
     * {@code features}, or else the working directory.
     *
     * @return whether none failed, and the run was not cut short
     * @throws PortholeException for bad input, and with {@code NO_BROWSER} if no browser can be had
     */
    public boolean run(List<String> paths) {
        return run(Selector.parseAll(paths), modes.contains(Mode.RERUN_FAILED), file -> true, null);
    }

    /**
     * Like {@link #run}, but it stops at each failed step with the session open, and goes on when the feature is saved.
     * The settings must give one worker and no retries. A run with a repaired scenario has not passed.
     */
    public boolean debug(List<String> paths, Prompt prompt) {
        return run(
                Selector.parseAll(paths), modes.contains(Mode.RERUN_FAILED), file -> true, Debugger.repairing(prompt));
    }

    /** Opens the address, and runs what is typed at the prompt. It writes no report. False if the page did not open. */
    public boolean tryOut(String url, Prompt prompt) {
        var steps = new StepLibrary(resources.settings(), resources.ownSteps());
        List<Selector> here = Selector.parseAll(List.of());
        resources.hideLoginOf(url);
        Plan plan = Plan.opening(url, here.get(0).path(), steps.reader());
        return begin(new Run(plan, steps, resources, console, false, Debugger.tryingOut(prompt)))
                .executeUnreported();
    }

    /** Runs, and again whenever a feature or a served file changes, until {@link #stop}. */
    public void watch(List<String> paths) {
        List<Selector> selectors = Selector.parseAll(paths);
        var watcher = new Watcher(selectors, resources.settings());
        Predicate<Path> wanted = file -> true;
        for (boolean first = true; !stopped; first = false) {
            try {
                run(selectors, first && modes.contains(Mode.RERUN_FAILED), wanted, null);
            } catch (PortholeException bad) {
                if (bad.code() == ErrorCode.NO_BROWSER || bad.code() == ErrorCode.INVALID_SETTING) {
                    throw bad;
                }
                console.say(StepErrors.message(bad));
            }
            console.say("Watching for changes. Press Ctrl-C to stop.");
            wanted = watcher.awaitChange(() -> stopped);
        }
    }

    /** From another thread: cuts the run short. It still writes the reports for what ran. */
    public void stop() {
        stopped = true;
        Run run = current;
        if (run != null) {
            run.interrupt();
        }
    }

    private boolean run(
            List<Selector> selectors, boolean onlyFailed, Predicate<Path> wanted, @Nullable Debugger debugger) {
        var steps = new StepLibrary(resources.settings(), resources.ownSteps());
        Settings settings = resources.settings();
        var files = new ProjectFeatures(selectors);
        List<Path> roots = Selector.directories(selectors);
        resources.hide(secretsIn(files, roots, steps.reader()));
        Plan plan;
        try {
            var choice = ScenarioChoice.of(files, settings, steps.reader(), wanted);
            plan = Plan.of(onlyFailed ? choice.failedIn(settings.get(Settings.OUT)) : choice, roots, settings);
        } catch (PortholeException fault) {
            // It quotes the faulty line.
            throw new PortholeException(fault.code(), resources.mask(StepErrors.message(fault)));
        }
        files.otherProjects()
                .forEach(other -> console.say("Left out: " + FeatureLocation.show(other)
                        + ", which has its own porthole.properties. Run it by itself."));
        if (onlyFailed && plan.all().isEmpty()) {
            console.say("No scenario failed last time, so there is nothing to run again.");
            return true;
        }
        return begin(new Run(plan, steps, resources, console, modes.contains(Mode.DRY_RUN), debugger))
                .execute();
    }

    private Run begin(Run run) {
        current = run;
        if (stopped) {
            run.interrupt();
        }
        return run;
    }

    /** From the whole project, so that every shard and every choice of scenarios knows the same ones. */
    private static Set<String> secretsIn(ProjectFeatures files, List<Path> roots, FeatureReader reader) {
        Set<String> found = new HashSet<>();
        var search = new FeatureSecrets(reader, new Flows(reader, roots), System::getenv, found::add);
        files.readable().forEach(search::findIn);
        return found;
    }

    @Override
    public void close() {
        resources.close();
    }
}

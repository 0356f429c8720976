package dev.porthole.cli;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.shared.FeatureRunner;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code porthole run}. */
@Command(
        name = "run",
        description = "Runs features.",
        abbreviateSynopsis = true,
        sortOptions = false,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:All passed.",
            "1:A scenario failed or has an undefined step, or was repaired under --debug.",
            "2:Bad usage, an unreadable feature, or no scenario at all.",
            "3:No browser could be had."
        })
final class RunCommand extends Subcommand {
    @Parameters(
            paramLabel = "PATH[:LINE]",
            description = "Feature files or directories. Default: features, or else the working directory.")
    private List<String> paths = new ArrayList<>();

    @Mixin
    private final SettingFlags flags = SettingFlags.scenarioAnd(
            Settings.TAGS,
            Settings.NAME,
            Settings.OUT,
            Settings.WORKERS,
            Settings.RETRIES,
            Settings.REPEAT,
            Settings.FAIL_ON_FLAKY,
            Settings.FAIL_FAST,
            Settings.SHARD,
            Settings.TIMINGS,
            Settings.GRID,
            Settings.TRACE,
            Settings.VIDEO,
            Settings.BASELINES,
            Settings.UPDATE_BASELINES,
            Settings.IMAGE_TOLERANCE,
            Settings.NODE,
            Settings.LIGHTHOUSE_DIR,
            Settings.LIGHTHOUSE_DEVICE,
            Settings.IGNORE_REQUESTS,
            Settings.ALLOW_SCRIPTS,
            Settings.ALLOW_COOKIES,
            Settings.ALLOW_OUTSIDE_FILES);

    @Option(names = "--dry-run", description = "Checks that every step is defined, and starts no browser.")
    private boolean dryRun;

    @Option(names = "--rerun-failed", description = "Runs only what failed in the run whose report is in --out.")
    private boolean rerunFailed;

    @Option(names = "--watch", description = "Runs again when a feature or a served file changes.")
    private boolean watch;

    @Option(names = "--debug", description = "Stops at a failed step with the browser open, at a prompt.")
    private boolean debug;

    @Override
    public Integer call() {
        if (debug) {
            if (watch || dryRun) {
                throw new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        "--debug does not go with " + (watch ? "--watch" : "--dry-run") + ". Leave one of them out.");
            }
            TerminalPrompt.requireTerminal("--debug");
        }
        Settings given = flags.settingsNear(FeatureRunner.settingsAnchor(paths));
        Settings settings = debug ? TerminalPrompt.suited(given) : given;
        return StoppableRun.of(new FeatureRunner(settings, modes(), Terminal.out()), this::run);
    }

    private boolean run(FeatureRunner runner) {
        if (debug) {
            try (var prompt = new TerminalPrompt()) {
                return runner.debug(paths, prompt);
            }
        }
        if (watch) {
            runner.watch(paths);
            return true;
        }
        return runner.run(paths);
    }

    private Set<FeatureRunner.Mode> modes() {
        Set<FeatureRunner.Mode> modes = EnumSet.noneOf(FeatureRunner.Mode.class);
        if (dryRun) {
            modes.add(FeatureRunner.Mode.DRY_RUN);
        }
        if (rerunFailed) {
            modes.add(FeatureRunner.Mode.RERUN_FAILED);
        }
        if (Terminal.isInteractive()) {
            modes.add(FeatureRunner.Mode.LIVE);
        }
        return modes;
    }
}

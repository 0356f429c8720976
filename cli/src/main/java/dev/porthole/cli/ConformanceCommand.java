package dev.porthole.cli;

import dev.porthole.ErrorCode;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.conformance.shared.Conformance;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code porthole conformance}. */
@Command(name = "conformance", description = "Runs the conformance suite on a backend, and prints its table.")
final class ConformanceCommand extends Subcommand {
    @Mixin
    private final SettingFlags flags = SettingFlags.browserAnd(Settings.WORKERS);

    @Option(
            names = "--cases",
            paramLabel = "PATTERN",
            description = "Runs only the cases whose \"Group: name\" matches, such as ^Click.")
    private String cases = "";

    @Override
    public Integer call() {
        Settings settings = flags.settings();
        if (settings.get(Settings.ATTACH)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "The suite clears cookies and storage, so it does not run in your own browser. Leave out --attach.");
        }
        try (Porthole porthole = Porthole.start(settings);
                Conformance run = Conformance.start(porthole, cases)) {
            err().println("Running " + run.titles().size() + " cases…");
            out().println(run.table());
            return run.verdicts().stream().anyMatch(verdict -> verdict.failure() != null) ? Exit.FAILED : Exit.OK;
        }
    }
}

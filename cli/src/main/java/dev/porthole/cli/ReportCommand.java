package dev.porthole.cli;

import dev.porthole.Settings;
import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.Totals;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "report", description = "Works on the reports of runs.", subcommands = ReportCommand.Merge.class)
final class ReportCommand {
    @Command(name = "merge", description = "Makes one report from the shards of a run.")
    static final class Merge extends Subcommand {
        @Mixin
        private final SettingFlags flags = SettingFlags.of(Settings.OUT);

        @Parameters(arity = "1..*", paramLabel = "DIR", description = "The --out directory of each shard.")
        private List<Path> shards = List.of();

        @Override
        public Integer call() {
            Path out = flags.settings().get(Settings.OUT);
            Totals totals = Report.merge(shards, out);
            out().printf(
                            "%d passed, %d flaky, %d failed, %d skipped%nReport: %s%n",
                            totals.passed(),
                            totals.flaky(),
                            totals.failed(),
                            totals.skipped(),
                            out.resolve(Report.HTML));
            return Exit.OK;
        }
    }
}

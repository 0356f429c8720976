package dev.porthole.cli;

import dev.porthole.Settings;
import dev.porthole.bdd.shared.FeatureRunner;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code porthole try}. */
@Command(
        name = "try",
        description = "Opens a page, and runs the sentences that you type at a prompt.",
        abbreviateSynopsis = true,
        sortOptions = false)
final class TryCommand extends Subcommand {
    @Parameters(paramLabel = "URL", description = "Where to begin. It may be relative to the base URL.")
    private String url = "";

    @Mixin
    private final SettingFlags flags = SettingFlags.scenarioAnd();

    @Override
    public Integer call() {
        TerminalPrompt.requireTerminal("porthole try");
        Settings settings = TerminalPrompt.suited(flags.settings())
                .with(Settings.TRACE, "off")
                .with(Settings.VIDEO, false);
        return StoppableRun.of(new FeatureRunner(settings, Set.of(FeatureRunner.Mode.LIVE), Terminal.out()), runner -> {
            try (var prompt = new TerminalPrompt()) {
                return runner.tryOut(url, prompt);
            }
        });
    }
}

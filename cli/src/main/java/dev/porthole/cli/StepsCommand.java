package dev.porthole.cli;

import dev.porthole.Settings;
import dev.porthole.bdd.shared.ProjectSteps;
import dev.porthole.bdd.shared.StepReference;
import dev.porthole.shared.Workspace;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code porthole steps}. */
@Command(name = "steps", description = "Lists the sentences, with examples, and your own steps and flows.")
final class StepsCommand extends Subcommand {
    @Parameters(
            paramLabel = "WORD",
            description = "Lists only the group of this name, or the sentences with this word.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--markdown", description = "Prints the reference of the built-in sentences as Markdown.")
    private boolean markdown;

    @Mixin
    private final SettingFlags flags = SettingFlags.of(Settings.PROFILE, Settings.GLUE, Settings.CLASSPATH);

    @Override
    public Integer call() {
        PrintStream out = Terminal.out();
        out.print(markdown ? StepReference.markdown() : text());
        out.flush();
        return Exit.OK;
    }

    private String text() {
        Settings settings = flags.settings().with(Settings.ALLOW_OUTSIDE_FILES, true);
        // Such a workspace is never the home directory, which would take long to search for flows.
        try (var project = new ProjectSteps(settings, Workspace.forAgent(settings))) {
            return StepReference.text(String.join(" ", words), project);
        }
    }
}

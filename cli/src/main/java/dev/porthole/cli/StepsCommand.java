package dev.porthole.cli;

import dev.porthole.bdd.shared.StepReference;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code porthole steps}. */
@Command(name = "steps", description = "Lists the sentences, with examples.")
final class StepsCommand extends Subcommand {
    @Parameters(
            paramLabel = "WORD",
            description = "Lists only the group of this name, or the sentences with this word.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--markdown", description = "Prints the whole reference as Markdown.")
    private boolean markdown;

    @Override
    public Integer call() {
        PrintStream out = Terminal.out();
        out.print(markdown ? StepReference.markdown() : StepReference.text(String.join(" ", words)));
        out.flush();
        return Exit.OK;
    }
}

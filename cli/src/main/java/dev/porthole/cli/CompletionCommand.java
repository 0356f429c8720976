package dev.porthole.cli;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "completion",
        description = "Prints a script that completes commands and flags.",
        footer = "%nAdd this line to ~/.bashrc or ~/.zshrc:  source <(porthole completion)")
final class CompletionCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "SHELL", description = "bash or zsh; one script serves both.")
    private String shell = "bash";

    @Override
    public Integer call() {
        if (!List.of("bash", "zsh").contains(shell)) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "There is no completion for " + shell + ", only for bash and zsh.");
        }
        // Not println: a shell would take Windows's carriage return for a command.
        out().print(AutoComplete.bash("porthole", Main.commandLine()) + "\n");
        out().flush();
        return Exit.OK;
    }
}

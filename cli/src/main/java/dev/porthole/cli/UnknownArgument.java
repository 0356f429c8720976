package dev.porthole.cli;

import dev.porthole.shared.ClosestWord;
import java.util.Collection;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words a flag or subcommand that does not exist, with the nearest one that does. */
final class UnknownArgument {
    private UnknownArgument() {}

    static String explain(UnmatchedArgumentException unknown) {
        CommandSpec command = unknown.getCommandLine().getCommandSpec();
        String typed = unknown.getUnmatched().get(0);
        if (typed.startsWith("-")) {
            var flags = command.options().stream().map(OptionSpec::longestName).toList();
            return noSuch("flag", typed.split("=", 2)[0], flags);
        }
        return command.subcommands().isEmpty()
                ? command.qualifiedName() + " takes no argument " + typed + "."
                : noSuch("command", typed, command.subcommands().keySet());
    }

    private static String noSuch(String what, String typed, Collection<String> known) {
        return "There is no " + what + " " + typed + ". Did you mean " + ClosestWord.of(typed, known) + "?";
    }
}

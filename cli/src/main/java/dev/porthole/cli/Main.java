package dev.porthole.cli;

import dev.porthole.PortholeException;
import dev.porthole.mcp.shared.McpWarmUp;
import java.io.PrintWriter;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of {@code porthole}. */
public final class Main {
    static final List<String> HELP = List.of("-h", "--help");

    private static final List<Class<?>> SUBCOMMANDS = List.of(
            RunCommand.class,
            TryCommand.class,
            InitCommand.class,
            StepsCommand.class,
            RecordCommand.class,
            McpCommand.class,
            BrowserCommand.class,
            ServeCommand.class,
            BrokerCommand.class,
            ReportCommand.class,
            DoctorCommand.class,
            PairCommand.class,
            InstallHostCommand.class,
            ConformanceCommand.class,
            CompletionCommand.class);

    private Main() {}

    public static void main(String[] args) {
        List<String> words = List.of(args);
        String first = args.length > 0 ? args[0] : "";
        if (first.equals(BrowserCommand.NAME) && args.length > 1 && Collections.disjoint(words, HELP)) {
            System.exit(ShellClient.call(words.subList(1, args.length)));
        }
        Logging.setUp(words.contains(Logging.VERBOSE));
        if (first.equals("mcp")) {
            McpWarmUp.begin();
        }
        // Only the chosen subcommand is set up, because start-up time counts in every run.
        Optional<Class<?>> chosen = SUBCOMMANDS.stream()
                .filter(type -> type.getAnnotation(Command.class).name().equals(first))
                .findFirst();
        System.exit(commandLine(chosen.isPresent() ? List.of(chosen.get()) : SUBCOMMANDS)
                .execute(args));
    }

    /** The command line with every subcommand. */
    static CommandLine commandLine() {
        return commandLine(SUBCOMMANDS);
    }

    static CommandLine commandLine(List<Class<?>> subcommands) {
        CommandSpec root = CommandSpec.create().name("porthole").version("porthole " + version());
        root.usageMessage().description("Browser tests in plain English.").synopsisSubcommandLabel("COMMAND");
        root.addOption(OptionSpec.builder("-V", "--version")
                .versionHelp(true)
                .description("Prints the version.")
                .build());
        root.addOption(OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .scopeType(ScopeType.INHERIT)
                .description("Prints this help.")
                .build());
        root.addOption(OptionSpec.builder(Logging.VERBOSE)
                .scopeType(ScopeType.INHERIT)
                .description("Logs what Porthole does, on stderr.")
                .build());
        var line = new CommandLine(root);
        subcommands.forEach(line::addSubcommand);
        // An argument that starts with @ is a tag, never a file of arguments.
        return line.setExpandAtFiles(false)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(28)
                .setExecutionStrategy(Main::execute)
                .setParameterExceptionHandler((bad, args) -> refuse(bad))
                .setExecutionExceptionHandler((failure, failed, parsed) -> report(failure, failed.getErr()));
    }

    /** The version of this build. */
    static String version() {
        String version = Main.class.getPackage().getImplementationVersion();
        return version == null ? "(development build)" : version;
    }

    private static int execute(CommandLine.ParseResult parsed) {
        if (!parsed.hasSubcommand() && !parsed.isUsageHelpRequested() && !parsed.isVersionHelpRequested()) {
            CommandLine line = parsed.commandSpec().commandLine();
            line.usage(line.getErr());
            return Exit.BAD_INPUT;
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    private static int refuse(ParameterException bad) {
        explain(bad).lines().forEach(bad.getCommandLine().getErr()::println);
        return Exit.BAD_INPUT;
    }

    static String explain(ParameterException bad) {
        return (bad instanceof UnmatchedArgumentException unknown ? UnknownArgument.explain(unknown) : bad.getMessage())
                + "\nSee: " + bad.getCommandLine().getCommandSpec().qualifiedName() + " --help";
    }

    private static int report(Exception failure, PrintWriter err) {
        LoggerFactory.getLogger(Main.class).debug("The command failed", failure);
        if (failure instanceof PortholeException ours) {
            err.println(ours.getMessage());
            return Exit.after(ours);
        }
        err.println("Porthole failed unexpectedly: " + failure + ". Add " + Logging.VERBOSE + " to see where.");
        return Exit.FAILED;
    }
}

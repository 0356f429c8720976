package dev.porthole.cli;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.mcp.shared.ShellTools;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code porthole browser}. Only its help runs in the caller's process; a {@link ShellSession} reads the other calls. */
@Command(
        name = BrowserCommand.NAME,
        customSynopsis = "porthole browser TOOL [--ARGUMENT VALUE...] [SETTING...]",
        description = {
            "Calls one of the MCP tools from a shell, in a session that lasts until: porthole browser close",
            "The settings below count in the session's first call."
        })
final class BrowserCommand extends Subcommand {
    static final String NAME = "browser";

    @Mixin
    private final SettingFlags flags = McpCommand.flagsAnd();

    @Parameters(hidden = true)
    private List<String> words = new ArrayList<>();

    private CommandSpec spec = CommandSpec.create();

    @Spec
    void configure(CommandSpec command) {
        spec = command;
        command.parser().stopAtPositional(true);
        command.usageMessage().sectionMap().put(UsageMessageSpec.SECTION_KEY_FOOTER, help -> toolList());
    }

    /** Reads the words after {@code browser}. */
    static BrowserCommand parse(List<String> words) {
        String[] all = Stream.concat(Stream.of(NAME), words.stream()).toArray(String[]::new);
        return (BrowserCommand) Main.commandLine(List.of(BrowserCommand.class))
                .parseArgs(all)
                .subcommand()
                .commandSpec()
                .userObject();
    }

    /** The tool's name, and all that follows it. */
    List<String> words() {
        return words;
    }

    boolean isClose() {
        return !words.isEmpty() && List.of("close", "browser_close").contains(words.get(0));
    }

    Settings settings() {
        return flags.settings();
    }

    /** The settings' flags that were given, with their values. */
    Map<String, List<String>> givenFlags() {
        return spec.commandLine().getParseResult().matchedOptionsSet().stream()
                .filter(flag -> !flag.inherited())
                .collect(Collectors.toMap(OptionSpec::longestName, OptionSpec::stringValues));
    }

    ShellTools.Call readWith(ShellTools tools) {
        if (words.isEmpty()) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, "Name a tool. See: porthole browser --help");
        }
        return tools.read(words.get(0), words.subList(1, words.size()));
    }

    private String toolList() {
        try (var tools = new ShellTools(settings(), name -> null)) {
            return "\nTools (for one's arguments: porthole browser TOOL --help):\n" + tools.help();
        }
    }

    @Override
    public Integer call() {
        if (words.isEmpty()) {
            err().println("Usage: " + spec.usageMessage().customSynopsis()[0]);
            err().print(toolList());
            err().flush();
            return Exit.BAD_INPUT;
        }
        try (var tools = new ShellTools(settings(), name -> null)) {
            if ((words.size() == 2 && Main.HELP.contains(words.get(1)))
                    || readWith(tools).others().stream().anyMatch(Main.HELP::contains)) {
                Terminal.out().print(tools.help(words.get(0)));
                return Exit.OK;
            }
        }
        // What looked like a wish for help was an argument's value.
        List<String> all = spec.commandLine().getParseResult().originalArgs();
        return ShellClient.call(all.subList(all.indexOf(NAME) + 1, all.size()));
    }
}

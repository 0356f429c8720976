package dev.porthole.mcp.internal.sets;

import dev.porthole.PortholeException;
import dev.porthole.bdd.shared.StepRunner;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.UntrustedText;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Bytes;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Gherkin in, and Gherkin out. */
public final class StepTools {
    private static final Pattern ENTERED = Pattern.compile(
            "((?:fill in .* with|\" with|\\btype|with password|fill in(?= \".*\" for )) )\"(?:[^\"\\\\]++|\\\\.)*+\"");
    private static final Param<String> STEPS = Param.text("steps");
    private static final Param<String> NAME = Param.text("name");
    private static final Param<Path> FILE = CommonParams.PATH.optional().about("A .feature file to write.");

    private StepTools() {}

    public static List<Tool> all() {
        return List.of(
                Tool.acts(
                        "browser_steps",
                        "Run Gherkin sentences, one a line, checks too; stops at the first failure. For example:\nWhen I fill in \"Email\" with \"a@b.c\"\nAnd I press \"Save\"\nThen I should see \"Saved\"\nAll are in the resource porthole://steps.",
                        (agent, given) -> run(agent, given.get(STEPS)),
                        STEPS),
                Tool.moves(
                        "browser_export_feature",
                        "What was done so far, as a feature that `porthole run` replays with no model.",
                        StepTools::export,
                        NAME,
                        FILE));
    }

    /** Runs Gherkin steps, and keeps them in the export as they were worded. */
    public static ToolResult run(Agent agent, String steps) {
        StepRunner stepRunner = agent.sessionInTab().sentences();
        StepRunner.Result result = agent.exporter().verbatim(() -> stepRunner.run(steps), StepRunner.Result::passed);
        int passed = result.passed().size();
        String printed = printed(agent, result);
        if (result.failure().isPresent()) {
            PortholeException failure = result.failure().get();
            return ToolResult.failure(
                    passed + " passed, and then:",
                    withoutValues(String.valueOf(failure.getMessage())),
                    printed,
                    agent.recoverFrom(failure));
        }
        if (passed == 0) {
            throw Arguments.refusal("browser_steps needs at least one sentence, such as: Then I should see \"Saved\"");
        }
        return ToolResult.of(passed + " passed.", printed, agent.act(page -> {}).text());
    }

    /** What the steps printed, which may be the page's text. */
    static String printed(Agent agent, StepRunner.Result result) {
        return UntrustedText.listed(
                result.printed().stream()
                        .map(agent::mask)
                        .flatMap(String::lines)
                        .toList(),
                "");
    }

    /** What a failed sentence was to enter may be a password that never reached its field, and so is not known as one. */
    private static String withoutValues(String message) {
        return ENTERED.matcher(message).replaceAll("$1\"…\"");
    }

    private static ToolResult export(Agent agent, Arguments given) {
        String feature = agent.exporter().feature(given.get(NAME));
        String written =
                given.find(FILE).map(file -> write(agent, file, feature)).orElse("");
        return ToolResult.of(written, UntrustedText.fenced("gherkin", feature.stripTrailing()));
    }

    private static String write(Agent agent, Path file, String feature) {
        if (!file.toString().endsWith(".feature")) {
            throw Arguments.refusal("Send a path that ends in .feature.");
        }
        return agent.savedFiles().write(file, Bytes.utf8(feature)::saveTo);
    }
}

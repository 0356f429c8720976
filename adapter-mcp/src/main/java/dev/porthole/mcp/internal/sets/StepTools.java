package dev.porthole.mcp.internal.sets;

import dev.porthole.PortholeException;
import dev.porthole.bdd.shared.StepReference;
import dev.porthole.bdd.shared.StepRunner;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.UntrustedText;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import java.util.List;
import java.util.regex.Pattern;

/** Running and listing sentences. */
public final class StepTools {
    private static final Pattern ENTERED = Pattern.compile(
            "((?:fill in .* with|\" with|\\btype|with password|fill in(?= \".*\" for )) )\"(?:[^\"\\\\]++|\\\\.)*+\"");
    private static final Param<String> STEPS = Param.text("steps");
    private static final Param<String> WORD =
            Param.text("word").optional().about("Only those that mention it. For the project's own: your");

    private StepTools() {}

    public static List<Tool> all() {
        return List.of(
                Tool.acts(
                        "browser_steps",
                        "Run Gherkin sentences, one a line, checks too; stops at the first failure. For example:\nWhen I fill in \"Email\" with \"a@b.c\"\nAnd I press \"Save\"\nThen I should see \"Saved\"\nbrowser_list_steps gives all, with the project's flows.",
                        (agent, given) -> run(agent, given.get(STEPS)),
                        STEPS),
                Tool.reads(
                        "browser_list_steps",
                        "The sentences for browser_steps, with the project's Java steps and flows.",
                        (agent, given) -> ToolResult.of(
                                StepReference.text(given.find(WORD).orElse(""), agent.project())),
                        WORD));
    }

    /** Runs Gherkin steps, and keeps them in the export as they were worded. */
    public static ToolResult run(Agent agent, String steps) {
        StepRunner stepRunner = agent.sessionInTab().sentences();
        StepRunner.Result result = agent.exporter().unrecorded(() -> stepRunner.run(steps));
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
}

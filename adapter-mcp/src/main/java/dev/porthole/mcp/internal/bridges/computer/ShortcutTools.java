package dev.porthole.mcp.internal.bridges.computer;

import static dev.porthole.mcp.internal.bridges.JsonReply.object;

import dev.porthole.bdd.shared.FlowSummary;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.bridges.JsonReply;
import dev.porthole.mcp.internal.sets.StepTools;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The shortcuts of the set {@code computer}: the scenarios tagged {@code @flow} in the workspace. */
final class ShortcutTools {
    private static final Param<String> NAME = Param.text("name")
            .alias("command", UnaryOperator.identity())
            .alias("shortcutId", UnaryOperator.identity())
            .about("As shortcuts_list gives it, or with its parameters filled in.");
    private static final Param<Map<String, String>> PARAMS =
            Param.dictionary("params").optional().about("A value for each parameter.");

    private ShortcutTools() {}

    static List<Tool> all() {
        return List.of(
                Tool.reads("shortcuts_list", "The saved flows, with their parameters and steps.", ShortcutTools::list),
                Tool.acts(
                        "shortcuts_execute",
                        "Run a saved flow to its end. Returns what changed.",
                        ComputerTools.inTab(ShortcutTools::execute),
                        NAME,
                        PARAMS));
    }

    private static ToolResult list(Agent agent, Arguments given) {
        return JsonReply.of(object(
                "shortcuts",
                agent.project().flows(),
                "directory",
                agent.workspace().directory().toString()));
    }

    private static ToolResult execute(Agent agent, Arguments given) {
        String name = given.get(NAME);
        Map<String, String> params = given.find(PARAMS).orElse(Map.of());
        List<String> missing = agent.project().flows().stream()
                .filter(flow -> flow.name().equals(name))
                .limit(1)
                .flatMap(flow -> flow.parameters().stream())
                .filter(parameter -> name.contains("${" + parameter + "}") && !params.containsKey(parameter))
                .toList();
        if (!missing.isEmpty()) {
            throw Arguments.refusal("That shortcut needs \"params\" with: " + String.join(", ", missing) + ".");
        }
        return StepTools.run(agent, FlowSummary.callOf(name, params));
    }
}

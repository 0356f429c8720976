package dev.porthole.mcp.internal.sets;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.shared.ProjectSteps;
import dev.porthole.bdd.shared.ScenarioSteps;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.ScenarioRuns;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Running the project's features. */
public final class FeatureTools {
    private static final Param<String> PATH = Param.text("path").about("FILE or FILE:LINE");

    private FeatureTools() {}

    public static List<Tool> all() {
        return List.of(Tool.acts(
                "browser_run_feature",
                "Run a feature's scenarios here, and stay at the first failure. Each later scenario gets a new session.",
                FeatureTools::run,
                PATH));
    }

    private static ToolResult run(Agent agent, Arguments given) {
        ProjectSteps.Choice choice = agent.project().choose(given.get(PATH));
        List<String> reply = new ArrayList<>();
        List<PortholeException> failures = new ArrayList<>();
        List<PortholeException> failuresHere = new ArrayList<>();
        new ScenarioRuns(agent, baseUrl(agent, choice), Map.of()).run(choice, (scenario, result) -> {
            reply.add((result.failure().isEmpty() ? "Passed: " : "Failed: ") + scenario);
            reply.add(StepTools.printed(agent, result));
            result.failure().ifPresent(failure -> {
                reply.add(String.valueOf(failure.getMessage()));
                failures.add(failure);
                if (choice.ordinary().contains(scenario)) {
                    failuresHere.add(failure);
                }
            });
        });
        if (!failuresHere.isEmpty()) {
            reply.add(pageAt(agent, failuresHere.get(0)));
        } else if (failures.isEmpty() && agent.hasSession()) {
            reply.add(agent.move(page -> {}).text());
        }
        String[] parts = reply.toArray(String[]::new);
        return failures.isEmpty() ? ToolResult.of(parts) : ToolResult.failure(parts);
    }

    /** The page as the failure left it, or else the way to one that can be read. */
    private static String pageAt(Agent agent, PortholeException failure) {
        if (failure.code() == ErrorCode.CANCELLED) {
            return "";
        }
        try {
            return "The session stays at this failure.\n" + agent.session().viewNow();
        } catch (PortholeException unreadable) {
            return agent.recoverFrom(unreadable);
        }
    }

    /** For a server that has none: the one that an export names in its first line, or else where the agent is. */
    private static Optional<String> baseUrl(Agent agent, ProjectSteps.Choice choice) {
        if (agent.settings().isSet(Settings.BASE_URL) || agent.settings().isSet(Settings.SERVE)) {
            return Optional.empty();
        }
        return choice.ordinary().stream()
                .findFirst()
                .flatMap(ScenarioSteps::exportedBaseUrl)
                .or(agent::site);
    }
}

package dev.porthole.mcp.internal.bridges.computer;

import static dev.porthole.mcp.internal.bridges.JsonReply.object;

import dev.porthole.Browser;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.bridges.JsonReply;
import dev.porthole.mcp.internal.bridges.TabArgument;
import dev.porthole.mcp.internal.protocol.ProtocolCommon;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Query;
import dev.porthole.port.TabId;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.network.Origins;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The tools of the set {@code computer} that tell of the server itself: its policy, versions and state. */
final class ComputerStatusTools {
    private static final Set<String> RUN_SCRIPTS =
            Set.of("javascript_tool", "browser_evaluate", "browser_execute_script");

    private static final Param<String> URL = Param.text("url");
    private static final Param<String> TOOL = Param.text("tool").optional().about("The tool that would be used there.");

    private ComputerStatusTools() {}

    static List<Tool> all() {
        return List.of(
                Tool.reads(
                        "permissions_check",
                        "Whether the policy allows an address, and by which rule. Nothing is loaded.",
                        ComputerStatusTools::permission,
                        URL,
                        TOOL),
                Tool.reads(
                        "dev_utils",
                        "Versions, the state of the connection to the browser, and counts of calls.",
                        ComputerStatusTools::status,
                        Param.text("action").unlisted()));
    }

    private static ToolResult permission(Agent agent, Arguments given) {
        Browser browser = agent.browser();
        String url = browser.resolve(TabArgument.address(agent, given.get(URL)));
        String tool = given.find(TOOL).orElse("navigate");
        var anyTab = new TabId(browser.id(), "");
        Optional<String> refusal = agent.tools().find(tool).isEmpty()
                ? Optional.of(tool + " is in none of the sets that --tools names.")
                : browser.refusal(new Navigate(anyTab, url))
                        .or(() -> RUN_SCRIPTS.contains(tool)
                                ? browser.refusal(new Evaluate(anyTab, Query.PAGE, ""))
                                : Optional.empty());
        String rule = refusal.orElseGet(() -> allowing(agent.settings(), url));
        return JsonReply.of(object("url", url, "tool", tool, "allowed", refusal.isEmpty(), "rule", rule));
    }

    private static String allowing(Settings settings, String url) {
        if (url.equals("about:blank")) {
            return "The blank page is always allowed.";
        }
        return settings.get(Settings.ALLOW_ORIGIN).stream()
                .filter(rule -> new Origins(List.of(rule), List.of()).allows(url))
                .findFirst()
                .map(rule -> url + " is allowed by allow-origin " + rule + ".")
                .orElse("No allow-origin is set, and no block-origin covers " + url + ".");
    }

    private static ToolResult status(Agent agent, Arguments given) {
        Settings settings = agent.settings();
        var connection = object("backend", settings.get(Settings.BACKEND), "attached", settings.get(Settings.ATTACH));
        try {
            connection.put("tabs", agent.browser().tabs().size());
            connection.put("state", "connected");
        } catch (PortholeException failure) {
            connection.put("state", "disconnected");
            connection.put("reason", failure.getMessage());
        }
        var versions = object("porthole", ProtocolCommon.VERSION, "java", String.valueOf(Runtime.version()));
        var metrics = agent.tools().metrics().byTool();
        return JsonReply.of(object("versions", versions, "connection", connection, "metrics", metrics));
    }
}

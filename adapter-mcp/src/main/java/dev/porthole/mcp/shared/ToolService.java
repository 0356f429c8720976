package dev.porthole.mcp.shared;

import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.Agents;
import dev.porthole.mcp.internal.bridges.connector.Connector;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolRegistry;
import dev.porthole.mcp.internal.tool.ToolResult;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;

/** The tools with no transport, for a program that has a protocol of its own. The browser is reached on first use. */
public final class ToolService implements AutoCloseable {
    /**
     * What a tool gave.
     *
     * @param blocks the text, and then any image, as MCP content blocks
     */
    public record Result(boolean error, String text, List<Map<String, String>> blocks) {}

    private final ToolRegistry tools;
    private final Agents agents;
    private final Connector connector;

    /** Fails with {@code INVALID_SETTING} if the {@code tools} setting names an unknown set. */
    public ToolService(Settings settings) {
        this.agents = new Agents(settings);
        this.connector = new Connector(settings, agents);
        this.tools = new ToolSets(connector).registry(settings.get(Settings.TOOLS));
    }

    /** Calls a tool in the session of the client of this name, after its earlier calls. A failure is a result too. */
    public Result call(String client, String tool, Map<String, ?> arguments) {
        ToolResult toolResult;
        try {
            Tool found = tools.find(tool).orElseThrow(() -> Arguments.refusal(tools.whyNot(tool)));
            Agent agent = agents.named(client);
            toolResult = agent.submit(new Object(), () -> tools.call(agent, found, arguments))
                    .join();
        } catch (PortholeException refusal) {
            toolResult = ToolResult.failure(String.valueOf(refusal.getMessage()));
        } catch (CancellationException left) {
            toolResult = ToolResult.failure("The call was cancelled.");
        }
        return new Result(toolResult.error(), toolResult.text(), toolResult.blocks());
    }

    /** Closes the client's session, and with it the tabs that it opened. */
    public void leave(String client) {
        agents.find(client).ifPresent(agent -> {
            agents.free(client);
            agents.awaitGone(List.of(agent));
        });
    }

    @Override
    public void close() {
        connector.close();
        agents.close();
    }
}

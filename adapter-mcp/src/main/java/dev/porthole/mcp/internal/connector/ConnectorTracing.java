package dev.porthole.mcp.internal.connector;

import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Bytes;
import dev.porthole.shared.Attachment;
import java.util.function.Supplier;

/** Puts the connector's answers in a client's trace, where they would leave no mark: few come by its own session. */
public final class ConnectorTracing {
    private ConnectorTracing() {}

    public static boolean isOn(Settings settings) {
        return settings.get(Settings.TRACE).equals("on");
    }

    /** Call it inside a call of that client. */
    public static ToolResult answer(Agent agent, Supplier<ToolResult> work) {
        if (!isOn(agent.settings()) || !agent.connector().isReachable()) {
            return work.get();
        }
        // A trace begins with its session.
        agent.browser();
        ToolResult toolResult = work.get();
        Bytes image = toolResult.image();
        agent.keepInTrace(
                image == null
                        ? new Attachment("answer.txt", "text/plain", Bytes.utf8(toolResult.text()))
                        : new Attachment("screenshot.png", toolResult.imageType(), image));
        return toolResult;
    }
}

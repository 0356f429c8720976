package dev.porthole.mcp.internal.bridges.connector;

import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.CallTrace;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Bytes;
import dev.porthole.shared.Attachment;
import java.util.function.Supplier;

/** Puts the connector's answers in a client's trace, where they would leave no mark: few come by its own session. */
final class ConnectorTracing {
    private ConnectorTracing() {}

    /** Call it inside a call of that client. */
    static ToolResult answer(Connector connector, Agent agent, Supplier<ToolResult> work) {
        if (!CallTrace.isOn(agent.settings()) || !connector.isReachable()) {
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

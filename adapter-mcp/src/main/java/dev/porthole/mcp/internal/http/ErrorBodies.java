package dev.porthole.mcp.internal.http;

import dev.porthole.mcp.internal.protocol.MalformedMessage;
import dev.porthole.mcp.internal.protocol.ProtocolCommon;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson3.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpError;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.node.MissingNode;

/** The SDK's classic transports write a refusal as the Java exception, stack and all. This makes it a JSON-RPC error. */
final class ErrorBodies extends ValueSerializer<McpError> {
    static final McpJsonMapper MAPPER = new JacksonMcpJsonMapper(ProtocolCommon.JSON
            .rebuild()
            .addModule(new SimpleModule().addSerializer(McpError.class, new ErrorBodies()))
            .build());

    private ErrorBodies() {}

    @Override
    public void serialize(McpError error, JsonGenerator json, SerializationContext context) {
        var cause = error.getJsonRpcError();
        context.writeTree(json, new MalformedMessage(cause.code(), cause.message()).replyTo(MissingNode.getInstance()));
    }
}

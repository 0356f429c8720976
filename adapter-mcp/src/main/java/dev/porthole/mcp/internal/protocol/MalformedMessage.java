package dev.porthole.mcp.internal.protocol;

import dev.porthole.mcp.internal.tool.ToolRegistry;
import io.modelcontextprotocol.spec.McpSchema.ErrorCodes;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Why a message cannot be served. The SDK would answer some of these with the wrong code, and others not at all. */
public record MalformedMessage(int code, String reason) {
    /** Nothing if the message has the shape of a request, a notification or a response. */
    public static Optional<MalformedMessage> of(JsonNode message) {
        if (message.isMissingNode()) {
            return refusal(ErrorCodes.PARSE_ERROR, "This is no JSON, or is nested more than 500 deep.");
        }
        if (!message.isObject()) {
            return refusal(ErrorCodes.INVALID_REQUEST, "Send each JSON-RPC object as a message of its own.");
        }
        if (!message.path("jsonrpc").stringValue("").equals("2.0")) {
            return refusal(ErrorCodes.INVALID_REQUEST, "A message needs \"jsonrpc\":\"2.0\".");
        }
        if (message.has("method") && message.has("id") && !isId(message.path("id"))) {
            return refusal(ErrorCodes.INVALID_REQUEST, "A request's id is a string or a whole number.");
        }
        if (message.has("id")
                && !(isObjectIfGiven(message.path("params")) && isObjectIfGiven(message.at("/params/arguments")))) {
            return refusal(ErrorCodes.INVALID_PARAMS, "Send \"params\" and its \"arguments\" as objects.");
        }
        return Optional.empty();
    }

    /** Nothing unless the message calls a tool that is not offered. The SDK would not name that tool. */
    public static Optional<MalformedMessage> ofUnknownTool(JsonNode message, ToolRegistry tools) {
        String name = message.at("/params/name").stringValue("");
        boolean calls =
                message.has("id") && message.path("method").stringValue("").equals("tools/call");
        return calls && !name.isEmpty() && tools.find(name).isEmpty()
                ? refusal(ErrorCodes.INVALID_PARAMS, tools.whyNot(name))
                : Optional.empty();
    }

    /** The error, with the message's id if that could be read. Unlike JSON-RPC, MCP has no null id. */
    public ObjectNode replyTo(JsonNode message) {
        ObjectNode reply = ProtocolCommon.JSON.createObjectNode().put("jsonrpc", "2.0");
        if (isId(message.path("id"))) {
            reply.set("id", message.path("id"));
        }
        reply.putObject("error").put("code", code).put("message", reason);
        return reply;
    }

    private static boolean isId(JsonNode id) {
        return id.isString() || id.isIntegralNumber();
    }

    private static boolean isObjectIfGiven(JsonNode part) {
        return part.isMissingNode() || part.isNull() || part.isObject();
    }

    private static Optional<MalformedMessage> refusal(int code, String reason) {
        return Optional.of(new MalformedMessage(code, reason));
    }
}

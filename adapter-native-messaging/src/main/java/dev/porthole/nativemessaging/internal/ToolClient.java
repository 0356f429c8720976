package dev.porthole.nativemessaging.internal;

import dev.porthole.nativemessaging.shared.HostTools;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** Serves a client of the tool socket. Its requests have no ids, so each is answered before the next is read. */
final class ToolClient {
    static final int LARGEST_REQUEST = 1 << 20;

    private final FrameSocket socket;
    private final HostTools tools;
    private final int number;

    ToolClient(FrameSocket socket, HostTools tools, int number) {
        this.socket = socket;
        this.tools = tools;
        this.number = number;
    }

    /** Returns when the client has gone, or has sent a frame that is no JSON. */
    void serve(byte[] first) {
        JsonMapper json = JsonMapper.shared();
        try {
            for (byte[] frame = first; frame != null; frame = socket.receiveBytes(LARGEST_REQUEST)) {
                socket.send(json.writeValueAsString(answer(json.readValue(frame, Object.class))));
            }
        } catch (JacksonException noJson) {
            // It has lost its place in the stream, or speaks another protocol: no answer would reach it.
        } finally {
            tools.leave(number);
        }
    }

    private Map<String, ?> answer(@Nullable Object message) {
        Map<?, ?> request = message instanceof Map<?, ?> members ? members : Map.of();
        return switch (Objects.toString(request.get("type"), request.containsKey("method") ? "tool_request" : "")) {
            case "ping" -> Map.of("type", "pong", "timestamp", System.currentTimeMillis());
            case "get_status" -> Map.of("type", "status_response", "native_host_version", tools.version());
            case "tool_request" -> {
                HostTools.Outcome outcome = run(request);
                yield Map.of(
                        "type",
                        "tool_response",
                        outcome.error() ? "error" : "result",
                        Map.of("content", outcome.content()));
            }
            default ->
                Map.of("type", "error", "error", "Send an object whose type is tool_request, ping or get_status.");
        };
    }

    private HostTools.Outcome run(Map<?, ?> request) {
        if (!"execute_tool".equals(request.get("method"))) {
            return new HostTools.Outcome(true, "The only method is execute_tool.");
        }
        if (!(request.get("params") instanceof Map<?, ?> params
                && params.get("tool") instanceof String tool
                && Objects.requireNonNullElse(params.get("args"), Map.of()) instanceof Map<?, ?> given)) {
            return new HostTools.Outcome(true, "Send params as an object with tool, a name, and args, an object.");
        }
        Map<String, Object> arguments = new LinkedHashMap<>();
        given.forEach((name, value) -> arguments.put(String.valueOf(name), value));
        return tools.call(number, tool, arguments);
    }
}

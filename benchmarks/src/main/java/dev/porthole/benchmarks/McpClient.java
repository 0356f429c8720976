package dev.porthole.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** An MCP server's process, spoken to over stdio with nothing in between that would add to its times. */
final class McpClient implements AutoCloseable {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final int EXIT_SECONDS = 30;

    private final Process process;
    private final Writer requests;
    private final BufferedReader replies;
    private int lastId;

    McpClient(ProcessBuilder server) throws IOException {
        process = server.start();
        requests = process.outputWriter(UTF_8);
        replies = process.inputReader(UTF_8);
    }

    void initialize() throws IOException {
        ask(
                "initialize",
                Map.of(
                        "protocolVersion", "2025-06-18",
                        "capabilities", Map.of(),
                        "clientInfo", Map.of("name", "benchmark", "version", "1")));
        send(Map.of("jsonrpc", "2.0", "method", "notifications/initialized"));
    }

    /** Gives the text of the tool's reply. */
    String call(String tool, Map<String, ?> arguments) throws IOException {
        return ask("tools/call", Map.of("name", tool, "arguments", arguments))
                .path("content")
                .path(0)
                .path("text")
                .asString("");
    }

    JsonNode ask(String method, Map<String, ?> params) throws IOException {
        send(Map.of("jsonrpc", "2.0", "id", ++lastId, "method", method, "params", params));
        for (String line = replies.readLine(); line != null; line = replies.readLine()) {
            JsonNode reply = JSON.readTree(line);
            if (reply.has("error") || reply.path("result").path("isError").asBoolean(false)) {
                throw new IOException(method + " failed: " + line);
            }
            if (reply.has("result") && reply.path("id").asInt(0) == lastId) {
                return reply.path("result");
            }
        }
        throw new IOException("The server ended before it answered " + method);
    }

    private void send(Map<String, ?> message) throws IOException {
        requests.write(JSON.writeValueAsString(message) + "\n");
        requests.flush();
    }

    @Override
    public void close() throws IOException {
        requests.close();
        process.onExit()
                .completeOnTimeout(process, EXIT_SECONDS, TimeUnit.SECONDS)
                .join()
                .destroy();
    }
}

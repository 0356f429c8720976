package dev.porthole.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.condition.OS;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code porthole mcp} as a child process, spoken to over its real stdio. */
public final class McpProcess implements AutoCloseable {
    private static final JsonMapper JSON = JsonMapper.shared();

    final Process process;

    /** Every line of stdout. */
    final List<String> heard = new ArrayList<>();

    private final Writer in;
    private final BufferedReader out;
    private int lastId;

    McpProcess(Path directory, String... flags) throws IOException {
        List<String> command = porthole("mcp");
        command.addAll(List.of(flags));
        // A shell makes a background job ignore SIGINT, and its children inherit that.
        if (OS.LINUX.isCurrentOs()) {
            command.addAll(0, List.of("env", "--default-signal=INT"));
        }
        process = new ProcessBuilder(command)
                .directory(directory.toFile())
                .redirectError(directory.resolve("mcp.log").toFile())
                .start();
        in = process.outputWriter(UTF_8);
        out = process.inputReader(UTF_8);
        ask(
                "initialize",
                Map.of(
                        "protocolVersion",
                        "2025-06-18",
                        "capabilities",
                        Map.of(),
                        "clientInfo",
                        Map.of("name", "test", "version", "1")));
        notice("initialized", Map.of());
    }

    public static List<String> porthole(String... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                "dev.porthole.cli.Main"));
        command.addAll(List.of(arguments));
        return command;
    }

    /** The text of a call that must succeed. */
    String call(String tool, Map<String, ?> arguments) throws IOException {
        JsonNode reply = ask("tools/call", Map.of("name", "browser_" + tool, "arguments", arguments));
        assertThat(reply.at("/result/isError").asBoolean(true))
                .as(reply.toString())
                .isFalse();
        return reply.at("/result/content/0/text").asString();
    }

    JsonNode ask(String method, Map<String, ?> params) throws IOException {
        int id = send(method, params);
        String line = out.readLine();
        assertThat(line).as("a reply to " + method).isNotNull();
        heard.add(line);
        JsonNode reply = JSON.readTree(line);
        assertThat(reply.path("id").asInt()).as(line).isEqualTo(id);
        return reply;
    }

    int send(String method, Map<String, ?> params) throws IOException {
        write(Map.of("jsonrpc", "2.0", "id", ++lastId, "method", method, "params", params));
        return lastId;
    }

    void notice(String name, Map<String, ?> params) throws IOException {
        write(Map.of("jsonrpc", "2.0", "method", "notifications/" + name, "params", params));
    }

    private void write(Map<String, ?> message) throws IOException {
        in.write(JSON.writeValueAsString(message) + "\n");
        in.flush();
    }

    /** Ends the input, and gives what else was on stdout. */
    List<String> leave() throws IOException {
        in.close();
        return out.lines().toList();
    }

    @Override
    public void close() {
        process.destroy();
    }
}

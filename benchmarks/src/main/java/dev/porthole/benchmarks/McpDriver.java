package dev.porthole.benchmarks;

import dev.porthole.benchmarks.CommandRow.ToolCall;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Porthole's MCP server or Playwright's, used as an agent does: by the refs of a snapshot. */
final class McpDriver implements CommandDriver {
    private final McpClient client;
    private final boolean isPeer;
    private String snapshot = "";

    McpDriver(ProcessBuilder server, boolean isPeer) throws IOException {
        this.isPeer = isPeer;
        client = new McpClient(server);
        client.initialize();
    }

    @Override
    public void open(String url) {
        call("browser_navigate", Map.of("url", url));
        snapshot = call("browser_snapshot", Map.of());
    }

    @Override
    public Optional<Supplier<@Nullable Object>> prepare(CommandRow row, int run) {
        return callFor(row).map(call -> {
            Map<String, Object> arguments = new HashMap<>(call.arguments());
            arguments.replaceAll((name, value) -> inRun(value, run));
            return () -> call(call.tool(), arguments);
        });
    }

    private Optional<ToolCall> callFor(CommandRow row) {
        if (isPeer) {
            return Optional.ofNullable(row.playwrightMcp);
        }
        return Optional.ofNullable(row.mcp)
                .or(() -> Optional.ofNullable(row.sentence)
                        .map(sentence -> new ToolCall("browser_steps", Map.of("steps", sentence))));
    }

    private Object inRun(Object value, int run) {
        if (value instanceof List<?> values) {
            return values.stream().map(each -> inRun(each, run)).toList();
        }
        if (!(value instanceof String template)) {
            return value;
        }
        String text = CommandRow.inRun(template, run);
        if (!text.startsWith("@")) {
            return text.matches("\\d+") ? Integer.valueOf(text) : text;
        }
        Matcher ref =
                Pattern.compile('"' + text.substring(1) + "\".*?\\[ref=(\\w+)]").matcher(snapshot);
        if (!ref.find()) {
            throw new IllegalStateException("The snapshot has no ref for " + text);
        }
        return ref.group(1);
    }

    @Override
    public Optional<String> textOf(CommandRow row, @Nullable Object reply) {
        boolean isCheck =
                !isPeer && row.mcp == null && String.valueOf(row.sentence).contains(" should ");
        return isCheck ? Optional.empty() : Optional.of(String.valueOf(reply));
    }

    @Override
    public String evaluate(String function) {
        return call("browser_evaluate", Map.of("function", function));
    }

    private String call(String tool, Map<String, ?> arguments) {
        try {
            return client.call(tool, arguments);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        try {
            client.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

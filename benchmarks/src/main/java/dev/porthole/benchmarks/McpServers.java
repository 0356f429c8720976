package dev.porthole.benchmarks;

import static dev.porthole.benchmarks.Contender.DEVTOOLS;
import static dev.porthole.benchmarks.Contender.EXTENSION;
import static dev.porthole.benchmarks.Contender.PLAYWRIGHT_MCP;
import static dev.porthole.benchmarks.Contender.PLAYWRIGHT_MCP_UNSETTLED;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times the MCP servers as a client sees them. */
record McpServers(Bench bench) {
    private static final int CLICKS_A_TURN = 5;
    private static final Pattern BUTTON = Pattern.compile("button \"Count\".*\\[ref=(\\w+)]");

    void compare() throws IOException {
        // The clicks come first, so that each server's caches on disk are filled when its start is timed.
        clicks(bench.among(PLAYWRIGHT_MCP, PLAYWRIGHT_MCP_UNSETTLED, DEVTOOLS, EXTENSION));
        starts(bench.among(PLAYWRIGHT_MCP, DEVTOOLS, EXTENSION));
    }

    private void starts(List<Contender> contenders) throws IOException {
        var initialized = new Table("MCP start to `initialize`, ms");
        var listed = new Table("MCP start to `tools/list`, ms");
        for (int turn = 0; turn < bench.turns(); turn++) {
            for (Contender contender : contenders) {
                long start = System.nanoTime();
                try (var client = new McpClient(server(contender))) {
                    client.initialize();
                    initialized.add(contender.title, (System.nanoTime() - start) / 1e6);
                    client.ask("tools/list", Map.of());
                    listed.add(contender.title, (System.nanoTime() - start) / 1e6);
                }
            }
        }
        initialized.print();
        listed.print();
    }

    private void clicks(List<Contender> contenders) throws IOException {
        var table = new Table("MCP click with its reply, ms");
        Map<Contender, McpClient> clients = new LinkedHashMap<>();
        try {
            for (Contender contender : contenders) {
                var client = new McpClient(server(contender));
                clients.put(contender, client);
                client.initialize();
                client.call("browser_navigate", Map.of("url", bench.site().url("/counter.html")));
            }
            // Turn 0 warms up.
            for (int turn = 0; turn <= bench.turns(); turn++) {
                for (var each : clients.entrySet()) {
                    for (double millis : clickOneTurn(each.getValue(), turn)) {
                        if (turn > 0) {
                            table.add(each.getKey().title, millis);
                        }
                    }
                }
            }
        } finally {
            for (McpClient client : clients.values()) {
                client.close();
            }
        }
        table.print();
    }

    private static List<Double> clickOneTurn(McpClient client, int turn) throws IOException {
        String snapshot = client.call("browser_snapshot", Map.of());
        Matcher button = BUTTON.matcher(snapshot);
        if (!button.find()) {
            throw new IllegalStateException("The snapshot has no button to click: " + snapshot);
        }
        List<Double> times = new ArrayList<>();
        for (int i = 0; i < CLICKS_A_TURN; i++) {
            long start = System.nanoTime();
            client.call("browser_click", Map.of("target", button.group(1)));
            times.add((System.nanoTime() - start) / 1e6);
        }
        String after = client.call("browser_snapshot", Map.of());
        if (!Pattern.compile(": \"?" + (turn + 1) * CLICKS_A_TURN + "\\b")
                .matcher(after)
                .find()) {
            throw new IllegalStateException("The page did not count every click: " + after);
        }
        return times;
    }

    ProcessBuilder server(Contender contender, String... arguments) {
        List<String> command = new ArrayList<>();
        if (contender != PLAYWRIGHT_MCP && contender != PLAYWRIGHT_MCP_UNSETTLED) {
            command.addAll(bench.porthole(contender, "mcp"));
        } else {
            command.addAll(List.of("node", "node_modules/@playwright/mcp/cli.js", "--headless", "--isolated"));
            command.addAll(List.of("--executable-path", bench.browser().toString()));
            if (System.getProperty("user.name").equals("root")) {
                command.add("--no-sandbox");
            }
            if (contender == PLAYWRIGHT_MCP_UNSETTLED) {
                command.addAll(List.of("--timeout-settle", "0"));
            }
        }
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command)
                .directory(bench.peers().toFile())
                .redirectError(bench.peers().resolve(contender + ".log").toFile());
    }
}

package dev.porthole.cli.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.shared.StaticSite;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code porthole serve}, as a process, with the real Lighthouse. */
@Tag("ci")
class ServeTest {
    private static final String SERVING = "Serving the connector at ";

    @TempDir
    Path directory;

    @Test
    void auditsThePageThatItOpenedTracesThatAndLeavesNoProcessBehind() throws IOException, InterruptedException {
        Files.writeString(directory.resolve("index.html"), "<!doctype html><html lang=en><title>Plain</title><p>Hello");
        try (StaticSite site = StaticSite.serve(directory)) {
            Process serve = new ProcessBuilder(McpProcess.porthole(
                            "serve",
                            site.url(),
                            "--http=0",
                            "--connector-port=0",
                            "--trace=on",
                            "--lighthouse-device=mobile"))
                    .directory(directory.toFile())
                    .redirectErrorStream(true)
                    .start();
            List<ProcessHandle> started;
            try {
                JsonNode audit = post(connectorOf(serve).resolve("/seo-audit"));

                assertThat(audit.path("metadata").propertyNames())
                        .as(audit.toString())
                        .containsExactly("url", "timestamp", "device", "lighthouseVersion");
                assertThat(audit.at("/metadata/url").asString()).startsWith(site.url());
                assertThat(audit.at("/metadata/device").asString()).isEqualTo("mobile");
                assertThat(audit.at("/report/score").asInt()).isBetween(1, 99);
                assertThat(audit.at("/report/findings").findValuesAsString("id"))
                        .contains("meta-description");
            } finally {
                started = serve.descendants().toList();
                serve.toHandle().destroy();
            }

            assertThat(serve.onExit()).succeedsWithin(Duration.ofMinutes(1));
            assertThat(serve.inputReader(UTF_8).lines()).contains("Lighthouse, SEO: Running the audits");
            assertThat(started)
                    .allSatisfy(process -> assertThat(process.onExit()).succeedsWithin(Duration.ofMinutes(1)));
            assertThat(directory.resolve("porthole-report/traces")).isDirectoryRecursivelyContaining("glob:**.html");
        }
    }

    private static URI connectorOf(Process serve) throws IOException {
        var printed = new StringBuilder();
        for (String line; (line = serve.inputReader(UTF_8).readLine()) != null; ) {
            if (line.startsWith(SERVING)) {
                return URI.create(line.substring(SERVING.length()));
            }
            printed.append(line).append('\n');
        }
        throw new AssertionError("It ended without serving:\n" + printed);
    }

    private static JsonNode post(URI route) throws IOException, InterruptedException {
        var request = HttpRequest.newBuilder(route)
                .POST(HttpRequest.BodyPublishers.noBody())
                .timeout(Duration.ofMinutes(10));
        return JsonMapper.shared()
                .readTree(HttpClient.newHttpClient()
                        .send(request.build(), HttpResponse.BodyHandlers.ofString())
                        .body());
    }
}

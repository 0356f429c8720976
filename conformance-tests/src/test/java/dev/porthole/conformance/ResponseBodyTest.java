package dev.porthole.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import dev.porthole.port.extraction.ReadResponseBody;
import dev.porthole.shared.StaticSite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("ci")
class ResponseBodyTest {
    @ParameterizedTest
    @ValueSource(strings = {"devtools", "extension", "playwright"})
    void theStartOfAScriptsAnswerCanBeReadAfterwards(String backend, @TempDir Path files) throws IOException {
        Files.writeString(files.resolve("index.html"), "<title>Asking</title>");
        Files.writeString(files.resolve("long.json"), "\"Grüße" + "!".repeat(20_000) + "\"");
        try (StaticSite site = StaticSite.serve(files);
                Porthole porthole = Porthole.start(Settings.load().with(Settings.BACKEND, backend));
                Browser browser = porthole.newBrowser()) {
            Page page = browser.page();
            page.open(site.url());
            page.evaluate("fetch('long.json').then((response) => response.json())");
            Deadline waitUntil = Deadline.after(Duration.ofSeconds(30));
            Event.Request request = browser.events()
                    .await(0, Event.Request.class, asked -> asked.url().endsWith(".json"), waitUntil)
                    .orElseThrow();

            assertThat(browser.execute(new ReadResponseBody(request)))
                    .startsWith("\"Grüße!!")
                    .hasSize(Event.LONGEST_TEXT);
        }
    }
}

package dev.porthole.audit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.audit.internal.lighthouse.AuditBrowser;
import dev.porthole.audit.internal.lighthouse.AuditRequest;
import dev.porthole.bdd.shared.FeatureRunner;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With the real Lighthouse, which npm installs on first use. */
@Tag("ci")
class LighthouseTest {
    private final List<String> asked = new CopyOnWriteArrayList<>();
    private HttpServer server;

    @BeforeEach
    void serve() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    @Test
    void theStepReferencesExamplesPass(@TempDir Path out) {
        Settings settings = Settings.load()
                .with(Settings.SERVE, Path.of("../bdd/src/test/resources/shop"))
                .with(Settings.TAGS, "@lighthouse")
                .with(Settings.OUT, out);
        var output = new ByteArrayOutputStream();
        try (var runner = new FeatureRunner(settings, Set.of(), new PrintStream(output, true, UTF_8))) {
            boolean passed = runner.run(List.of("../bdd/src/main/resources/dev/porthole/bdd/steps/audit.feature"));

            assertThat(passed).as(output.toString(UTF_8)).isTrue();
            assertThat(output.toString(UTF_8)).containsPattern("The performance score is \\d+");
        }
    }

    @Test
    void aSignedInPageIsAuditedAsItsVisitorSeesItAndALowScoreSaysWhy() {
        try (Porthole porthole = Porthole.start();
                Browser browser = porthole.newBrowser()) {
            Page page = browser.page();
            page.open(url("/sign-in"));
            browser.setCookie("user", "ada");
            page.localStorage().set("theme", "dark");
            page.open(url("/account"));

            assertThatThrownBy(() -> Lighthouse.of(page).check(Category.ACCESSIBILITY, 100))
                    .hasMessageContaining("and should be at least 100 (Lighthouse 13.")
                    .hasMessageContaining("critical, image-alt: ");
            assertThat(asked).filteredOn("/theme?dark"::equals).hasSizeGreaterThanOrEqualTo(2);
        }
    }

    @Test
    void aRedirectToAForbiddenOriginIsNeverFollowed() {
        Settings limited = Settings.load().with(Settings.ALLOW_ORIGIN, List.of("127.0.0.1"));

        assertThatThrownBy(() -> Lighthouse.of(url("/away"), limited).assess(Category.SEO))
                .hasMessageContaining("/landed is not among the allowed origins");
        assertThat(asked).contains("/away").doesNotContain("/landed");
    }

    @Test
    void oneBrowserServesAuditsThatFollowEachOtherAndThenCloses() {
        var browser = new AuditBrowser(Duration.ofSeconds(3));
        List<String> stages = new ArrayList<>();
        Set<ProcessHandle> before =
                new HashSet<>(ProcessHandle.current().children().toList());

        for (int round = 0; round < 2; round++) {
            browser.audit(AuditRequest.first(url("/sign-in")), Category.SEO, Settings.load(), stages::add);
        }

        List<ProcessHandle> started = ProcessHandle.current()
                .children()
                .filter(child -> !before.contains(child))
                .toList();
        assertThat(stages).containsOnlyOnce("Starting the audit browser").contains("Running the audits");
        assertThat(started).hasSize(1);
        ProcessHandle chromium = started.get(0).children().findFirst().orElseThrow();
        assertThat(started.get(0).onExit()).succeedsWithin(Duration.ofSeconds(60));
        assertThat(chromium.onExit()).succeedsWithin(Duration.ofSeconds(60));
    }

    private String url(String path) {
        return "http://127.0.0.1:" + server.getAddress().getPort() + path;
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().toString();
        asked.add(path);
        boolean signedIn = "user=ada".equals(exchange.getRequestHeaders().getFirst("Cookie"));
        try (exchange;
                InputStream page = LighthouseTest.class.getResourceAsStream("account.html")) {
            if (path.equals("/away") || (path.equals("/account") && !signedIn)) {
                String elsewhere = url("/landed").replace("127.0.0.1", "localhost");
                exchange.getResponseHeaders().set("Location", path.equals("/away") ? elsewhere : "/sign-in");
                exchange.sendResponseHeaders(302, -1);
            } else {
                exchange.getResponseHeaders().set("Content-Type", "text/html");
                exchange.sendResponseHeaders(200, 0);
                page.transferTo(exchange.getResponseBody());
            }
        }
    }
}

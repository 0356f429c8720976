package dev.porthole.playwright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.network.Reply;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Requests that depend on the browser's flags, or that Playwright's own driver would handle differently. */
@Tag("browser")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ChromiumRequestsTest {
    private HttpServer server;
    private Porthole porthole;
    private Page page;

    @BeforeAll
    void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
        server.createContext("/", ChromiumRequestsTest::answer);
        server.createContext("/silent", exchange -> {});
        server.start();
        porthole = Porthole.start(Settings.load().with(Settings.BACKEND, "playwright"));
    }

    @BeforeEach
    void open() {
        page = porthole.newBrowser().page();
        page.open(url("127.0.0.1", "/home"));
    }

    @AfterAll
    void stop() {
        porthole.close();
        server.stop(0);
    }

    @Test
    void aPreflightedRequestFollowsItsRedirectWhileThereAreStubs() {
        page.browser().stub("**/other", Reply.text("text/plain", "stubbed"));

        assertThat(put(url("localhost", "/moved"))).isEqualTo("PUT /target");
    }

    @Test
    void aStubAnswersTheTargetOfARedirect() {
        page.browser().stub("**/target", Reply.text("text/plain", "stubbed"));

        assertThat(put("/moved")).isEqualTo("stubbed");
    }

    @Test
    void theOldPageCanBeReadAfterAServerHasNotAnswered() {
        Page hasty = page.withTimeout(Duration.ofMillis(300));
        assertThrows(PortholeException.class, () -> hasty.open(url("127.0.0.1", "/silent")));

        assertThat(page.text()).contains("GET /home");
    }

    private Object put(String url) {
        return page.evaluate("fetch('" + url + "', { method: 'PUT' }).then((response) => response.text())");
    }

    private String url(String host, String path) {
        return "http://" + host + ":" + server.getAddress().getPort() + path;
    }

    private static void answer(HttpExchange exchange) throws IOException {
        String request = exchange.getRequestMethod() + " " + exchange.getRequestURI();
        exchange.getResponseHeaders().add("Access-Control-Allow-Origin", "*");
        exchange.getResponseHeaders().add("Access-Control-Allow-Methods", "PUT");
        exchange.getResponseHeaders().add("Content-Type", "text/html");
        exchange.getResponseHeaders().add("Location", "/target");
        exchange.sendResponseHeaders(request.equals("PUT /moved") ? 307 : 200, 0);
        try (var body = exchange.getResponseBody()) {
            body.write(request.getBytes(StandardCharsets.UTF_8));
        }
    }
}

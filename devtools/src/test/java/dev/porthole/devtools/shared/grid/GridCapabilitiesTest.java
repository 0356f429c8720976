package dev.porthole.devtools.shared.grid;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.engine.shared.Json;
import dev.porthole.port.Backend;
import dev.porthole.port.BackendProvider;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Against a hub that refuses every session, and repeats the request as Selenium's does. */
class GridCapabilitiesTest {
    private static final BackendProvider GRID = new BackendProvider() {
        @Override
        public String name() {
            return "grid";
        }

        @Override
        public Backend start(Settings settings) {
            return GridBackend.start(settings);
        }
    };

    private final List<String> requests = new CopyOnWriteArrayList<>();
    private HttpServer hub;
    private Settings settings;

    @BeforeEach
    void startHub() throws IOException {
        hub = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        hub.createContext("/", exchange -> {
            try (exchange) {
                String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
                var reply = Json.object();
                reply.putObject("value")
                        .put("message", "No node has " + body.replaceAll(".*(\"cloud:options.*)", "$1"));
                requests.add(body);
                exchange.sendResponseHeaders(body.isEmpty() ? 200 : 500, 0);
                exchange.getResponseBody().write(reply.toString().getBytes(UTF_8));
            }
        });
        hub.start();
        settings = Settings.defaults()
                .with(Settings.GRID, "http://127.0.0.1:" + hub.getAddress().getPort());
    }

    @AfterEach
    void stopHub() {
        hub.stop(0);
    }

    @Test
    void theUsersCapabilitiesJoinOursAndTheirKeyIsMasked() {
        Settings own = settings.with(Settings.IGNORE_HTTPS_ERRORS, true)
                .with(Settings.PROXY, "http://ada:sesame@proxy.test:3128")
                .with(Settings.BROWSER_ARGS, List.of("--disable-features=Mine"))
                .with(Settings.GRID_CAPABILITIES, """
                        {"goog:chromeOptions": {"args": ["--lang=de"]}, "se:downloadsEnabled": null,
                         "cloud:options": {"devTools": true, "accessKey": "k3y-0f-the-cloud"}}""");

        try (Porthole porthole = Porthole.start(own, GRID)) {
            assertThatThrownBy(porthole::newBrowser)
                    .hasMessageContainingAll("accessKey", "********")
                    .hasMessageNotContaining("k3y-0f-the-cloud")
                    .hasNoCause();
        }

        JsonNode wanted = Json.MAPPER.readTree(requests.get(1)).at("/capabilities/alwaysMatch");
        assertThat(wanted.at("/cloud:options/devTools").asBoolean()).isTrue();
        assertThat(wanted.has("se:downloadsEnabled")).isFalse();
        assertThat(wanted.at("/goog:chromeOptions/args").valueStream().map(JsonNode::asString))
                .contains(
                        "--headless",
                        "--lang=de",
                        "--ignore-certificate-errors",
                        "--proxy-server=http://proxy.test:3128")
                .anyMatch(argument -> argument.matches("--disable-features=.*BackForwardCache.*,Mine"));
        assertThat(requests.get(1)).doesNotContain("sesame");
    }

    @Test
    void badJsonIsPlacedAndNotRepeated() {
        Settings bad = settings.with(Settings.GRID_CAPABILITIES, "{\"accessKey\": sesame}");

        assertThatThrownBy(() -> Porthole.start(bad, GRID))
                .hasMessageContaining("grid-capabilities is not valid JSON near character")
                .hasMessageNotContaining("sesame");
    }
}

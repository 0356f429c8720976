package dev.porthole.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.porthole.Browser;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.port.storage.Cookie;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("browser")
class ApiTest {
    private static final List<String> HEARD = new CopyOnWriteArrayList<>();

    private static HttpServer server;
    private static String base;
    private static String otherOrigin;
    private static Porthole porthole;
    private Browser browser;
    private Api api;

    @BeforeAll
    static void start() throws IOException {
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.createContext("/", ApiTest::answer);
        server.start();
        base = "http://127.0.0.1:" + server.getAddress().getPort();
        otherOrigin = base.replace("127.0.0.1", "localhost");
        porthole = Porthole.start(Settings.defaults().with(Settings.BASE_URL, base));
    }

    @AfterAll
    static void stop() {
        porthole.close();
        server.stop(0);
    }

    @BeforeEach
    void open() {
        HEARD.clear();
        browser = porthole.newBrowser();
        api = Api.of(browser);
    }

    @AfterEach
    void close() {
        browser.close();
    }

    private static void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            String query = exchange.getRequestURI().getQuery();
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            HEARD.add(exchange.getRequestMethod() + " " + exchange.getRequestURI());
            int status = 200;
            String text = body;
            if (path.endsWith("/set")) {
                exchange.getResponseHeaders().add("Set-Cookie", query);
                exchange.getResponseHeaders().add("Location", "/header?Cookie");
                status = 302;
            } else if (path.equals("/go")) {
                exchange.getResponseHeaders().add("Location", query);
                status = 307;
            } else if (path.equals("/header")) {
                text = String.valueOf(exchange.getRequestHeaders().getFirst(query));
            } else if (path.equals("/status")) {
                status = Integer.parseInt(query);
            } else if (path.equals("/endless")) {
                exchange.sendResponseHeaders(200, 0);
                while (true) {
                    exchange.getResponseBody().write(new byte[1 << 20]);
                }
            }
            exchange.getResponseHeaders().add("Content-Type", "text/plain; charset=utf-8");
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(text.getBytes(UTF_8));
        }
    }

    @Test
    void cookiesGoBothWaysAndAlongARedirect() {
        browser.setCookie("theme", "dark");

        assertThat(api.send("POST", "/set?id=\"a,b\"; Max-Age=60; HttpOnly; SameSite=Strict")
                        .body())
                .contains("theme=dark", "id=\"a,b\"");
        assertThat(HEARD).last().isEqualTo("GET /header?Cookie");
        browser.page().open("/header?Cookie");
        assertThat(browser.page().text()).contains("id=\"a,b\"");
        assertThat(browser.page().evaluate("document.cookie")).isEqualTo("theme=dark");

        assertThat(api.send("GET", "/set?id=; Expires=Thu, 01 Jan 1970 00:00:00 GMT")
                        .body())
                .isEqualTo("theme=dark");
        assertThat(api.send("GET", "/deep/set?below=1").body()).isEqualTo("theme=dark");
        assertThat(api.send("GET", "/set?foreign=1; Domain=example.org").body()).isEqualTo("theme=dark");
        assertThat(browser.cookies()).extracting(Cookie::name).containsExactlyInAnyOrder("theme", "below");
        assertThat(Api.of(browser.user("Grace")).send("GET", "/header?Cookie").body())
                .isEqualTo("null");
    }

    @Test
    void credentialsStayWithTheirOrigin() {
        browser.authenticate("ada", "open sesame");
        Api keyed = api.withHeader("X-Api-Key", "k-1234567");

        assertThat(keyed.send("GET", "/go?/header?Authorization").body()).isEqualTo("Basic YWRhOm9wZW4gc2VzYW1l");
        assertThat(keyed.send("GET", "/go?/header?X-Api-Key").body()).isEqualTo("k-1234567");
        assertThat(keyed.send("GET", "/go?" + otherOrigin + "/header?Authorization")
                        .body())
                .isEqualTo("null");
        assertThat(keyed.send("GET", "/go?" + otherOrigin + "/header?X-Api-Key").body())
                .isEqualTo("null");
    }

    @Test
    void thePolicyHoldsAtEachHop() {
        try (Browser limited = porthole.newBrowser(porthole.settings().with(Settings.ALLOW_ORIGIN, List.of(base)))) {
            assertThatThrownBy(() -> Api.of(limited).send("GET", "/go?" + otherOrigin + "/secret"))
                    .hasMessageContaining("not among the allowed origins");
        }
        assertThat(HEARD).hasSize(1);
    }

    @Test
    void aFailureShowsRequestAndResponseWithoutSecrets() {
        assertThatThrownBy(() -> api.sendJson("POST", "/status?422", Map.of("name", "Zoë", "password", "heron-4471")))
                .hasMessageContaining("Request: POST " + base + "/status?422")
                .hasMessageContainingAll("Response: 422", "Zoë", "I try to")
                .hasMessageNotContaining("heron");
        assertThat(api.allowingErrors().send("GET", "/status?404").status()).isEqualTo(404);
    }

    @Test
    void aPathThatMatchesNothingSaysWhatIsThere() {
        ApiResponse order =
                api.send("POST", "/", "{\"items\": [{\"name\": \"Pot\", \"price\": 1.50}, {\"name\": \"Cup\"}]}");

        order.expectValue("items[0].price", "1.5").expectNotToContain("{\"items\": []}");
        assertThatThrownBy(() -> order.value("items[0].nam"))
                .hasMessageContaining("items[0] has the members name, price");
        assertThatThrownBy(() -> order.value("items[5].name")).hasMessageContaining("items is a list of 2");
        assertThatThrownBy(() -> order.value("items[*].name")).hasMessageContaining("matches 2 values");
        assertThatThrownBy(() -> order.expectValue("items[0].name", "Cup")).hasMessageContaining("but it is \"Pot\"");
        assertThatThrownBy(() -> api.send("GET", "/header?Accept").value("id"))
                .hasMessageContaining("The response is not JSON");
    }

    @Test
    void badInputIsRefusedUnsent() {
        assertThatThrownBy(() -> api.send("POST", "/", "{name: 1}"))
                .hasMessageContaining("The body is not JSON at line 1");
        assertThatThrownBy(() -> api.send("PSOT", "/")).hasMessageContaining("Did you mean POST?");
        assertThatThrownBy(() -> api.send("GET", "file:///etc/hosts")).hasMessageContaining("is no web address");
        assertThatThrownBy(() -> api.withHeader("X-Note", "a\r\nX-Admin: 1"))
                .hasMessageContaining("cannot be sent as a header");
        assertThatThrownBy(() -> api.sendJson("POST", "/", "x".repeat(11 << 20)))
                .hasMessageContaining("larger than 10 MiB");
        assertThat(HEARD).isEmpty();
    }

    @Test
    void aServerThatMisbehavesIsNamed() throws IOException {
        int closed;
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            closed = socket.getLocalPort();
            assertThatThrownBy(() -> Porthole.within(
                            Duration.ofMillis(200), () -> api.send("GET", "http://127.0.0.1:" + closed)))
                    .hasMessageContaining("no whole answer within 200 ms");
        }
        assertThatThrownBy(() -> api.send("GET", "http://127.0.0.1:" + closed))
                .hasMessageContaining("Nothing listens at 127.0.0.1:" + closed);
        assertThatThrownBy(() -> api.send("GET", "/endless")).hasMessageContaining("larger than 10 MiB");
    }

    @Test
    void textIsFoundHoweverJsonEscapesIt() {
        ApiResponse response = api.send("POST", "/", "{\"name\": \"Zo\\u00eb\", \"home\": \"\\/zoe\\/\"}");

        response.expectToContain("Zoë").expectToContain("/zoe/").expectNotToContain("Zoe");
        assertThatThrownBy(() -> response.expectNotToContain("Zoë")).hasMessageContaining("but does");
    }
}

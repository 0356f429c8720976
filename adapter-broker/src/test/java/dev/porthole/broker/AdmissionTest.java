package dev.porthole.broker;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.broker.tabs.shared.TabBroker;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.WebSocketHandshakeException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Who may connect, and what plain HTTP gets. */
@Timeout(60)
class AdmissionTest {
    private static final String TOKEN = "a long token+/é&=x";

    @Test
    void pagesAreAdmittedFromLoopbackAndAllowedOriginsOnly() throws InterruptedException {
        try (Broker broker =
                TabBroker.start(Settings.defaults().with(Settings.ALLOW_ORIGIN, List.of("https://shop.example")), 0)) {
            for (String origin : List.of("http://localhost:8080", "http://127.0.0.1", "https://shop.example")) {
                try (var page = new RawClient(broker.address(), "Origin", origin)) {
                    assertThat(page.register("page")).isNotEmpty();
                }
            }
            for (String origin :
                    List.of("https://other.example", "http://shop.example", "http://localhost.example", "null")) {
                assertThat(refusalOf(broker.address(), "Origin", origin))
                        .as(origin)
                        .isEqualTo(403);
            }
        }
    }

    @Test
    void byDefaultItIsOnLoopbackAndAnswersToNoOtherNameOrOrigin() throws IOException {
        try (Broker broker = TabBroker.start(Settings.defaults(), 0)) {
            assertThat(broker.address().getHost()).isEqualTo("127.0.0.1");
            assertThat(refusalOf(broker.address(), "Origin", "https://shop.example"))
                    .isEqualTo(403);
            assertThat(statusLine(broker, "GET /porthole-tab.js", "shop.example"))
                    .contains("403");
            assertThat(statusLine(broker, "GET /porthole-tab.js", "localhost")).contains("200");
            assertThat(statusLine(broker, "GET /other.js", "localhost")).contains("404");
            assertThat(statusLine(broker, "DELETE /porthole-tab.js", "localhost"))
                    .contains("405");
        }
    }

    @Test
    void aTokenIsTakenFromTheAddressOrAHeader() throws InterruptedException {
        try (Broker broker = Broker.onPort(0).token(TOKEN).start()) {
            BrokerClient.Builder client = BrokerClient.to(broker.address());
            assertThatThrownBy(() -> client.connect("a")).hasMessageContaining("token");
            assertThatThrownBy(() -> client.token("guess").connect("a"))
                    .hasMessageContaining("token")
                    .hasMessageNotContaining("guess");
            try (BrokerClient known = client.token(TOKEN).connect("a")) {
                assertThat(known.list("a").join()).containsExactly(known.id());
            }
        }
        try (Broker broker = Broker.onPort(0).token("plain").start();
                var bearer = new RawClient(broker.address(), "Authorization", "Bearer plain")) {
            assertThat(bearer.register("a")).isNotEmpty();
        }
    }

    @Test
    void anyOtherAddressIsRefusedWithoutALongToken() throws IOException {
        Settings open = Settings.defaults().with(Settings.HOST, "0.0.0.0");
        assertThatThrownBy(() -> TabBroker.start(open, 0)).hasMessageContaining("PORTHOLE_TOKEN");
        assertThatThrownBy(
                        Broker.onPort(0).host(InetAddress.getByName("0.0.0.0")).token("short")::start)
                .hasMessageContaining("at least 16");
    }

    @Test
    void aTakenPortAndAnAbsentBrokerAreNamed() {
        Settings settings;
        try (Broker broker = Broker.onPort(0).start()) {
            int port = broker.address().getPort();
            assertThatThrownBy(() -> TabBroker.start(Settings.defaults(), port))
                    .hasMessageContainingAll("port " + port, "\"port=0\"");
            settings = Settings.defaults()
                    .with(Settings.BACKEND, "broker")
                    .with(Settings.BROKER, broker.address().toString())
                    .with(Settings.LOAD_TIMEOUT, Duration.ofMillis(50));
            assertThatThrownBy(() -> Porthole.start(settings))
                    .hasMessageContainingAll("No page has joined", "http://127.0.0.1:" + port);
        }
        assertThatThrownBy(() -> Porthole.start(settings))
                .hasMessageContainingAll("No broker answers", "porthole broker");
        assertThatThrownBy(() -> Porthole.start(settings.with(Settings.BROKER, "ftp://a b?token=secret")))
                .hasMessageContaining("ws://127.0.0.1:3004")
                .hasMessageNotContaining("secret");
    }

    @Test
    void aTokenInTheBrokersAddressIsRefusedSinceNothingWouldMaskIt() {
        try (Broker broker = Broker.onPort(0).token("sesame").start()) {
            Settings settings = Settings.defaults()
                    .with(Settings.BACKEND, "broker")
                    .with(Settings.BROKER, broker.address() + "/?token=sesame")
                    .with(Settings.LOAD_TIMEOUT, Duration.ofMillis(50));
            assertThatThrownBy(() -> Porthole.start(settings))
                    .hasMessageContaining("\"token\"")
                    .hasMessageNotContaining("sesame");
        }
    }

    private static int refusalOf(URI address, String... header) {
        try (var unused = new RawClient(address, header)) {
            return 101;
        } catch (CompletionException refused) {
            return ((WebSocketHandshakeException) refused.getCause())
                    .getResponse()
                    .statusCode();
        }
    }

    private static String statusLine(Broker broker, String request, String host) throws IOException {
        try (var socket = new Socket("127.0.0.1", broker.address().getPort())) {
            socket.getOutputStream().write((request + " HTTP/1.1\r\nHost: " + host + "\r\n\r\n").getBytes(UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
        }
    }
}

package dev.porthole.ws.internal;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.extension.shared.ExtensionFiles;
import dev.porthole.extension.shared.MessageChannel;
import dev.porthole.extension.shared.Secret;
import dev.porthole.extension.shared.Transport;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExtensionServerTest {
    private static final String OUR_ORIGIN = "chrome-extension://" + ExtensionFiles.ID;

    private final Secret pairing = Secret.random();
    private final Recorder recorder = new Recorder();
    private Transport transport;
    private int port;

    @BeforeEach
    void listen() throws IOException {
        try (var free = new ServerSocket(0, 0, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        transport = new PairedTransport("127.0.0.1", port, pairing);
        transport.open(recorder);
    }

    @AfterEach
    void close() {
        transport.close();
    }

    @ParameterizedTest
    @ValueSource(strings = {"127.0.0.1", "localhost"})
    void ourExtensionIsLetIn(String host) throws IOException {
        assertThat(status(host, OUR_ORIGIN)).isEqualTo("101");
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://localhost", "null", "", "chrome-extension://bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"})
    void anyOtherOriginIsRefused(String origin) throws IOException {
        assertThat(status("127.0.0.1", origin)).isEqualTo("404");
    }

    @Test
    void aForeignHostHeaderIsRefused() throws IOException {
        assertThat(status("rebound.example", OUR_ORIGIN)).isEqualTo("404");
    }

    @Test
    void aFrameThatAnnouncesMoreThanTheLimitEndsItsConnectionAtOnce() throws IOException {
        try (Socket socket = upgrade("127.0.0.1", OUR_ORIGIN)) {
            assertThat(statusOf(socket)).isEqualTo("101");

            socket.getOutputStream()
                    .write(ByteBuffer.allocate(14)
                            .putShort((short) 0x81FF)
                            .putLong(MessageChannel.MAX_MESSAGE_BYTES + 1L)
                            .array());

            assertThat(recorder.closed).succeedsWithin(Duration.ofSeconds(10));
        }
    }

    @Test
    void aSecondPortholeWithTheSamePairingIsIntroduced() {
        try (var second = new PairedTransport("127.0.0.1", port, pairing)) {
            second.open(new Recorder());

            assertThat(recorder.introduced).isNotEmpty().doesNotContain(port);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPortThatAnotherProgramHoldsIsReportedWithThatProgramAndLeftAlone() throws IOException {
        try (var stranger = new PairedTransport("127.0.0.1", port, Secret.random())) {
            assertThatThrownBy(() -> stranger.open(new Recorder()))
                    .hasMessageContaining("Port " + port + " is taken by java (process "
                            + ProcessHandle.current().pid() + ")")
                    .hasMessageContaining("\"port\"");
        }
        assertThat(recorder.introduced).isEmpty();
        assertThat(status("127.0.0.1", OUR_ORIGIN)).isEqualTo("101");
    }

    private String status(String host, String origin) throws IOException {
        try (Socket socket = upgrade(host, origin)) {
            return statusOf(socket);
        }
    }

    private static String statusOf(Socket socket) throws IOException {
        return new String(socket.getInputStream().readNBytes(12), US_ASCII).substring(9);
    }

    private Socket upgrade(String host, String origin) throws IOException {
        var socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setSoTimeout(10_000);
        String request = String.join(
                "\r\n",
                "GET / HTTP/1.1",
                "Host: " + host + ":" + port,
                "Origin: " + origin,
                "Connection: Upgrade",
                "Upgrade: websocket",
                "Sec-WebSocket-Version: 13",
                "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
                "\r\n");
        socket.getOutputStream().write(request.getBytes(US_ASCII));
        return socket;
    }

    private static final class Recorder implements Transport.Receiver, MessageChannel.Listener {
        final List<Integer> introduced = new CopyOnWriteArrayList<>();
        final CompletableFuture<Boolean> closed = new CompletableFuture<>();

        @Override
        public MessageChannel.Listener accept(MessageChannel messageChannel) {
            return this;
        }

        @Override
        public boolean connected() {
            return false;
        }

        @Override
        public void introduce(int port) {
            introduced.add(port);
        }

        @Override
        public void onMessage(String text) {}

        @Override
        public void onClose() {
            closed.complete(true);
        }
    }
}

package dev.porthole.nativemessaging.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.porthole.engine.shared.browsers.Platform;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The real host process, started by its script in a heap of 256 MB, with the test in the browser's place. */
@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@DisabledOnOs(OS.WINDOWS)
class HostTest {
    private final List<Process> hosts = new ArrayList<>();

    @TempDir
    Path directory;

    @AfterEach
    void endHosts() {
        hosts.forEach(Process::destroyForcibly);
    }

    @Test
    void theSocketIsPrivateAndGoesWhenTheBrowserDoes() throws IOException, InterruptedException {
        Process host = start();
        connect().close();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(socket())))
                .isEqualTo("rw-------");

        host.getOutputStream().close();

        assertThat(host.waitFor()).isZero();
        assertThat(socket()).doesNotExist();
    }

    @Test
    void theExtensionsLastMessageIsPassedOnBeforeTheHostEnds() throws IOException, InterruptedException {
        Process host = start();
        // More than the socket holds, so that it is still being written when the end comes.
        String farewell = "x".repeat(1 << 20);
        try (SocketChannel client = link(host)) {
            var browser = Channels.newChannel(host.getOutputStream());
            LengthPrefixCodec.write(browser, new HostMessage(1, "message", farewell).toFrame());
            LengthPrefixCodec.write(browser, new HostMessage(0, "end", "").toFrame());
            host.getOutputStream().flush();

            assertThat(LengthPrefixCodec.read(client)).hasSize(farewell.length());
            assertThat(host.waitFor()).isZero();
            assertThat(socket()).doesNotExist();
        }
    }

    @Test
    void aLongMessageReachesTheBrowserInFramesOfAtMostOneMebibyte() throws IOException {
        Process host = start();
        String message = "\u0001".repeat(169_999) + "😀é\"".repeat(200_000);
        try (SocketChannel client = link(host)) {
            LengthPrefixCodec.write(client, message.getBytes(UTF_8));

            var joined = new StringBuilder();
            HostMessage part;
            do {
                byte[] frame = LengthPrefixCodec.read(Channels.newChannel(host.getInputStream()));
                assertThat(frame.length).isLessThanOrEqualTo(1024 * 1024);
                part = HostMessage.parse(frame);
                assertThat(Character.isLowSurrogate(part.text().charAt(0))).isFalse();
                joined.append(part.text());
            } while (part.type().equals("part"));
            assertThat(message.contentEquals(joined)).isTrue();
        }
    }

    @Test
    void anEmptyOversizedOrCutFrameDropsThatClientAlone() throws IOException {
        Process host = start();
        try (SocketChannel good = link(host)) {
            for (String frame : List.of("00000000", "ffffffff", "01000004", "090000007b")) {
                try (SocketChannel bad = link(host)) {
                    bad.write(ByteBuffer.wrap(HexFormat.of().parseHex(frame)));
                    bad.shutdownOutput();

                    assertThat(next(host).type()).as(frame).isEqualTo("close");
                    assertThat(LengthPrefixCodec.read(bad)).isNull();
                }
            }
            LengthPrefixCodec.write(good, "still here".getBytes(UTF_8));
            assertThat(next(host)).isEqualTo(new HostMessage(1, "message", "still here"));
        }
    }

    @Test
    void aClientThatLeavesTooMuchUnreadIsDroppedAlone() throws IOException {
        Process host = start();
        try (SocketChannel good = link(host);
                SocketChannel deaf = link(host)) {
            byte[] mebibyte = new HostMessage(2, "message", "x".repeat(1 << 20)).toFrame();
            for (int sent = 0; sent < 140; sent++) {
                LengthPrefixCodec.write(Channels.newChannel(host.getOutputStream()), mebibyte);
            }
            host.getOutputStream().flush();

            assertThat(next(host)).isEqualTo(new HostMessage(2, "close", ""));
            assertThatIOException().isThrownBy(() -> LengthPrefixCodec.write(deaf, new byte[1]));
            LengthPrefixCodec.write(good, "still here".getBytes(UTF_8));
            assertThat(next(host)).isEqualTo(new HostMessage(1, "message", "still here"));
        }
    }

    @Test
    void theSixtyFifthClientGetsAnErrorFrameAndTheOthersAreStillServed() throws IOException {
        Process host = start();
        var clients = new ArrayList<SocketChannel>();
        try {
            while (clients.size() < 64) {
                clients.add(link(host));
            }

            try (SocketChannel surplus = connect()) {
                assertThat(LengthPrefixCodec.read(surplus))
                        .asString(UTF_8)
                        .contains("\"type\":\"error\"", "at most 64 clients");
                assertThat(LengthPrefixCodec.read(surplus)).isNull();
            }
            LengthPrefixCodec.write(clients.get(63), "still here".getBytes(UTF_8));
            assertThat(next(host)).isEqualTo(new HostMessage(64, "message", "still here"));
        } finally {
            for (SocketChannel client : clients) {
                client.close();
            }
        }
    }

    @Test
    void aStaleSocketIsReplacedAndALiveOneNever() throws IOException {
        try (var dead = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            dead.bind(UnixDomainSocketAddress.of(socket()));
        }
        Process first = start();
        connect().close();

        HostMessage refusal = next(start());

        assertThat(refusal.type()).isEqualTo("failed");
        assertThat(refusal.text()).contains("Another program listens");
        link(first).close();
    }

    @Test
    void aFileInTheSocketsPlaceIsKept() throws IOException {
        Files.writeString(socket(), "notes");

        assertThat(next(start()).text()).contains("is not a socket");
        assertThat(socket()).hasContent("notes");
    }

    private Path socket() {
        return directory.resolve("it's $x");
    }

    private Process start() throws IOException {
        Path script = HostFiles.writeScript(Platform.Os.LINUX, directory, HostFiles.classPath(), socket());
        var builder = new ProcessBuilder(script.toString());
        // Unlike JAVA_TOOL_OPTIONS, this outranks the script's own option.
        builder.environment().put("_JAVA_OPTIONS", "-Xmx256m -XX:+ExitOnOutOfMemoryError");
        Process host = builder.start();
        hosts.add(host);
        return host;
    }

    private SocketChannel connect() {
        while (!Thread.currentThread().isInterrupted()) {
            try {
                return SocketChannel.open(UnixDomainSocketAddress.of(socket()));
            } catch (IOException notListeningYet) {
                LockSupport.parkNanos(Duration.ofMillis(10).toNanos());
            }
        }
        throw new AssertionError("The host never listened");
    }

    private SocketChannel link(Process host) throws IOException {
        SocketChannel client = connect();
        LengthPrefixCodec.write(client, Host.LINK_REQUEST.getBytes(UTF_8));
        assertThat(next(host).type()).isEqualTo("open");
        return client;
    }

    private static HostMessage next(Process host) throws IOException {
        return HostMessage.parse(LengthPrefixCodec.read(Channels.newChannel(host.getInputStream())));
    }
}

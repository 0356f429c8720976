package dev.porthole;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.port.Bytes;
import dev.porthole.shared.StaticSite;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StaticSiteTest {
    private StaticSite site;
    private Path directory;

    @BeforeEach
    void serve(@TempDir Path temporary) {
        directory = temporary;
        Bytes.utf8("outside").saveTo(directory.resolve("secret.txt"));
        Bytes.utf8("hidden").saveTo(directory.resolve("site/.env"));
        Bytes.utf8("<p>Café").saveTo(directory.resolve("site/my shop/index.html"));
        site = StaticSite.serve(directory.resolve("site"));
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void aDirectoryRedirectsToItsIndex() throws IOException {
        assertThat(get("/my%20shop?a=1", "localhost"))
                .contains("302")
                .containsIgnoringCase("Location: /my%20shop/?a=1");
        assertThat(get("/my%20shop/", "127.0.0.1:80"))
                .contains("text/html; charset=utf-8")
                .endsWith("<p>Café");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"/../secret.txt", "/%2e%2e/secret.txt", "/..%2fsecret.txt", "/..%5csecret.txt", "/.env", "/a%00"
            })
    void nothingOutsideOrHiddenIsServed(String path) throws IOException {
        assertThat(get(path, "localhost")).startsWith("HTTP/1.1 404");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege")
    void aLinkDoesNotLeadOut() throws IOException {
        Files.createSymbolicLink(directory.resolve("site/link.txt"), directory.resolve("secret.txt"));

        assertThat(get("/link.txt", "localhost")).startsWith("HTTP/1.1 404");
    }

    @Test
    void aForeignHostIsRefused() throws IOException {
        assertThat(get("/my%20shop/", "localhost.example.org")).startsWith("HTTP/1.1 403");
    }

    // By hand, because an HTTP client would tidy the path and choose the host.
    private String get(String path, String host) throws IOException {
        try (var socket = new Socket("127.0.0.1", URI.create(site.url()).getPort())) {
            String request = "GET " + path + " HTTP/1.1\r\nHost: " + host + "\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}

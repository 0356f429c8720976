package dev.porthole;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.port.Bytes;
import dev.porthole.shared.StaticSite;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StaticSiteAccessTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @TempDir
    Path directory;

    private StaticSite site;

    @BeforeEach
    void serve() {
        Bytes.utf8("inside").saveTo(directory.resolve("site/shop/index.html"));
        Bytes.utf8("outside").saveTo(directory.resolve("site-private/index.html"));
        site = StaticSite.serve(directory.resolve("site"));
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @ParameterizedTest
    @CsvSource({
        "http://localhost:3000, 200",
        "https://app.localhost, 200",
        "https://foreign.example, 403",
        "http://localhost.foreign.example, 403",
        "null, 403"
    })
    void onlyAPageOfThisMachineIsAnswered(String origin, int status) throws Exception {
        assertThat(statusOf("/shop/", origin)).isEqualTo(status);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link needs a privilege")
    void aLinkToADirectoryIsFollowedOnlyInside() throws Exception {
        Files.createSymbolicLink(directory.resolve("site/in"), directory.resolve("site/shop"));
        Files.createSymbolicLink(directory.resolve("site/out"), directory.resolve("site-private"));

        assertThat(statusOf("/in/", site.url())).isEqualTo(200);
        assertThat(statusOf("/out/", site.url())).isEqualTo(404);
        assertThat(statusOf("/out", site.url())).isEqualTo(404);
    }

    private int statusOf(String path, String origin) throws Exception {
        var request = HttpRequest.newBuilder(URI.create(site.url() + path)).header("Origin", origin);
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }
}

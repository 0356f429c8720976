package dev.porthole.conformance.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.Browser;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.app.Api;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.network.Reply;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** API calls to a site behind a proxy with a password, a self-signed certificate and a secret header. */
@Tag("ci")
class StagingApiTest {
    /** A process of its own, because a JVM decides at its first request whether it gives a tunnel a password. */
    static final class Caller {
        private Caller() {}

        public static void main(String[] arguments) {
            Settings settings = Settings.defaults()
                    .with(Settings.PROXY, arguments[0])
                    .with(Settings.BASE_URL, arguments[1])
                    .with(Settings.HEADERS, List.of("X-Site-Key: k3y"))
                    .with(Settings.IGNORE_HTTPS_ERRORS, true);
            try (Porthole porthole = Porthole.start(settings);
                    Browser browser = porthole.newBrowser()) {
                Api.of(browser).send("GET", "/api");
                System.out.println(Api.of(browser).send("GET", arguments[2]).body());
            }
        }
    }

    @Test
    void aCallObeysTheSettings(@TempDir Path directory) throws Exception {
        try (Site site = Site.start();
                var untrusted = new UntrustedSite(directory);
                var proxy = new TinyProxy(directory)) {
            site.route("/api", hit -> Reply.json("{}"));
            String java = ProcessHandle.current().info().command().orElseThrow();
            Process caller = new ProcessBuilder(
                            java,
                            "-cp",
                            System.getProperty("java.class.path"),
                            Caller.class.getName(),
                            proxy.url(),
                            site.url("/"),
                            untrusted.url())
                    .redirectErrorStream(true)
                    .start();

            assertThat(new String(caller.getInputStream().readAllBytes(), UTF_8))
                    .contains(UntrustedSite.TEXT);
            assertThat(site.hits("/api").get(0).headers())
                    .containsEntry("x-site-key", "k3y")
                    .containsKey(TinyProxy.MARK)
                    .doesNotContainKey("proxy-authorization");

            try (Porthole porthole = Porthole.start(Settings.defaults());
                    Browser browser = porthole.newBrowser()) {
                assertThatThrownBy(() -> Api.of(browser).send("GET", untrusted.url()))
                        .hasMessageContaining("ignore-https-errors");
            }
        }
    }
}

package dev.porthole.conformance.site;

import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.audit.Category;
import dev.porthole.audit.Lighthouse;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Bytes;
import dev.porthole.port.network.Reply;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A site behind a proxy with a password, a self-signed certificate and a secret header, all on loopback. */
@Tag("ci")
class StagingSiteTest {
    private static final String KEY = "k3y-0f-the-site";

    private static UntrustedSite untrusted;
    private static TinyProxy proxy;

    private final Site site = Site.start();

    @BeforeAll
    static void start(@TempDir Path directory) throws IOException, GeneralSecurityException {
        untrusted = new UntrustedSite(directory);
        proxy = new TinyProxy(directory);
    }

    @AfterAll
    static void stop() {
        untrusted.close();
        proxy.close();
    }

    @AfterEach
    void stopSite() {
        site.close();
    }

    /** One browser for all the settings, since starting it is most of the cost. */
    @ParameterizedTest
    @ValueSource(strings = {"devtools", "extension", "native", "playwright", "firefox"})
    void everySettingHolds(String backend) {
        Settings settings = on(backend)
                .with(Settings.IGNORE_HTTPS_ERRORS, true)
                .with(Settings.PROXY, proxy.url())
                .with(Settings.PROXY_BYPASS, List.of("localhost"))
                .with(Settings.HEADERS, List.of("X-Site-Key: " + KEY, "X-Teams: red, blue"));
        site.route("/home", hit -> Reply.text("text/html", "<img src=/logo><img src=" + site.otherUrl("/ad") + ">"));
        site.route("/leave", hit -> redirectTo(site.otherUrl("/away")));
        site.route("/away", hit -> redirectTo(site.url("/back")));
        site.route("/back", hit -> Reply.text("text/plain", "The key is " + hit.header("x-site-key")));

        inPage(settings, page -> {
            page.open(untrusted.url());
            expect(page).toContainText(UntrustedSite.TEXT);
            page.open("/home");
            page.evaluate("fetch('/api', {method: 'POST', body: 'order'}).then(reply => reply.status)");
            page.open("/leave");
            assertThatThrownBy(() ->
                            expect(page.withTimeout(Duration.ofMillis(100))).toContainText(KEY + "!"))
                    .hasMessageContaining("********")
                    .hasMessageNotContaining(KEY);
        });

        for (String own : List.of("/home", "/logo", "/api", "/leave", "/back")) {
            assertThat(site.hits(own))
                    .as(own)
                    .isNotEmpty()
                    .allSatisfy(hit -> assertThat(hit.headers())
                            .containsEntry("x-site-key", KEY)
                            .containsEntry("x-teams", "red, blue")
                            .containsKey(TinyProxy.MARK));
        }
        assertThat(site.hits("/api").get(0).body()).isEqualTo("order");
        for (String other : List.of("/ad", "/away")) {
            assertThat(site.hits(other))
                    .as(other)
                    .isNotEmpty()
                    .allSatisfy(hit -> assertThat(hit.headers())
                            .doesNotContainKeys("x-site-key", "x-teams", TinyProxy.MARK, "proxy-authorization"));
        }
    }

    @Test
    void lighthouseReachesTheSiteTheSameWay() {
        site.route("/home", hit -> Reply.text("text/html", "<h1>Home</h1><img src=" + site.otherUrl("/ad") + ">"));
        Settings settings =
                on("devtools").with(Settings.PROXY, proxy.url()).with(Settings.HEADERS, List.of("X-Site-Key: " + KEY));

        Lighthouse.of(site.url("/home"), settings).assess(Category.SEO);

        assertThat(site.hits("/home").get(0).headers())
                .containsEntry("x-site-key", KEY)
                .containsKey(TinyProxy.MARK);
        assertThat(site.hits("/ad").get(0).headers()).doesNotContainKey("x-site-key");
    }

    @Test
    void headersKeepCookiesAndEndWithTheirSession() {
        Settings plain = on("devtools");
        try (Porthole porthole = Porthole.start(plain)) {
            site.route("/in", hit -> new Reply(200, Map.of("set-cookie", "user=ada"), Bytes.utf8("In")));
            try (Browser browser = porthole.newBrowser(plain.with(Settings.HEADERS, List.of("X-Site-Key: " + KEY)))) {
                browser.page().open("/in");
                browser.page().open("/first");
            }
            try (Browser browser = porthole.newBrowser()) {
                browser.page().open("/second");
            }
        }

        assertThat(site.hits("/first").get(0).headers())
                .containsEntry("x-site-key", KEY)
                .containsEntry("cookie", "user=ada");
        assertThat(site.hits("/second").get(0).headers()).doesNotContainKey("x-site-key");
    }

    @ParameterizedTest
    @ValueSource(strings = {"devtools", "extension", "playwright"})
    void browserArgumentsArriveWholeAndAnUnknownNameIsExplained(String backend) {
        String rules = "--host-resolver-rules=MAP shop.test 127.0.0.1, MAP typo.test ~NOTFOUND";
        site.route("/shop", hit -> Reply.text("text/plain", "Shop"));

        inPage(on(backend).with(Settings.BROWSER_ARGS, List.of(rules)), page -> {
            page.open(site.url("/shop").replace("127.0.0.1", "shop.test"));
            expect(page).toContainText("Shop");
            assertThatThrownBy(() -> page.open("http://typo.test/"))
                    .hasMessageContaining("DNS has no address for typo.test");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"devtools", "firefox"})
    void anUntrustedCertificateNamesTheSetting(String backend) {
        inPage(
                on(backend),
                page -> assertThatThrownBy(() -> page.open(untrusted.url()))
                        .hasMessageContainingAll("The certificate of 127.0.0.1", "ignore-https-errors=true"));
    }

    @Test
    void aWrongPasswordIsNamedAndNotShown() {
        inPage(on("devtools").with(Settings.PROXY, proxy.url("ada:not-the-one@")), page -> {
            for (String url : List.of(site.url("/"), untrusted.url())) {
                assertThatThrownBy(() -> page.open(url))
                        .as(url)
                        .hasMessageContainingAll("The proxy " + proxy.url(""), "password")
                        .hasMessageNotContaining("not-the-one");
            }
        });
    }

    @Test
    void aProxyThatWantsAPasswordSaysWhereItGoes() {
        inPage(on("devtools").with(Settings.PROXY, proxy.url("")), page -> {
            for (String url : List.of(site.url("/"), untrusted.url())) {
                assertThatThrownBy(() -> page.open(url)).as(url).hasMessageContaining("asks for a password");
            }
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"devtools", "firefox"})
    void aProxyThatIsDownIsNamed(String backend) {
        inPage(
                on(backend).with(Settings.PROXY, Site.deadUrl()),
                page -> assertThatThrownBy(() -> page.open("/"))
                        .hasMessageContainingAll("The proxy http://127.0.0.1:", "cannot be reached"));
    }

    private Settings on(String backend) {
        Settings settings = Settings.defaults()
                .with(Settings.BASE_URL, site.url("/"))
                .with(Settings.TIMEOUT, Duration.ofSeconds(20));
        return settings.with(backend.equals("firefox") ? Settings.BROWSER : Settings.BACKEND, backend);
    }

    private static Reply redirectTo(String url) {
        return new Reply(302, Map.of("location", url), Bytes.utf8(""));
    }

    private static void inPage(Settings settings, Consumer<Page> steps) {
        try (Porthole porthole = Porthole.start(settings);
                Browser browser = porthole.newBrowser()) {
            steps.accept(browser.page());
        }
    }
}

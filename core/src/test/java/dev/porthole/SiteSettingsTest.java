package dev.porthole;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.internal.settings.Sources;
import dev.porthole.shared.ExtraHeaders;
import dev.porthole.shared.ProxyServer;
import dev.porthole.shared.SettingSecrets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The settings for reaching a staging site. Nothing here opens a connection. */
class SiteSettingsTest {
    @TempDir
    Path directory;

    private final Map<String, String> variables = new HashMap<>();

    private Settings load(String... lines) throws IOException {
        Files.writeString(directory.resolve("porthole.properties"), String.join("\n", lines));
        return Settings.from(Sources.weakestFirst(directory, Map.of(), new Properties(), variables));
    }

    @Test
    void aProfileWinsOverTheFileAndLosesToAVariable() throws IOException {
        Files.writeString(directory.resolve("porthole-staging.properties"), "base-url=a.test\ntimeout=2s\nretries=2");
        variables.putAll(Map.of("PORTHOLE_PROFILE", "staging", "PORTHOLE_RETRIES", "3"));

        Settings settings = load("profile=absent", "serve=shop", "timeout=1s", "headed=true");

        assertThat(settings.find(Settings.SERVE)).isEmpty();
        assertThat(settings.get(Settings.TIMEOUT)).hasSeconds(2);
        assertThat(settings.get(Settings.RETRIES)).isEqualTo(3);
        assertThat(settings.get(Settings.HEADED)).isTrue();
    }

    @Test
    void commasSplitNeitherHeadersNorArguments() throws IOException {
        Settings settings = load(
                "headers = Accept-Language: de, en",
                "headers = X-Team: blue",
                "browser-args = --window-size=800,600 --host-resolver-rules=\"MAP a b, MAP c d\"",
                "browser-args = --lang=de");

        assertThat(settings.get(Settings.HEADERS)).containsExactly("Accept-Language: de, en", "X-Team: blue");
        assertThat(settings.get(Settings.BROWSER_ARGS))
                .containsExactly("--window-size=800,600", "--host-resolver-rules=MAP a b, MAP c d", "--lang=de");
    }

    @ParameterizedTest
    @CsvSource({
        "https://shop.test/other,true",
        "https://SHOP.test:443/,true",
        "http://shop.test/,false",
        "https://shop.test:8443/,false",
        "https://cdn.shop.test/,false",
        "https://shop.test@other.test/,false"
    })
    void headersAreForTheBaseUrlsOriginAlone(String url, boolean sent) throws IOException {
        var headers = ExtraHeaders.of(load("base-url=https://shop.test/app", "headers=X-Team: blue"));

        assertThat(headers.orElseThrow().forUrl(url)).isEqualTo(sent ? Map.of("X-Team", "blue") : Map.of());
    }

    @ParameterizedTest
    @CsvSource({
        "proxy.test:3128,https://shop.test/,true",
        "proxy.test:3128,https://cdn.inside.test/,false",
        "proxy.test:3128,http://api.test:81/,false",
        "proxy.test:3128,http://api.test/,true",
        "proxy.test:3128,http://localhost:8080/,false",
        "127.0.0.1:3128,http://localhost:8080/,true"
    })
    void theProxyCarriesAllButWhatBypassesIt(String proxy, String url, boolean carried) throws IOException {
        Settings settings = load("proxy=" + proxy, "proxy-bypass=.inside.test, api.test:81");

        assertThat(ProxyServer.of(settings).orElseThrow().carries(url)).isEqualTo(carried);
    }

    @ParameterizedTest
    @CsvSource({"p%40ss+1,p@ss+1", "p@ss:/1,p@ss:/1", "100%,100%"})
    void aProxyPasswordMayBeEscapedOrNot(String written, String meant) throws IOException {
        var proxy = ProxyServer.of(load("proxy=http://ada:" + written + "@proxy.test:3128"))
                .orElseThrow();

        assertThat(proxy.url()).isEqualTo("http://proxy.test:3128");
        assertThat(proxy.login().orElseThrow().password().reveal()).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "proxy=http://ada:hunter2@proxy.test/path|no proxy URL",
                "proxy=ftp://ada:hunter2@proxy.test|starts with http://",
                "proxy=socks5://ada:hunter2@proxy.test|SOCKS",
                "headers=Bearer hunter2|Name: value",
                "headers=Host: hunter2|Only the browser",
                "browser-args=token=hunter2|dashes",
                "grid-capabilities=accessKey=hunter2|JSON object",
                "profile=absent|no porthole-absent.properties",
                "profile=../other|no profile's name"
            })
    void aBadValueSaysWhatToWriteAndRepeatsNoCredential(String line, String advice) {
        assertThatThrownBy(() -> load(line))
                .hasMessageContainingAll("porthole.properties:1", advice)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void credentialsAreMaskedAndOrdinaryValuesAreNot() throws IOException {
        var secrets = SettingSecrets.of(load(
                "proxy = http://ada:one%21@proxy.test",
                "headers = Authorization: Bearer two",
                "headers = X-Way-In: three-3333",
                "headers = Cookie: theme=dark; id=four-4444",
                "headers = X-Env: staging",
                "browser-args = --proxy-server=http://ada:five@proxy.test --api-key=six --password-store=basic",
                "grid-capabilities = {\"cloud:options\": {\"accessKey\": \"seven\", \"build\": \"nightly\"}}"));

        assertThat(secrets.mask("one! YWRhOm9uZSE= two three-3333 four-4444 five six seven")
                        .replace(Text.MASK, ""))
                .isBlank();
        assertThat(secrets.mask("dark staging basic nightly")).isEqualTo("dark staging basic nightly");
    }
}

package dev.porthole.engine.shared.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.port.storage.Cookie;
import org.junit.jupiter.api.Test;

class CookieRulesTest {
    @Test
    void onlyACookieWithALeadingDotGoesToSubdomains() {
        var sent = CookieRules.sentTo("http://shop.example.org:8080/");

        assertThat(sent)
                .accepts(Cookie.of("a", "", ".example.org"), Cookie.of("a", "", "shop.example.org"))
                .rejects(Cookie.of("a", "", "example.org"), Cookie.of("a", "", ".ample.org"));
    }

    @Test
    void aPathCoversWholeSegments() {
        Cookie cookie = Cookie.of("a", "", "example.org");

        assertThat(CookieRules.sentTo("http://example.org/carts/7?next=/x"))
                .accepts(cookie, cookie.withPath("/carts"), cookie.withPath("/carts/7"))
                .rejects(cookie.withPath("/cart"), cookie.withPath("/x"));
    }

    @Test
    void aSecureCookieNeedsHttpsOrLoopback() {
        Cookie secure = Cookie.of("a", "", "example.org").withSecure(true);

        assertThat(CookieRules.sentTo("https://example.org")).accepts(secure);
        assertThat(CookieRules.sentTo("http://example.org")).rejects(secure);
        assertThat(CookieRules.sentTo("http://localhost"))
                .accepts(Cookie.of("a", "", "localhost").withSecure(true));
    }
}

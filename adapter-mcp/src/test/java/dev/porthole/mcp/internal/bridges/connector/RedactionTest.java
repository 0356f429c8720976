package dev.porthole.mcp.internal.bridges.connector;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RedactionTest {
    private static final String SECRET = "Zq9hush0Zq9hush0Zq9";

    /** Each has § where the secret stands. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://shop.test/a?page=2&access_token=§&sort=up",
                "https://shop.test/a?apiKey=§#top",
                "https://shop.test/back?code=§&state=1",
                "https://shop.test/#id_token=§",
                "https://shop.test/a;jsessionid=§",
                "https://shop.test/in?next=%2Fa%3Ftoken%3D§&x=1",
                "https://§@shop.test/",
                "https://§@auth.shop.test:8443/in?page=2",
                "http://auth:8080/in?token=§&page=2",
                "user.pin:§",
                "user%5Bpassword%5D=§&remember=1",
                "{\"user\":\"ada\",\"password\":\"§\",\"n\":1}",
                "{\n  \"X-Api-Key\": \"§\"\n}",
                "{\"body\":\"{\\\"secret\\\":\\\"§\\\"}\"}",
                "{\"session_id\":\"§",
                "[{\"name\":\"Authorization\",\"value\":\"§\"}]",
                "[[\"cookie\",\"§\"]]",
                "Authorization: §\nAccept: text/html",
                "Sent {user: ada, authToken: §, n: 1}",
                "Signed in with Bearer §",
                "--x\r\nContent-Disposition: form-data; name=\"password\"\r\n\r\n§\r\n--x--",
                "<login><Password>§</Password></login>",
                "<input type=\"hidden\" name=\"_csrf\" value=\"§\">"
            })
    void removesACredentialAndNothingElse(String text) {
        assertThat(Redaction.of(text.replace("§", SECRET))).isEqualTo(text.replace("§", "********"));
    }

    @Test
    void removesWholeHeadersAndStructuresAndKeysOfKnownShapes() {
        assertThat(Redaction.of("Cookie: a=1; b=2\nHost: shop.test")).isEqualTo("Cookie: ********\nHost: shop.test");
        assertThat(Redaction.of("{\"credentials\":{\"a\":[\"}\"]},\"pin\":1234,\"n\":1}"))
                .isEqualTo("{\"credentials\":\"********\",\"pin\":\"********\",\"n\":1}");
        assertThat(Redaction.of("got eyJ" + SECRET + ".e30.abc and sk-" + SECRET + "."))
                .isEqualTo("got ******** and ********.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://shop.test/a?author=ada&code=DE&key=name",
                "{\"max_tokens\":100,\"passengers\":2,\"shipping\":\"post\",\"hasPassword\":true}",
                "SyntaxError: Unexpected token '<' in the Basic settings",
                "https://auth.shop.test:8443/keys?page=2",
                "at signIn (http://localhost:3000/src/auth.js:12:5)\n at session-store.tsx:40",
                "<label class=password>Password</label>"
            })
    void leavesOrdinaryTextAlone(String text) {
        assertThat(Redaction.of(text)).isEqualTo(text);
    }
}

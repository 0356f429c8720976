package dev.porthole.shared;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BasicLoginTest {
    @Test
    void theHeaderIsUtf8AndAlwaysHasAColon() {
        assertThat(BasicLogin.parse("ada:é:b").header()).isEqualTo("Basic YWRhOsOpOmI=");
        assertThat(BasicLogin.parse("ada").header()).isEqualTo("Basic YWRhOg==");
        assertThat(BasicLogin.parse("ada:sesame").toString()).doesNotContain("sesame");
    }

    @ParameterizedTest
    @CsvSource({
        "https://ada:p@ss:%20@shop.test/a@b, p@ss:%20",
        "https://token:@shop.test, ''",
        "https://ada@shop.test:8080/,",
        "https://shop.test:8080/?to=a:b@c,"
    })
    void aPasswordEndsAtTheLastAtSignBeforeTheHost(String url, String password) {
        assertThat(BasicLogin.spelledIn(url)
                        .map(login -> login.password().reveal())
                        .orElse(null))
                .isEqualTo(password);
    }
}

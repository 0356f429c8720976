package dev.porthole.shared;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoopbackTest {
    @ParameterizedTest
    @CsvSource({
        "LocalHost, true, true",
        "127.0.0.2:80, true, true",
        "[::1]:80, true, true",
        "eu.shop.localhost:80, false, true",
        "localhost.shop.example, false, false",
        "127.0.0.1.shop.example, false, false",
        "notlocalhost, false, false",
        "localhost@shop.example, false, false",
        "'', false, false",
        ", false, false"
    })
    void aNameIsMatchedWhole(String host, boolean exactly, boolean withSubdomains) {
        assertThat(Loopback.isHost(host)).isEqualTo(exactly);
        assertThat(Loopback.isHostOrSubdomain(host)).isEqualTo(withSubdomains);
        assertThat(Loopback.isOrigin("https://" + host)).isEqualTo(withSubdomains);
        assertThat(Loopback.isOrigin("ftp://" + host)).isFalse();
    }
}

package dev.porthole.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AddressesTest {
    @ParameterizedTest
    @CsvSource({
        "localhost:8080, /orders, http://localhost:8080/orders",
        "shop.example, orders, https://shop.example/orders",
        "shop.example:8080/app/, /orders?a=1, http://shop.example:8080/app/orders?a=1",
        "https://shop.example/app, /orders, https://shop.example/app/orders",
        "https://shop.example/app, /, https://shop.example/app/",
        "127.0.0.1/app, #/done, http://127.0.0.1/app/#/done",
        "http://shop.example/app/index.html, /, http://shop.example/app/index.html",
        "http://shop.example/app/index.html, cart.html, http://shop.example/app/cart.html",
        "http://shop.example, https://other.example/x, https://other.example/x",
        "http://shop.example, localhost:3000/x, http://localhost:3000/x",
        "http://shop.example, /go?to=http://a.example, http://shop.example/go?to=http://a.example"
    })
    void anAddressGoesUnderTheBase(String base, String address, String expected) {
        assertThat(Addresses.resolve(Addresses.base(base), address)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ftp://shop.example", "http:/shop.example", "http://", "two words", "/orders"})
    void whatIsNoWebAddressIsNoBase(String base) {
        assertThatThrownBy(() -> Addresses.base(base)).hasMessageContaining("is no web address");
    }

    @Test
    void aRelativeAddressNeedsABase() {
        assertThatThrownBy(() -> Addresses.resolve(null, "/orders")).hasMessageContaining("porthole.base-url=");
    }
}

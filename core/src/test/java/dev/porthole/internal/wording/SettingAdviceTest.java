package dev.porthole.internal.wording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** This module's tests run as a user's do, without the porthole command on the class path. */
class SettingAdviceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Give --base-url or --serve.    | Give "base-url" or "serve".         | base-url=…
            Allow it with --allow-scripts. | Allow it with "allow-scripts=true". | allow-scripts=true
            Use --backend playwright.      | Use "backend=playwright".           | backend=playwright
            Name it with --browser-path.   | Name it with "browser-path".        | browser-path=…
            """)
    void aTestIsToldOfASettingAndNotOfAFlag(String reason, String reworded, String property) {
        assertThat(new PortholeException(ErrorCode.FORBIDDEN, reason)
                        .getMessage()
                        .lines())
                .containsExactly(
                        reworded,
                        "A setting goes in porthole.properties, or in a system property: porthole." + property);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The browser said: try --no-sandbox or --proxy-server=host.",
                "Give the nodes --grid-url.",
                "The page said \"--name\", and has the class row--out."
            })
    void whatIsNoFlagOfOursStays(String reason) {
        assertThat(new PortholeException(ErrorCode.FORBIDDEN, reason)).hasMessage(reason);
    }
}

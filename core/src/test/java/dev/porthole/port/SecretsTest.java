package dev.porthole.port;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretsTest {
    @ParameterizedTest
    @ValueSource(strings = {"a&b \"c\"!", "a%26b+%22c%22%21", "a%26b%20%22c%22!", "a&b \\\"c\\\"!", "a&amp;b \"c\"!"})
    void aSecretIsMaskedHoweverItIsSpelled(String spelling) {
        var secrets = new Secrets();
        secrets.add("a&b \"c\"!");
        assertThat(secrets.mask("<" + spelling + ">")).isEqualTo("<" + Text.MASK + ">");
    }

    @Test
    void aSecretThatTheBrowserEscapedInAnAddressIsMasked() {
        var secrets = new Secrets();
        secrets.add("Zq9 k@rd/é");
        assertThat(secrets.mask("?key=Zq9%20k@rd/%C3%A9")).isEqualTo("?key=" + Text.MASK);
    }

    @Test
    void whatACutLeavesOfASecretIsMasked() {
        var secrets = new Secrets();
        secrets.add("password-Heron-4471");
        String start = "x".repeat(60) + " ";
        String longest = "x".repeat(Event.LONGEST_TEXT - 12);

        assertThat(secrets.mask(start + "passw…")).isEqualTo(start + Text.MASK + "…");
        assertThat(secrets.mask("a\npassword-Her…")).isEqualTo("a\n" + Text.MASK + "…");
        assertThat(secrets.mask(start + "…ron-4471 end")).isEqualTo(start + "…" + Text.MASK + " end");
        assertThat(secrets.mask(longest + "password-Her")).isEqualTo(longest + Text.MASK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Enter password…", "password-Heron", "Heron-4471", "pass"})
    void noOtherPartOfAFilledSecretIsMasked(String text) {
        var secrets = new Secrets();
        secrets.add("password-Heron-4471");
        secrets.addPrefixes("password-Heron-4471", false);

        assertThat(secrets.maskLogged(text)).isEqualTo(text);
        assertThat(secrets.mask("typed password-Heron-447")).isEqualTo("typed " + Text.MASK);
    }

    @Test
    void aTypedPrefixThatIsAWordIsMaskedOnlyInWhatThePageLogged() {
        var secrets = new Secrets();
        secrets.add("password123");
        secrets.addPrefixes("password123", true);

        assertThat(secrets.mask("Your password, pass, password1")).isEqualTo("Your password, pass, " + Text.MASK);
        assertThat(secrets.maskLogged("/password?q=passw passed bypass"))
                .isEqualTo("/password?q=" + Text.MASK + " passed bypass");
    }

    @Test
    @Timeout(10)
    void manySecretsDoNotSlowTheMaskingOfOtherText() {
        var secrets = new Secrets();
        for (int i = 0; i < 20_000; i++) {
            secrets.add(i + "-Heron");
        }
        for (int i = 0; i < 100_000; i++) {
            assertThat(secrets.mask("I press Save")).isEqualTo("I press Save");
        }
        assertThat(secrets.mask("typed 4471-Heron")).isEqualTo("typed " + Text.MASK);
    }

    @Test
    void aSecretInsideAnotherLeavesNoRest() {
        var secrets = new Secrets();
        secrets.add("open");
        secrets.add("open sesame");
        assertThat(secrets.mask("open sesame")).isEqualTo(Text.MASK);
    }
}

package dev.porthole.shared;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretNamesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Your password",
                "Password (again)",
                "user[password]",
                "newPwd",
                "#pass",
                "Card PIN",
                "PIN code",
                "API key",
                "Passwort",
                "Email password"
            })
    void theValueUnderANameLikeAPasswordIsASecret(String name) {
        assertThat(SecretNames.isSecret(name, "tea for two")).isTrue();
        assertThat(SecretNames.isSecret(name, "yes")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Email",
                "Passport",
                "Boarding pass",
                "Shipping",
                "Password hint",
                "Token name",
                "Email for password reset",
                "Key"
            })
    void otherValuesAreOrdinary(String name) {
        assertThat(SecretNames.isSecret(name, "tea for two")).isFalse();
    }
}

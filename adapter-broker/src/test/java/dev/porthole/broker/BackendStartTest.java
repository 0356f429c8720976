package dev.porthole.broker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.porthole.ErrorCode;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import java.util.List;
import org.junit.jupiter.api.Test;

class BackendStartTest {
    @Test
    void aLimitOnOriginsIsRefusedBeforeAnySession() {
        try (Broker broker = Broker.onPort(0).start()) {
            Settings settings = Settings.defaults()
                    .with(Settings.BACKEND, "broker")
                    .with(Settings.BROKER, broker.address().toString());
            for (var limit : List.of(Settings.ALLOW_ORIGIN, Settings.BLOCK_ORIGIN)) {
                var failure = assertThrows(
                        PortholeException.class,
                        () -> Porthole.start(settings.with(limit, List.of("shop.test")))
                                .close());

                assertThat(failure.code()).isEqualTo(ErrorCode.INVALID_SETTING);
                assertThat(failure).hasMessageContaining("Leave out " + limit);
            }
        }
    }
}

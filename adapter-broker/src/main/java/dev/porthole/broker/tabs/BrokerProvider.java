package dev.porthole.broker.tabs;

import dev.porthole.Settings;
import dev.porthole.broker.tabs.internal.BrokerBackend;
import dev.porthole.port.Backend;
import dev.porthole.port.BackendProvider;
import dev.porthole.shared.NotApi;

/** Makes the {@code broker} backend known. */
@NotApi
public final class BrokerProvider implements BackendProvider {
    /** For {@link java.util.ServiceLoader}. */
    public BrokerProvider() {}

    @Override
    public String name() {
        return "broker";
    }

    @Override
    public Backend start(Settings settings) {
        return BrokerBackend.start(settings);
    }
}

package dev.porthole.conformance.broker;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import dev.porthole.broker.Broker;
import dev.porthole.broker.tabs.shared.TabBroker;
import dev.porthole.conformance.ConformanceSuite;
import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;

@Tag("ci")
class BrokerConformanceTest extends ConformanceSuite {
    private static Broker broker;
    private static PlainChromium chromium;

    @BeforeAll
    static void join() {
        broker = TabBroker.start(Settings.defaults(), 0);
        chromium = new PlainChromium("http://" + broker.address().getAuthority());
    }

    @AfterAll
    static void leave() throws IOException {
        chromium.close();
        broker.close();
    }

    @Override
    protected Porthole start() {
        return Porthole.start(Settings.load()
                .with(Settings.BACKEND, "broker")
                .with(Settings.BROKER, broker.address().toString()));
    }
}

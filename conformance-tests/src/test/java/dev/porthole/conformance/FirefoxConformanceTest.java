package dev.porthole.conformance;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import org.junit.jupiter.api.Tag;

/**
 * The whole suite, which takes 10 to 15 minutes. A case may be skipped, for a capability that the backend does
 * not declare in Firefox.
 */
@Tag("firefox")
class FirefoxConformanceTest extends ConformanceSuite {
    @Override
    protected Porthole start() {
        return firefox();
    }

    static Porthole firefox() {
        // While Firefox opens one case's window it answers no other, for longer than a brief case waits.
        return Porthole.start(Settings.load()
                .with(Settings.BACKEND, "playwright")
                .with(Settings.BROWSER, "firefox")
                .with(Settings.WORKERS, 1));
    }
}

package dev.porthole.conformance;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.parallel.Isolated;

/** {@link DevToolsConformanceTest} on the full browser, which a run uses when it has no headless shell. */
@Tag("long")
@Isolated("Other long tests keep every core busy, and some cases wait only briefly")
class FullBrowserConformanceTest extends ConformanceSuite {
    @Override
    protected Porthole start() {
        return Porthole.start(Settings.load()
                .with(Settings.BACKEND, "devtools")
                .with(Settings.BROWSER_PATH, ChosenChromium.executable()));
    }

    @Override
    protected boolean complete() {
        return true;
    }
}

package dev.porthole.conformance;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import org.junit.jupiter.api.Tag;

@Tag("ci")
class ExtensionConformanceTest extends ConformanceSuite {
    @Override
    protected Porthole start() {
        return Porthole.start(Settings.load().with(Settings.BACKEND, "extension"));
    }

    @Override
    protected boolean complete() {
        return true;
    }
}

package dev.porthole.conformance;

import dev.porthole.Porthole;
import dev.porthole.Settings;

class DevToolsConformanceTest extends ConformanceSuite {
    @Override
    protected Porthole start() {
        return Porthole.start(Settings.load().with(Settings.BACKEND, "devtools"));
    }

    @Override
    protected boolean complete() {
        return true;
    }
}

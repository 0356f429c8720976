package dev.porthole.conformance;

import dev.porthole.Porthole;
import dev.porthole.Settings;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.parallel.Isolated;

/** It differs from the extension backend only in its transport, which {@link NativeTransportTest} covers. */
@Tag("long")
@Isolated("Other long tests keep every core busy, and some cases wait only briefly")
class NativeConformanceTest extends ConformanceSuite {
    @Override
    protected Porthole start() {
        return Porthole.start(Settings.load().with(Settings.BACKEND, "native"));
    }

    @Override
    protected boolean complete() {
        return true;
    }
}

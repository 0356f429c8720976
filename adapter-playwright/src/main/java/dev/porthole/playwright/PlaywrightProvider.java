package dev.porthole.playwright;

import dev.porthole.Settings;
import dev.porthole.playwright.internal.PlaywrightBackend;
import dev.porthole.port.Backend;
import dev.porthole.port.BackendProvider;
import dev.porthole.shared.NotApi;

/** Makes the {@code playwright} backend known. */
@NotApi
public final class PlaywrightProvider implements BackendProvider {
    /** For {@link java.util.ServiceLoader}. */
    public PlaywrightProvider() {}

    @Override
    public String name() {
        return "playwright";
    }

    @Override
    public Backend start(Settings settings) {
        return PlaywrightBackend.start(settings);
    }
}

package dev.porthole.playwright;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.devtools.shared.grid.GridBackend;
import dev.porthole.playwright.internal.launch.ChromiumBackend;
import dev.porthole.playwright.internal.launch.LocalBrowser;
import dev.porthole.playwright.internal.session.InitScriptBackend;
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
        if (settings.get(Settings.ATTACH)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "The playwright backend cannot attach to your browser. Leave out attach, or use the extension"
                            + " backend.");
        }
        if (settings.find(Settings.GRID).isPresent()) {
            return GridBackend.start(settings);
        }
        return LocalBrowser.launch(
                settings,
                browser -> browser.isChromium()
                        ? ChromiumBackend.over(browser, settings)
                        : InitScriptBackend.over(browser, settings));
    }
}

package dev.porthole.conformance;

import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.InstalledBrowsers;
import java.nio.file.Path;

/** For tests that start the browser themselves. */
public final class ChosenChromium {
    private ChosenChromium() {}

    /** Settings for the devtools backend on the full browser, which a named browser always is. */
    public static Settings fullBrowser() {
        return Settings.load().with(Settings.BACKEND, "devtools").with(Settings.BROWSER_PATH, executable());
    }

    public static Path executable() {
        return Settings.load()
                .find(Settings.BROWSER_PATH)
                .or(() -> InstalledBrowsers.find("chromium"))
                .orElseThrow();
    }
}

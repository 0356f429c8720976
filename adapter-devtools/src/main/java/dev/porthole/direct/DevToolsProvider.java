package dev.porthole.direct;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.devtools.shared.DevToolsBackend;
import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.devtools.shared.grid.GridBackend;
import dev.porthole.devtools.shared.launch.BrowserChoice;
import dev.porthole.devtools.shared.launch.BrowserLaunch;
import dev.porthole.port.Backend;
import dev.porthole.port.BackendProvider;
import dev.porthole.port.Capability;
import dev.porthole.shared.BaselineDirectories;
import dev.porthole.shared.NotApi;
import java.util.List;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** Provides {@code --backend devtools}. */
@NotApi
public final class DevToolsProvider implements BackendProvider {
    @Override
    public String name() {
        return "devtools";
    }

    @Override
    public Backend start(Settings settings) {
        if (settings.get(Settings.ATTACH)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "The devtools backend starts a browser of its own. To attach to yours, use --backend extension or native.");
        }
        LoggerFactory.getLogger(DevToolsProvider.class).debug("Starting the {} backend", name());
        if (settings.isSet(Settings.GRID)) {
            return GridBackend.start(settings);
        }
        return BrowserChoice.startPreferringShell(settings, choice -> launch(choice, settings));
    }

    private static Backend launch(BrowserChoice choice, Settings settings) {
        Capability[] traits =
                choice.isHeadlessShell() ? new Capability[] {BaselineDirectories.ON_HEADLESS_SHELL} : new Capability[0];
        return BrowserLaunch.attempt(choice, settings, launch -> {
                    BrowserDevTools browser = launch.start(List.of(), BrowserLaunch.supportsPipe());
                    launch.awaitAnswer();
                    return Optional.of(DevToolsBackend.direct(browser, launch::close, settings, traits));
                })
                .orElseThrow();
    }
}

package dev.porthole.extension.shared;

import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.Watchdog;
import dev.porthole.extension.internal.driver.ExtensionCommands;
import dev.porthole.extension.internal.launch.Launcher;
import dev.porthole.extension.internal.v1.V1Backend;
import dev.porthole.extension.internal.wire.ExtensionLink;
import dev.porthole.port.Backend;
import java.nio.file.Path;
import java.util.function.Function;
import org.slf4j.LoggerFactory;

/** Makes a backend from a transport. The backend owns the transport from then on, even if it fails to start. */
public final class ExtensionBackends {
    private ExtensionBackends() {}

    /** Starts a browser. The function is given its temporary profile, where a transport may put files first. */
    public static Backend launch(String name, Settings settings, Function<Path, Transport> transport) {
        return drive(name, new Launcher(settings).launch(transport), settings);
    }

    /** Waits for the extension in the user's own browser. */
    public static Backend attach(String name, Settings settings, Secret pairing, Transport transport) {
        return drive(name, ExtensionLink.attach(pairing, transport, settings.get(Settings.LOAD_TIMEOUT)), settings);
    }

    /** Waits for an extension that speaks plain version 1. */
    public static Backend attachV1(Settings settings, Transport transport) {
        return V1Backend.attach(transport, settings.get(Settings.LOAD_TIMEOUT));
    }

    private static Backend drive(String name, ExtensionLink link, Settings settings) {
        LoggerFactory.getLogger(ExtensionBackends.class).debug("Starting the {} backend", name);
        try {
            return Watchdog.over(ExtensionCommands.driverOver(link, settings), link, settings);
        } catch (RuntimeException e) {
            link.close();
            throw e;
        }
    }
}

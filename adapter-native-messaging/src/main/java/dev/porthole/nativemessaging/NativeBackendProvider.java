package dev.porthole.nativemessaging;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.engine.shared.browsers.Platform;
import dev.porthole.extension.shared.ExtensionBackends;
import dev.porthole.extension.shared.Pairing;
import dev.porthole.nativemessaging.internal.LaunchedHost;
import dev.porthole.nativemessaging.internal.SocketPaths;
import dev.porthole.nativemessaging.internal.SocketTransport;
import dev.porthole.port.Backend;
import dev.porthole.port.BackendProvider;
import dev.porthole.shared.NotApi;
import java.nio.file.Path;

/** Provides {@code --backend native}. */
@NotApi
public final class NativeBackendProvider implements BackendProvider {

    @Override
    public String name() {
        return "native";
    }

    @Override
    public Backend start(Settings settings) {
        if (!settings.get(Settings.ALLOW_EXTENSION).isEmpty()) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "Version 1 extensions speak WebSocket, so --allow-extension needs --backend extension.");
        }
        if (!settings.get(Settings.ATTACH)) {
            return ExtensionBackends.launch(
                    name(), settings, profile -> new LaunchedHost(profile, settings.find(Settings.SOCKET)));
        }
        Path socket = settings.find(Settings.SOCKET).orElseGet(() -> SocketPaths.usual(Platform.current()));
        return ExtensionBackends.attach(name(), settings, Pairing.load(settings), new SocketTransport(socket));
    }
}

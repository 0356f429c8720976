package dev.porthole.ws;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.extension.shared.ExtensionBackends;
import dev.porthole.extension.shared.Pairing;
import dev.porthole.extension.shared.Secret;
import dev.porthole.port.Backend;
import dev.porthole.port.BackendProvider;
import dev.porthole.shared.NotApi;
import dev.porthole.ws.internal.LoopbackTransport;
import dev.porthole.ws.internal.PairedTransport;
import java.util.List;

/** Provides {@code --backend extension}. */
@NotApi
public final class ExtensionBackendProvider implements BackendProvider {

    @Override
    public String name() {
        return "extension";
    }

    @Override
    public Backend start(Settings settings) {
        List<String> v1Extensions = settings.get(Settings.ALLOW_EXTENSION);
        if (!v1Extensions.isEmpty()) {
            if (!settings.get(Settings.ATTACH)) {
                throw new PortholeException(
                        ErrorCode.INVALID_SETTING,
                        "--allow-extension names an extension in your own browser, so it needs --attach.");
            }
            return ExtensionBackends.attachV1(
                    settings, LoopbackTransport.forV1(settings.get(Settings.PORT), v1Extensions));
        }
        if (!settings.get(Settings.ATTACH)) {
            return ExtensionBackends.launch(name(), settings, profile -> LoopbackTransport.forLaunch());
        }
        Secret pairing = Pairing.load(settings);
        return ExtensionBackends.attach(
                name(),
                settings,
                pairing,
                new PairedTransport(settings.get(Settings.HOST), settings.get(Settings.PORT), pairing));
    }
}

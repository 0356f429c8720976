package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.BackendProvider;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;

/** Finds backends on the class path. */
public final class Providers {
    private static final Map<String, String> OURS = Map.of(
            "devtools", "porthole-adapter-devtools",
            "extension", "porthole-adapter-extension-ws",
            "native", "porthole-adapter-native-messaging",
            "playwright", "porthole-adapter-playwright",
            "broker", "porthole-adapter-broker");

    private Providers() {}

    public static Map<String, BackendProvider> all() {
        Map<String, BackendProvider> found = new TreeMap<>();
        ServiceLoader.load(BackendProvider.class).forEach(provider -> found.put(provider.name(), provider));
        return found;
    }

    /** A grid, Firefox and WebKit need Playwright, so they choose it unless a backend is named. */
    public static BackendProvider chosenBy(Settings settings) {
        boolean needsPlaywright = settings.isSet(Settings.GRID)
                || settings.find(Settings.BROWSER)
                        .filter(Set.of("firefox", "webkit")::contains)
                        .isPresent();
        String name = needsPlaywright && !settings.isSet(Settings.BACKEND)
                ? "playwright"
                : settings.get(Settings.BACKEND).toLowerCase(Locale.ROOT);
        if (needsPlaywright && OURS.containsKey(name) && !name.equals("playwright")) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "The " + name + " backend cannot drive a grid, Firefox or WebKit. Use --backend playwright.");
        }
        Map<String, BackendProvider> all = all();
        BackendProvider provider = all.get(name);
        if (provider != null) {
            return provider;
        }
        if (OURS.containsKey(name)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "The " + name + " backend is not on the class path. Add the dependency dev.porthole:"
                            + OURS.get(name) + ".");
        }
        throw new PortholeException(
                ErrorCode.INVALID_SETTING,
                "There is no backend \"" + name + "\". Did you mean "
                        + ClosestWord.of(name, all.isEmpty() ? OURS.keySet() : all.keySet()) + "?");
    }
}

package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.BackendProvider;
import dev.porthole.shared.ClosestWord;
import java.util.List;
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

    private static final List<String> LAUNCHING = List.of("devtools", "extension", "native", "playwright");
    private static final List<String> ATTACHING = List.of("extension", "native");
    private static final List<String> REACHING_A_GRID = List.of("devtools", "playwright");

    private Providers() {}

    public static Map<String, BackendProvider> all() {
        Map<String, BackendProvider> found = new TreeMap<>();
        ServiceLoader.load(BackendProvider.class).forEach(provider -> found.put(provider.name(), provider));
        return found;
    }

    /**
     * The backend for settings that name none: the first on the class path of those that suit them, else the only one
     * that is there.
     */
    public static String defaultFor(Settings settings) {
        List<String> suitable = suitableFor(settings);
        Set<String> present = all().keySet();
        return suitable.stream()
                .filter(present::contains)
                .findFirst()
                .orElse(
                        present.size() == 1 && suitable.equals(LAUNCHING)
                                ? present.iterator().next()
                                : suitable.get(0));
    }

    private static List<String> suitableFor(Settings settings) {
        if (needsPlaywright(settings)) {
            return List.of("playwright");
        }
        if (settings.isSet(Settings.GRID)) {
            return REACHING_A_GRID;
        }
        return settings.get(Settings.ATTACH) || settings.isSet(Settings.ALLOW_EXTENSION) ? ATTACHING : LAUNCHING;
    }

    private static boolean needsPlaywright(Settings settings) {
        return settings.find(Settings.BROWSER)
                .filter(Set.of("firefox", "webkit")::contains)
                .isPresent();
    }

    /** The provider of the backend that the settings name. Fails if that is missing, or cannot do what they ask. */
    public static BackendProvider chosenBy(Settings settings) {
        String name = settings.get(Settings.BACKEND).toLowerCase(Locale.ROOT);
        boolean limited = needsPlaywright(settings) || settings.isSet(Settings.GRID);
        if (limited && OURS.containsKey(name) && !suitableFor(settings).contains(name)) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "The " + name + " backend cannot drive "
                            + (needsPlaywright(settings) ? "Firefox or WebKit" : "a grid") + ". Use --backend "
                            + suitableFor(settings).get(0) + ".");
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

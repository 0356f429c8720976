package dev.porthole.engine.shared.browsers;

import dev.porthole.Settings;
import dev.porthole.shared.ProxyServer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the settings add to the command line of any Chromium that Porthole starts. */
public final class SettingArguments {
    /** Chromium reads only the last of a repeated switch, which would drop the items of our own lists. */
    private static final Set<String> LISTS =
            Set.of("--blink-settings", "--disable-features", "--enable-features", "--load-extension");

    private SettingArguments() {}

    /** Returns our own arguments, and then those of the settings, which win. */
    public static List<String> after(List<String> own, Settings settings) {
        List<String> all = new ArrayList<>(own);
        if (!settings.get(Settings.SANDBOX)) {
            all.add("--no-sandbox");
        }
        if (settings.get(Settings.IGNORE_HTTPS_ERRORS)) {
            all.add("--ignore-certificate-errors");
        }
        all.addAll(settings.get(Settings.BROWSER_ARGS));
        Map<String, String> byName = new LinkedHashMap<>();
        for (String argument : all) {
            String name = argument.split("=", 2)[0];
            byName.merge(
                    name,
                    argument,
                    (earlier, later) -> LISTS.contains(name) ? earlier + later.replaceFirst("^[^=]*=?", ",") : later);
        }
        return List.copyOf(byName.values());
    }

    /** The proxy for a whole browser, where a session has no browser context of its own to set it on. */
    public static List<String> proxy(Settings settings) {
        return ProxyServer.of(settings)
                .map(proxy -> List.of("--proxy-server=" + proxy.url(), "--proxy-bypass-list=" + bypassList(proxy)))
                .orElse(List.of());
    }

    /** The bypass list in Chromium's syntax, where {@code <-loopback>} ends the exception for loopback addresses. */
    public static String bypassList(ProxyServer proxy) {
        return Stream.concat(
                        proxy.carriesLoopback() ? Stream.of("<-loopback>") : Stream.empty(), proxy.bypass().stream())
                .collect(Collectors.joining(","));
    }
}

package dev.porthole.playwright.internal.launch;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.shared.ProxyServer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The preferences that a stock Firefox is started with. */
final class FirefoxPreferences {
    // Playwright hears nothing of a page that comes back from the back-forward cache, so that is off.
    private static final Map<String, Object> FIXED = Map.of(
            "browser.sessionhistory.max_total_viewers",
            0,
            // Input does not reach a frame in another process, so sites share them, as in Playwright's own build.
            "fission.webContentIsolationStrategy",
            0,
            // Scroll bars that take room would be missing from screenshots.
            "ui.useOverlayScrollbars",
            1,
            "services.settings.server",
            "data:,#remote-settings-dummy/v1");

    private static final int MANUAL_PROXY = 1;

    private FirefoxPreferences() {}

    static Map<String, Object> of(Settings settings) {
        Map<String, Object> preferences = new HashMap<>(FIXED);
        ProxyServer.of(settings).ifPresent(proxy -> addProxy(preferences, proxy));
        return preferences;
    }

    /** Playwright's own option would send only plain HTTP through an HTTP proxy. */
    private static void addProxy(Map<String, Object> preferences, ProxyServer proxy) {
        if (proxy.scheme().equals("https")) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING, "Firefox takes no https:// proxy. Give an http:// or a socks5:// one.");
        }
        preferences.put("network.proxy.type", MANUAL_PROXY);
        for (String protocol : proxy.scheme().equals("http") ? List.of("http", "ssl") : List.of("socks")) {
            preferences.put("network.proxy." + protocol, proxy.host());
            preferences.put("network.proxy." + protocol + "_port", proxy.port());
        }
        preferences.put("network.proxy.allow_hijacking_localhost", proxy.carriesLoopback());
        preferences.put("network.proxy.failover_direct", false);
        preferences.put(
                "network.proxy.no_proxies_on",
                proxy.bypass().stream()
                        .map(rule -> rule.replaceFirst("^https?://", ""))
                        .collect(Collectors.joining(",")));
    }
}

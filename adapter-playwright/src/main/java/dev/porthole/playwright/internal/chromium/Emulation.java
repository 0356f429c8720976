package dev.porthole.playwright.internal.chromium;

import dev.porthole.playwright.internal.session.SessionOverrides;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.Json;
import dev.porthole.playwright.internal.wire.NameValueLists;
import dev.porthole.port.Options;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.Emulate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Tells one page which device it is on, and where. */
final class Emulation {
    /** About what a window's toolbar and tabs take of its height. */
    private static final int TOOLBAR_HEIGHT = 90;

    private final DevTools main;
    private final boolean headed;
    private volatile @Nullable Size resized;

    Emulation(DevTools main, boolean headed) {
        this.main = main;
        this.headed = headed;
    }

    /** Applies what holds for the page as a whole. */
    CompletableFuture<?> device(SessionOverrides sessionOverrides, Options<Emulate> changed) {
        if (changed.get(Emulate.VIEWPORT).isPresent()) {
            resized = null;
        }
        return metrics(sessionOverrides);
    }

    CompletableFuture<?> resize(SessionOverrides sessionOverrides, Size size) {
        resized = size;
        return metrics(sessionOverrides);
    }

    /** Applies what each of the page's processes must be told. */
    static CompletableFuture<?> surroundings(
            DevTools session, SessionOverrides sessionOverrides, Options<Emulate> changed) {
        Optional<String> locale = sessionOverrides.emulation().get(Emulate.LOCALE);
        List<CompletableFuture<?>> work = new ArrayList<>();
        if (changed.get(Emulate.USER_AGENT).isPresent()
                || changed.get(Emulate.LOCALE).isPresent()) {
            String agent = sessionOverrides.emulation().get(Emulate.USER_AGENT).orElse("");
            work.add(session.send(
                    "Emulation.setUserAgentOverride", "userAgent", agent, "acceptLanguage", locale.orElse(null)));
        }
        changed.get(Emulate.LOCALE)
                .ifPresent(tag -> work.add(perProcess(session.send("Emulation.setLocaleOverride", "locale", tag))));
        changed.get(Emulate.TIME_ZONE)
                .ifPresent(zone ->
                        work.add(perProcess(session.send("Emulation.setTimezoneOverride", "timezoneId", zone))));
        changed.get(Emulate.TOUCH).ifPresent(on -> work.add(touch(session, on)));
        changed.get(Emulate.COLOR_SCHEME).ifPresent(scheme -> {
            Map<String, String> feature =
                    Map.of("prefers-color-scheme", scheme.name().toLowerCase(Locale.ROOT));
            work.add(session.send("Emulation.setEmulatedMedia", "features", NameValueLists.write(feature)));
        });
        return Futures.all(work);
    }

    static CompletableFuture<?> touch(DevTools session, boolean on) {
        return session.send("Emulation.setTouchEmulationEnabled", "enabled", on);
    }

    private CompletableFuture<?> metrics(SessionOverrides sessionOverrides) {
        Size own = resized;
        Size size = own == null ? sessionOverrides.viewport() : own;
        Map<String, Object> metrics = Json.object("width", size.width(), "height", size.height());
        metrics.put("screenWidth", size.width());
        metrics.put("screenHeight", size.height());
        metrics.put(
                "deviceScaleFactor",
                sessionOverrides.emulation().get(Emulate.SCALE).orElse(1.0));
        metrics.put("mobile", sessionOverrides.emulation().isOn(Emulate.MOBILE));
        if (headed) {
            Map<String, Object> bounds = Json.object("width", size.width(), "height", size.height() + TOOLBAR_HEIGHT);
            Futures.then(
                    main.send("Browser.getWindowForTarget"),
                    window -> main.tell(
                            "Browser.setWindowBounds", "windowId", window.path("windowId"), "bounds", bounds));
        }
        return main.sendAll("Emulation.setDeviceMetricsOverride", metrics);
    }

    // Only one page of a process may set its locale or zone. Any other in it is of the same session, and shares them.
    private static CompletableFuture<?> perProcess(CompletableFuture<JsonNode> call) {
        return CompletableFuture.allOf(call)
                .exceptionallyCompose(
                        failure -> String.valueOf(failure.getMessage()).contains("already in effect")
                                ? CompletableFuture.allOf()
                                : CompletableFuture.failedFuture(failure));
    }
}

package dev.porthole.devtools.internal.session;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.devtools.internal.page.TargetKind;
import dev.porthole.port.Options;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.ColorScheme;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.emulation.Geolocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import tools.jackson.databind.node.ObjectNode;

/** The DevTools commands that make a target believe in a session's device and place. */
final class EmulationCalls {
    private EmulationCalls() {}

    static List<MethodCall> of(Options<Emulate> emulation, TargetKind kind, Optional<Size> ownSize) {
        List<MethodCall> calls = new ArrayList<>();
        Optional<String> agent = emulation.get(Emulate.USER_AGENT);
        Optional<String> locale = emulation.get(Emulate.LOCALE);
        if (agent.isPresent() || locale.isPresent()) {
            ObjectNode params = object().put("userAgent", agent.orElse(""));
            locale.ifPresent(tag -> params.put("acceptLanguage", tag));
            calls.add(new MethodCall("Network.setUserAgentOverride", params));
        }
        if (!kind.hasDocuments()) {
            return calls;
        }
        if (kind == TargetKind.PAGE) {
            metrics(emulation, ownSize).ifPresent(calls::add);
        }
        // These two hold for a whole process, so the browser refuses them from all but its first target.
        locale.ifPresent(tag -> calls.add(new MethodCall("Emulation.setLocaleOverride", object().put("locale", tag))));
        emulation.get(Emulate.TIME_ZONE).map(EmulationCalls::timeZone).ifPresent(calls::add);
        emulation.get(Emulate.TOUCH).map(EmulationCalls::touch).ifPresent(calls::add);
        emulation.get(Emulate.COLOR_SCHEME).map(EmulationCalls::colorScheme).ifPresent(calls::add);
        emulation.get(Emulate.GEOLOCATION).map(EmulationCalls::place).ifPresent(calls::add);
        return calls;
    }

    static Optional<MethodCall> metrics(Options<Emulate> emulation, Optional<Size> ownSize) {
        Optional<Size> size = ownSize.or(() -> emulation.get(Emulate.VIEWPORT));
        Optional<Double> scale = emulation.get(Emulate.SCALE);
        if (size.isEmpty() && scale.isEmpty() && emulation.get(Emulate.MOBILE).isEmpty()) {
            return Optional.empty();
        }
        // A zero leaves the window's own value.
        int width = size.map(Size::width).orElse(0);
        int height = size.map(Size::height).orElse(0);
        return Optional.of(new MethodCall(
                "Emulation.setDeviceMetricsOverride",
                object().put("width", width)
                        .put("height", height)
                        .put("screenWidth", width)
                        .put("screenHeight", height)
                        .put("deviceScaleFactor", scale.orElse(0.0))
                        .put("mobile", emulation.isOn(Emulate.MOBILE))));
    }

    private static MethodCall timeZone(String zone) {
        return new MethodCall("Emulation.setTimezoneOverride", object().put("timezoneId", zone));
    }

    private static MethodCall touch(boolean on) {
        return new MethodCall("Emulation.setTouchEmulationEnabled", object().put("enabled", on));
    }

    private static MethodCall colorScheme(ColorScheme scheme) {
        ObjectNode params = object();
        params.putArray("features")
                .addObject()
                .put("name", "prefers-color-scheme")
                .put("value", scheme.name().toLowerCase(Locale.ROOT));
        return new MethodCall("Emulation.setEmulatedMedia", params);
    }

    private static MethodCall place(Geolocation place) {
        return new MethodCall(
                "Emulation.setGeolocationOverride",
                object().put("latitude", place.latitude())
                        .put("longitude", place.longitude())
                        .put("accuracy", 1));
    }
}

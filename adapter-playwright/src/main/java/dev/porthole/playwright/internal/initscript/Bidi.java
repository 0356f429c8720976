package dev.porthole.playwright.internal.initscript;

import dev.porthole.engine.EngineScript;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.Shot;
import dev.porthole.engine.TabMonitor;
import dev.porthole.playwright.internal.driver.Relay;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Bytes;
import dev.porthole.port.Options;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.Emulate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** What a stock Firefox can do by WebDriver BiDi, and Playwright offers only when a context is made, or not at all. */
record Bidi(RemoteObject browser) {
    private static final int LARGEST_BODY = 1_000_000;

    /**
     * Installs the engine for every context at once. Firefox never forgets the script of one context, and gets slower
     * with each.
     */
    CompletableFuture<?> install() {
        String function =
                "report => { globalThis." + EngineScript.BINDING + " = report; " + InitScriptBrowser.source() + " }";
        Object channel = Map.of("type", "channel", "value", Map.of("channel", EngineScript.BINDING));
        return CompletableFuture.allOf(
                send("script.addPreloadScript", "functionDeclaration", function, "arguments", List.of(channel)),
                send("network.addDataCollector", "dataTypes", List.of("request"), "maxEncodedDataSize", LARGEST_BODY));
    }

    /** Hands what the engine reports in the page to its monitor. */
    static CompletableFuture<?> watch(RemoteObject page, TabMonitor monitor) {
        return Relay.bidiWatch(page, message -> {
            if (Fields.text(message, "channel").equals(EngineScript.BINDING)) {
                monitor.reported(Fields.text(message.path("data"), "value"));
            }
        });
    }

    static CompletableFuture<Bytes> body(RemoteObject request) {
        return Relay.bidiBody(request).thenApply(answer -> {
            JsonNode bytes = answer.path("bytes");
            String value = Fields.text(bytes, "value");
            return Fields.text(bytes, "type").equals("base64") ? Bytes.fromBase64(value) : Bytes.utf8(value);
        });
    }

    CompletableFuture<?> perform(RemoteObject page, Map<String, Object> source) {
        return Relay.bidiId(page)
                .thenCompose(id -> send("input.performActions", "context", id, "actions", List.of(source)));
    }

    /** Playwright would look for the input in the main frame. */
    CompletableFuture<?> setFiles(RemoteObject frame, PageElement input, List<String> paths) {
        return Relay.bidiId(frame)
                .thenCompose(id -> send(
                                "script.evaluate",
                                "expression",
                                input.expression(),
                                "target",
                                Map.of("context", id),
                                "awaitPromise",
                                false)
                        .thenCompose(found -> {
                            Map<String, String> element =
                                    Map.of("sharedId", Fields.text(found.path("result"), "sharedId"));
                            return send("input.setFiles", "context", id, "element", element, "files", paths);
                        }));
    }

    /** Without the round trips in which Playwright prepares the page. */
    CompletableFuture<Bytes> screenshot(RemoteObject page, Shot shot) {
        Map<String, Object> clip = Fields.of("type", "box", "x", shot.x(), "y", shot.y());
        clip.putAll(Map.of("width", shot.width(), "height", shot.height()));
        Double quality = shot.format().equals("jpeg") ? shot.quality() / 100.0 : null;
        Map<String, Object> format = Fields.of("type", "image/" + shot.format(), "quality", quality);
        return Relay.bidiId(page)
                .thenCompose(id -> send(
                        "browsingContext.captureScreenshot",
                        "context",
                        id,
                        "origin",
                        "document",
                        "format",
                        format,
                        "clip",
                        clip))
                .thenApply(picture -> Bytes.fromBase64(Fields.text(picture, "data")));
    }

    /** Changes a context's pages, later ones too. */
    CompletableFuture<?> emulate(RemoteObject context, SessionEmulation emulation, Options<Emulate> changed) {
        return Relay.bidiId(context).thenCompose(id -> {
            List<String> contexts = List.of(id);
            List<CompletableFuture<?>> work = new ArrayList<>();
            changed.get(Emulate.LOCALE)
                    .ifPresent(tag ->
                            work.add(send("emulation.setLocaleOverride", "locale", tag, "userContexts", contexts)));
            changed.get(Emulate.TIME_ZONE)
                    .ifPresent(zone -> work.add(
                            send("emulation.setTimezoneOverride", "timezone", zone, "userContexts", contexts)));
            changed.get(Emulate.USER_AGENT)
                    .ifPresent(agent -> work.add(
                            send("emulation.setUserAgentOverride", "userAgent", agent, "userContexts", contexts)));
            if (changed.get(Emulate.VIEWPORT).isPresent()
                    || changed.get(Emulate.SCALE).isPresent()) {
                work.add(size("userContexts", contexts, emulation.viewport(), emulation));
            }
            return Futures.all(work);
        });
    }

    CompletableFuture<?> resize(RemoteObject page, Size size, SessionEmulation emulation) {
        return Relay.bidiId(page).thenCompose(id -> size("context", id, size, emulation));
    }

    private CompletableFuture<?> size(String scope, Object which, Size size, SessionEmulation emulation) {
        double scale = emulation.options().get(Emulate.SCALE).orElse(1.0);
        Map<String, Integer> area = InitScriptTab.spell(size);
        CompletableFuture<?> viewport =
                send("browsingContext.setViewport", scope, which, "viewport", area, "devicePixelRatio", scale);
        return scope.equals("context")
                ? viewport
                : CompletableFuture.allOf(
                        viewport, send("emulation.setScreenSettingsOverride", scope, which, "screenArea", area));
    }

    private CompletableFuture<JsonNode> send(String method, Object... parameters) {
        return Relay.bidiSend(browser, method, Fields.of(parameters));
    }
}

package dev.porthole.broker.tabs.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.porthole.broker.internal.Json;
import dev.porthole.engine.EngineScript;
import dev.porthole.engine.shared.PageModules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.UUID;
import tools.jackson.databind.node.ObjectNode;

/**
 * The script that a page includes. It holds the engine too, which so starts ahead of the page's own scripts and needs
 * no {@code eval}.
 */
public final class TabScript {
    public static final String PATH = "/porthole-tab.js";

    private static final String MODULES = PageModules.link("tab.js", TabScript::resource);
    private static final String INSTALL_ENGINE =
            "function () {\n" + EngineScript.pageWorldSource() + ";\n" + PageModules.timers() + ";\n}";
    private static final String VERSION =
            UUID.nameUUIDFromBytes((MODULES + INSTALL_ENGINE).getBytes(UTF_8)).toString();

    private TabScript() {}

    public static String source() {
        ObjectNode made = Json.MAPPER.createObjectNode().put("version", VERSION).put("badge", resource("badge.css"));
        return MODULES + ".start(" + Json.write(made) + ", " + INSTALL_ENGINE + ");\n";
    }

    /** Java and the page speak of the engine's functions by name, so both must be of one build. */
    static String version() {
        return VERSION;
    }

    /** The text of a file beside this class. */
    public static String resource(String path) {
        try (InputStream in = requireNonNull(TabScript.class.getResourceAsStream(path), path)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

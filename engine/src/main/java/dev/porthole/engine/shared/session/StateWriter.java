package dev.porthole.engine.shared.session;

import dev.porthole.port.storage.Cookie;
import java.time.Instant;
import java.util.Map;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Spells a saved state as JSON. */
final class StateWriter {
    static final int VERSION = 1;

    private StateWriter() {}

    static String json(SavedState state) {
        ObjectNode root = JsonNodeFactory.instance.objectNode().put("version", VERSION);
        ArrayNode cookies = root.putArray("cookies");
        state.cookies().forEach(cookie -> write(cookie, cookies.addObject()));
        ArrayNode origins = root.putArray("origins");
        state.origins().forEach((origin, stored) -> {
            if (!stored.local().isEmpty() || !stored.session().isEmpty()) {
                ObjectNode entry = origins.addObject().put("origin", origin);
                write(stored.local(), entry.putArray("localStorage"));
                write(stored.session(), entry.putArray("sessionStorage"));
            }
        });
        return root.toPrettyString() + "\n";
    }

    private static void write(Cookie cookie, ObjectNode into) {
        Instant expires = cookie.expires();
        into.put("name", cookie.name())
                .put("value", cookie.value())
                .put("domain", cookie.domain())
                .put("path", cookie.path())
                .put("expires", expires == null ? -1 : expires.getEpochSecond())
                .put("httpOnly", cookie.httpOnly())
                .put("secure", cookie.secure())
                .put("sameSite", CookieRules.spell(cookie.sameSite()));
    }

    private static void write(Map<String, String> items, ArrayNode into) {
        items.forEach((name, value) -> into.addObject().put("name", name).put("value", value));
    }
}

package dev.porthole.engine.shared.session;

import dev.porthole.engine.shared.Json;
import dev.porthole.port.Bytes;
import dev.porthole.port.storage.Cookie;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A signed-in state, as a file holds it.
 *
 * @param origins what each origin, such as {@code https://example.org}, has stored
 */
public record SavedState(List<Cookie> cookies, Map<String, Stored> origins) {
    static final int VERSION = 1;

    /** One origin's local and session storage. */
    public record Stored(Map<String, String> local, Map<String, String> session) {
        public Stored {
            local = Collections.unmodifiableMap(new TreeMap<>(local));
            session = Collections.unmodifiableMap(new TreeMap<>(session));
        }
    }

    public SavedState {
        cookies = List.copyOf(cookies);
        origins = Collections.unmodifiableMap(new TreeMap<>(origins));
    }

    /** Makes one from the local and the session storage of each origin. */
    public static SavedState of(
            List<Cookie> cookies, Map<String, Map<String, String>> local, Map<String, Map<String, String>> session) {
        Map<String, Stored> origins = new HashMap<>();
        session.forEach((origin, items) -> origins.put(origin, new Stored(Map.of(), items)));
        local.forEach((origin, items) ->
                origins.put(origin, new Stored(items, session.getOrDefault(origin, Map.of()))));
        return new SavedState(cookies, origins);
    }

    /** Reads our format or Playwright's. Fails with {@code FILE_ERROR} for anything else. */
    public static SavedState read(Path file) {
        return new StateReader(file).read();
    }

    /** Writes the file whole or not at all, for this user's eyes only. */
    public void write(Path file) {
        ObjectNode root = Json.object().put("version", VERSION);
        root.putArray("cookies")
                .addAll(cookies.stream().map(CookieRules::toJson).toList());
        ArrayNode entries = root.putArray("origins");
        origins.forEach((origin, stored) -> {
            if (!stored.local().isEmpty() || !stored.session().isEmpty()) {
                ObjectNode entry = entries.addObject().put("origin", origin);
                entry.set("localStorage", NameValueLists.write(stored.local()));
                entry.set("sessionStorage", NameValueLists.write(stored.session()));
            }
        });
        Bytes.utf8(root.toPrettyString() + "\n").savePrivatelyTo(file);
    }

    /** Returns a script for the start of a document that fills its session storage, if it is a tab on that origin. */
    public static String seedScript(String origin, Map<String, String> items) {
        return PageFunction.SEED.callWith(origin, items);
    }

    @Override
    public String toString() {
        return cookies.size() + " cookies and the storage of " + origins.keySet();
    }
}

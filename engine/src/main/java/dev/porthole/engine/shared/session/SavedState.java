package dev.porthole.engine.shared.session;

import static java.util.Objects.requireNonNull;

import dev.porthole.engine.shared.Json;
import dev.porthole.port.Bytes;
import dev.porthole.port.Ok;
import dev.porthole.port.storage.Cookie;
import dev.porthole.port.storage.LoadState;
import dev.porthole.port.storage.SaveState;
import dev.porthole.shared.CaptureState;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A signed-in state, as a file holds it.
 *
 * @param origins what each origin, such as {@code https://example.org}, has stored
 * @param baseOrigin the origin of the base URL under which it was saved, if there was one
 */
public record SavedState(
        List<Cookie> cookies,
        Map<String, Stored> origins,
        @Nullable String baseOrigin) implements CaptureState.State {
    static final int VERSION = 1;

    /** One origin's local storage, session storage and IndexedDB databases. */
    public record Stored(Map<String, String> local, Map<String, String> session, List<JsonNode> databases) {
        public Stored {
            local = Collections.unmodifiableMap(new TreeMap<>(local));
            session = Collections.unmodifiableMap(new TreeMap<>(session));
            databases = List.copyOf(databases);
        }

        public Stored(Map<String, String> local, Map<String, String> session) {
            this(local, session, List.of());
        }

        /** Whether it has anything that lasts longer than a tab, which only a document of the origin can store. */
        public boolean needsVisit() {
            return !local.isEmpty() || !databases.isEmpty();
        }
    }

    public SavedState {
        cookies = List.copyOf(cookies);
        origins = Collections.unmodifiableMap(new TreeMap<>(origins));
    }

    /** A state that was saved with no base URL. */
    public SavedState(List<Cookie> cookies, Map<String, Stored> origins) {
        this(cookies, origins, null);
    }

    /** Makes one from the local storage, the session storage and the databases of each origin. */
    public static SavedState of(
            List<Cookie> cookies,
            Map<String, Map<String, String>> local,
            Map<String, Map<String, String>> session,
            Map<String, List<JsonNode>> databases) {
        Map<String, Stored> origins = new HashMap<>();
        for (Map<String, ?> part : List.of(local, session, databases)) {
            for (String origin : part.keySet()) {
                origins.put(
                        origin,
                        new Stored(
                                local.getOrDefault(origin, Map.of()),
                                session.getOrDefault(origin, Map.of()),
                                databases.getOrDefault(origin, List.of())));
            }
        }
        return new SavedState(cookies, origins);
    }

    /** Writes the command's file, with the origin that {@link SaveState#BASE_ORIGIN} gives. */
    public Ok write(SaveState command) {
        Optional<String> base = command.options().get(SaveState.BASE_ORIGIN).flatMap(WebOrigin::of);
        new SavedState(cookies, origins, base.orElse(null)).write(command.file());
        return Ok.OK;
    }

    /** Reads the command's file, with the storage where {@link LoadState#BASE_ORIGIN} says that it belongs. */
    public static SavedState read(LoadState command) {
        SavedState state = read(command.file());
        return command.options()
                .get(LoadState.BASE_ORIGIN)
                .flatMap(WebOrigin::of)
                .map(state::following)
                .orElse(state);
    }

    /** Only the port may differ: cookies reach every port of a host too, and no other host may get a credential. */
    private SavedState following(String base) {
        List<String> onHost = origins.keySet().stream()
                .filter(origin -> baseOrigin == null || origin.equals(baseOrigin))
                .filter(origin -> withoutPort(origin).equals(withoutPort(base)))
                .toList();
        if (onHost.size() != 1) {
            return this;
        }
        Map<String, Stored> moved = new HashMap<>(origins);
        // Without a saved base URL this is a guess, so the origin that the file names keeps its storage too.
        moved.put(base, requireNonNull(baseOrigin == null ? moved.get(onHost.get(0)) : moved.remove(baseOrigin)));
        return new SavedState(cookies, moved, base);
    }

    private static String withoutPort(String origin) {
        return origin.replaceFirst(":\\d+$", "");
    }

    /** Reads our format or Playwright's. Fails with {@code FILE_ERROR} for anything else. */
    public static SavedState read(Path file) {
        return new StateReader(file).read();
    }

    /** Writes the file whole or not at all, for this user's eyes only. */
    public void write(Path file) {
        ObjectNode root = Json.object().put("version", VERSION);
        if (baseOrigin != null) {
            root.put("baseOrigin", baseOrigin);
        }
        root.putArray("cookies")
                .addAll(cookies.stream().map(CookieRules::toJson).toList());
        ArrayNode entries = root.putArray("origins");
        origins.forEach((origin, stored) -> {
            if (stored.needsVisit() || !stored.session().isEmpty()) {
                ObjectNode entry = entries.addObject().put("origin", origin);
                entry.set("localStorage", NameValueLists.write(stored.local()));
                entry.set("sessionStorage", NameValueLists.write(stored.session()));
                if (!stored.databases().isEmpty()) {
                    entry.putArray("indexedDB").addAll(stored.databases());
                }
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

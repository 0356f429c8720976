package dev.porthole.playwright.internal.session;

import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.shared.session.SavedState;
import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Deadline;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Loaded session storage that waits, as an init script, for the first tab to visit its origin. */
final class SessionStorageScripts {
    private record Seed(Map<String, String> items, RemoteObject script) {}

    private final RemoteObject context;
    private final Map<String, Seed> byOrigin = new ConcurrentHashMap<>();

    SessionStorageScripts(RemoteObject context) {
        this.context = context;
    }

    void add(String origin, Map<String, String> items, Deadline deadline) {
        if (items.isEmpty()) {
            return;
        }
        String source = SavedState.seedScript(origin, items);
        RemoteObject script =
                DevToolsFutures.await(context.callFor("disposable", "addInitScript", "source", source), deadline);
        dispose(byOrigin.put(origin, new Seed(items, script)));
    }

    /** A copy, by origin. */
    Map<String, Map<String, String>> pending() {
        Map<String, Map<String, String>> pending = new HashMap<>();
        byOrigin.forEach((origin, seed) -> pending.put(origin, new HashMap<>(seed.items())));
        return pending;
    }

    void watch(PlaywrightTab tab) {
        tab.mainFrame().on("loadstate", event -> {
            if (tab.isSeen() && Fields.text(event, "add").equals("domcontentloaded")) {
                WebOrigin.of(tab.driver().url()).ifPresent(origin -> dispose(byOrigin.remove(origin)));
            }
        });
    }

    private static void dispose(@Nullable Seed seed) {
        if (seed != null) {
            seed.script().tell("dispose");
        }
    }
}

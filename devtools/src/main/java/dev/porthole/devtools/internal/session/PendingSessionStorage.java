package dev.porthole.devtools.internal.session;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.internal.page.MainDocument;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.EngineScript;
import dev.porthole.engine.shared.session.SavedState;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** Session storage from a saved state, waiting for the first tab that visits its origin. */
public final class PendingSessionStorage {
    private record Offer(AttachedTab tab, String origin, CompletableFuture<JsonNode> script) {}

    private final Map<String, String> scripts = new HashMap<>();
    private final List<Offer> offers = new ArrayList<>();

    public synchronized void add(String origin, Map<String, String> items) {
        withdraw(origin);
        if (!items.isEmpty()) {
            scripts.put(origin, SavedState.seedScript(origin, items));
        }
    }

    /** Gives the tab the script of each waiting origin that it does not have yet. */
    public synchronized List<CompletableFuture<JsonNode>> offerAll(AttachedTab tab) {
        List<CompletableFuture<JsonNode>> replies = new ArrayList<>();
        scripts.forEach((origin, source) -> {
            if (offers.stream()
                    .noneMatch(
                            offer -> offer.tab().equals(tab) && offer.origin().equals(origin))) {
                var script = tab.send(
                        "Page.addScriptToEvaluateOnNewDocument",
                        object().put("source", source)
                                .put("worldName", EngineScript.WORLD)
                                .put("runImmediately", tab.document().url().equals(MainDocument.BLANK)));
                offers.add(new Offer(tab, origin, script));
                replies.add(script);
            }
        });
        return replies;
    }

    /** Says that a tab has a new document of this origin, which has taken its items. */
    public synchronized void withdraw(String origin) {
        if (scripts.remove(origin) == null) {
            return;
        }
        for (Offer offer : offers) {
            if (offer.origin().equals(origin)) {
                DevToolsFutures.ignore(offer.script()
                        .thenCompose(added -> offer.tab()
                                .send(
                                        "Page.removeScriptToEvaluateOnNewDocument",
                                        object().set("identifier", added.path("identifier")))));
            }
        }
        offers.removeIf(offer -> offer.origin().equals(origin));
    }
}

package dev.porthole.devtools.internal.session;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.EngineScript;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/**
 * How far the clock of a session's pages is ahead. A document must know that before its first script runs, so each
 * target has one script that says it, which is replaced when the lead changes.
 */
public final class ClockLead {
    private record Place(AttachedTab tab, Debuggee target) {}

    private final Map<Place, CompletableFuture<JsonNode>> scripts = new HashMap<>();
    private final BrowserSession session;
    private Duration skipped = Duration.ZERO;
    private Duration lead = Duration.ZERO;

    ClockLead(BrowserSession session) {
        this.session = session;
    }

    public synchronized Duration skipped() {
        return skipped;
    }

    /** Whether only one tab has a clock to move. Tabs can talk to each other, so theirs must agree. */
    public boolean hasOneTab() {
        return session.listedTabs().size() == 1;
    }

    public synchronized Duration lead() {
        return lead;
    }

    public void skip(Duration time) {
        synchronized (this) {
            skipped = skipped.plus(time);
        }
        setLead(lead().plus(time));
    }

    public void setLead(Duration changed) {
        List<AttachedTab> tabs = session.attachedTabs();
        synchronized (this) {
            lead = changed;
            tabs.forEach(tab -> tab.documentTargets().forEach(target -> offer(tab, target)));
        }
    }

    /** Gives a target the lead, for its documents to come. */
    public synchronized void offer(AttachedTab tab, Debuggee target) {
        if (lead.isZero() && scripts.isEmpty()) {
            return;
        }
        var script = tab.sendUndoable(
                target,
                new MethodCall(
                        "Page.addScriptToEvaluateOnNewDocument",
                        object().put("source", EngineScript.leadSource(lead))));
        DevToolsFutures.ignore(script);
        var place = new Place(tab, target);
        var earlier = scripts.put(place, script);
        if (earlier != null) {
            DevToolsFutures.ignore(remove(place, earlier));
        }
    }

    /** Takes the lead out of the session's tabs, so that another session can have them. */
    public synchronized CompletableFuture<Void> withdraw() {
        List<CompletableFuture<?>> removals = new ArrayList<>();
        scripts.forEach((place, script) -> removals.add(remove(place, script)));
        scripts.clear();
        return CompletableFuture.allOf(removals.toArray(CompletableFuture<?>[]::new));
    }

    private static CompletableFuture<JsonNode> remove(Place place, CompletableFuture<JsonNode> script) {
        return script.thenCompose(added -> place.tab()
                .sendUndoable(
                        place.target(),
                        new MethodCall(
                                "Page.removeScriptToEvaluateOnNewDocument",
                                object().set("identifier", added.path("identifier")))));
    }
}

package dev.porthole.playwright.internal.session;

import static java.util.Objects.requireNonNull;

import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.shared.session.CookieCommands;
import dev.porthole.engine.shared.session.Databases;
import dev.porthole.engine.shared.session.NameValueLists;
import dev.porthole.engine.shared.session.SavedState;
import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Attempt;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.network.Reply;
import dev.porthole.port.storage.Cookie;
import dev.porthole.port.storage.LoadState;
import dev.porthole.port.storage.ReadCookies;
import dev.porthole.port.storage.ReadStorage;
import dev.porthole.port.storage.SaveState;
import dev.porthole.port.storage.SetCookies;
import dev.porthole.port.storage.StorageArea;
import dev.porthole.shared.CaptureState;
import dev.porthole.shared.RestoreState;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;

/** Saving and loading a signed-in state. */
record PlaywrightState(ContextSessions sessions, Handlers storage, CookieCommands cookies) {
    Attempt<Ok> save(SaveState command, Deadline deadline) {
        Attempt<CaptureState.State> captured = capture(new CaptureState(command.session()), deadline);
        return captured instanceof Attempt.Done<CaptureState.State> done
                ? Attempt.done(((SavedState) done.value()).write(command))
                : Attempt.notReady(((Attempt.NotReady<?>) captured).problem());
    }

    Attempt<CaptureState.State> capture(CaptureState command, Deadline deadline) {
        ContextSession session = sessions.of(command);
        Map<String, Map<String, String>> ofTabs = session.seeds().pending();
        for (PlaywrightTab tab : session.tabs().listed()) {
            Optional<String> origin = WebOrigin.of(tab.driver().url());
            if (origin.isEmpty() || tab.driver().response().isEmpty()) {
                continue;
            }
            var read = storage.execute(new ReadStorage(tab.id(), StorageArea.SESSION), deadline);
            if (read instanceof Attempt.NotReady<Map<String, String>> notReady) {
                return Attempt.notReady(notReady.problem());
            }
            Map<String, String> items = ((Attempt.Done<Map<String, String>>) read).value();
            ofTabs.computeIfAbsent(origin.get(), key -> new HashMap<>()).putAll(items);
        }
        JsonNode state = DevToolsFutures.await(
                session.context().callUntil(deadline, "storageState", "indexedDB", true), deadline);
        Map<String, Map<String, String>> local = new HashMap<>();
        List<String> withDatabases = new ArrayList<>();
        for (JsonNode stored : state.path("origins")) {
            local.put(Fields.text(stored, "origin"), NameValueLists.read(stored.path("localStorage")));
            if (!stored.path("indexedDB").isEmpty()) {
                withDatabases.add(Fields.text(stored, "origin"));
            }
        }
        // Playwright's own copy of the records lacks their maps, files and keys.
        Map<String, List<JsonNode>> databases = new HashMap<>();
        visit(
                session,
                withDatabases,
                deadline,
                (origin, tab) -> databases.put(origin, new Databases(tab.id(), tab.driver()).read(deadline)));
        List<Cookie> held = cookies.read(new ReadCookies(command.session()), deadline);
        return Attempt.done(SavedState.of(held, local, ofTabs, databases));
    }

    Ok load(LoadState command, Deadline deadline) {
        return restore(new RestoreState(command.session(), SavedState.read(command)), deadline);
    }

    Ok restore(RestoreState command, Deadline deadline) {
        ContextSession session = sessions.of(command);
        var state = (SavedState) command.state();
        cookies.set(new SetCookies(command.session(), state.cookies()), deadline);
        Map<String, SavedState.Stored> lasting = new HashMap<>(state.origins());
        lasting.values().removeIf(stored -> !stored.needsVisit());
        // Playwright's own way first clears the context.
        visit(
                session,
                lasting.keySet(),
                deadline,
                (origin, tab) -> fill(tab, requireNonNull(lasting.get(origin)), deadline));
        state.origins().forEach((origin, stored) -> session.seeds().add(origin, stored.session(), deadline));
        return Ok.OK;
    }

    private static void fill(PlaywrightTab tab, SavedState.Stored stored, Deadline deadline) {
        List<CompletableFuture<JsonNode>> writes = new ArrayList<>();
        stored.local()
                .forEach((key, value) ->
                        writes.add(tab.page().call("webStorageSetItem", "kind", "local", "name", key, "value", value)));
        DevToolsFutures.await(Futures.all(writes), deadline);
        new Databases(tab.id(), tab.driver()).write(stored.databases(), deadline);
    }

    /** An unlisted page visits each origin, and a stub answers it. */
    private static void visit(
            ContextSession session,
            Collection<String> origins,
            Deadline deadline,
            BiConsumer<String, PlaywrightTab> work) {
        if (origins.isEmpty()) {
            return;
        }
        PlaywrightTab helper = DevToolsFutures.await(session.tabs().open(), deadline);
        RemoteObject page = helper.page();
        try {
            page.on("route", event -> Stubs.fulfil(page.get(event.path("route")), Reply.text("text/html", "")));
            DevToolsFutures.await(Stubs.intercept(page, true), deadline);
            for (String origin : origins) {
                DevToolsFutures.await(helper.mainFrame().callUntil(deadline, "goto", "url", origin + "/"), deadline);
                work.accept(origin, helper);
            }
        } finally {
            DevToolsFutures.await(Futures.settled(page.call("close")), deadline);
        }
    }
}

package dev.porthole.playwright.internal.session;

import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.shared.session.CookieCommands;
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
import dev.porthole.port.storage.LoadState;
import dev.porthole.port.storage.ReadCookies;
import dev.porthole.port.storage.ReadStorage;
import dev.porthole.port.storage.SaveState;
import dev.porthole.port.storage.SetCookies;
import dev.porthole.port.storage.StorageArea;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** Saving and loading a signed-in state. */
final class StateCommands {
    private final Sessions sessions;
    private final Handlers storage;
    private final CookieCommands cookies;

    StateCommands(Sessions sessions, Handlers storage, CookieCommands cookies) {
        this.sessions = sessions;
        this.storage = storage;
        this.cookies = cookies;
    }

    Attempt<Ok> save(SaveState command, Deadline deadline) {
        Session session = sessions.of(command);
        Map<String, SavedState.Stored> origins = new HashMap<>();
        session.seeds()
                .pending()
                .forEach((origin, items) -> origins.put(origin, new SavedState.Stored(Map.of(), items)));
        for (PlaywrightTab tab : session.tabs().listed()) {
            Optional<String> origin = WebOrigin.of(tab.driver().url());
            if (origin.isEmpty() || tab.driver().response().isEmpty()) {
                continue;
            }
            var read = storage.execute(new ReadStorage(tab.id(), StorageArea.SESSION), deadline);
            if (read instanceof Attempt.NotReady<Map<String, String>> notReady) {
                return Attempt.notReady(notReady.problem());
            }
            Map<String, String> items = new HashMap<>(sessionItems(origins, origin.get()));
            items.putAll(((Attempt.Done<Map<String, String>>) read).value());
            if (!items.isEmpty()) {
                origins.put(origin.get(), new SavedState.Stored(Map.of(), items));
            }
        }
        JsonNode state = DevToolsFutures.await(session.context().callUntil(deadline, "storageState"), deadline);
        for (JsonNode stored : state.path("origins")) {
            String origin = Fields.text(stored, "origin");
            origins.put(
                    origin,
                    new SavedState.Stored(
                            NameValueLists.read(stored.path("localStorage")), sessionItems(origins, origin)));
        }
        new SavedState(cookies.read(new ReadCookies(command.session()), deadline), origins).write(command.file());
        return Attempt.done(Ok.OK);
    }

    Ok load(LoadState command, Deadline deadline) {
        Session session = sessions.of(command);
        SavedState state = SavedState.read(command.file());
        cookies.set(new SetCookies(command.session(), state.cookies()), deadline);
        if (state.origins().values().stream().anyMatch(stored -> !stored.local().isEmpty())) {
            fillLocalStorage(session, state, deadline);
        }
        state.origins().forEach((origin, stored) -> session.seeds().add(origin, stored.session(), deadline));
        return Ok.OK;
    }

    // Playwright's own way first wipes the context. So an unlisted page visits each origin, and a stub answers it.
    private static void fillLocalStorage(Session session, SavedState state, Deadline deadline) {
        PlaywrightTab helper = DevToolsFutures.await(session.tabs().open(), deadline);
        RemoteObject page = helper.page();
        try {
            page.on("route", event -> Stubs.fulfil(page.get(event.path("route")), Reply.text("text/html", "")));
            DevToolsFutures.await(Stubs.intercept(page, true), deadline);
            state.origins().forEach((origin, stored) -> {
                if (!stored.local().isEmpty()) {
                    DevToolsFutures.await(
                            helper.mainFrame().callUntil(deadline, "goto", "url", origin + "/"), deadline);
                    List<CompletableFuture<JsonNode>> writes = new ArrayList<>();
                    stored.local()
                            .forEach((key, value) -> writes.add(
                                    page.call("webStorageSetItem", "kind", "local", "name", key, "value", value)));
                    DevToolsFutures.await(Futures.all(writes), deadline);
                }
            });
        } finally {
            DevToolsFutures.await(Futures.settled(page.call("close")), deadline);
        }
    }

    private static Map<String, String> sessionItems(Map<String, SavedState.Stored> origins, String origin) {
        SavedState.Stored stored = origins.get(origin);
        return stored == null ? Map.of() : stored.session();
    }
}

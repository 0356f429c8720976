package dev.porthole.devtools.internal.session;

import static dev.porthole.engine.shared.Json.object;
import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.internal.page.NavigationCommands;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.ElementCommands;
import dev.porthole.engine.shared.session.CookieCommands;
import dev.porthole.engine.shared.session.Databases;
import dev.porthole.engine.shared.session.SavedState;
import dev.porthole.engine.shared.session.StorageCommands;
import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.port.Attempt;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionId;
import dev.porthole.port.navigation.Readiness;
import dev.porthole.port.storage.Cookie;
import dev.porthole.port.storage.LoadState;
import dev.porthole.port.storage.ReadCookies;
import dev.porthole.port.storage.ReadStorage;
import dev.porthole.port.storage.SaveState;
import dev.porthole.port.storage.SetCookies;
import dev.porthole.port.storage.StorageArea;
import dev.porthole.port.storage.WriteStorage;
import dev.porthole.shared.CaptureState;
import dev.porthole.shared.RestoreState;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import tools.jackson.databind.JsonNode;

/** Saves and loads a session's signed-in state. */
public record StateCommands(BrowserSessions sessions, BrowserMode mode, CookieCommands cookies) {
    public Handlers handlers() {
        return Handlers.builder()
                .once(
                        SaveState.class,
                        (command, deadline) ->
                                capture(command.session(), deadline).write(command),
                        SaveState.BASE_ORIGIN)
                .once(
                        LoadState.class,
                        (command, deadline) -> restore(command.session(), SavedState.read(command), deadline),
                        LoadState.BASE_ORIGIN)
                .once(CaptureState.class, (command, deadline) -> capture(command.session(), deadline))
                .once(
                        RestoreState.class,
                        (command, deadline) -> restore(command.session(), (SavedState) command.state(), deadline))
                .build();
    }

    private SavedState capture(SessionId id, Deadline deadline) {
        BrowserSession session = sessions.get(id);
        Map<String, Map<String, String>> local = new HashMap<>();
        Map<String, Map<String, String>> ofTabs = new HashMap<>();
        Map<String, List<JsonNode>> databases = new HashMap<>();
        BiConsumer<String, AttachedTab> readLasting =
                (origin, tab) -> read(tab, StorageArea.LOCAL, deadline).ifPresent(items -> {
                    local.put(origin, items);
                    databases.computeIfAbsent(origin, key -> new Databases(tab.id(), tab.driver()).read(deadline));
                });
        for (AttachedTab tab : session.listedTabs()) {
            WebOrigin.of(tab.document().url()).ifPresent(origin -> {
                readLasting.accept(origin, tab.ready());
                read(tab, StorageArea.SESSION, deadline)
                        .ifPresent(ofTabs.computeIfAbsent(origin, key -> new HashMap<>())::putAll);
            });
        }
        List<String> left = session.visitedOrigins().stream()
                .filter(origin -> !local.containsKey(origin))
                .toList();
        visit(session, left, deadline, readLasting);
        return SavedState.of(cookies.read(new ReadCookies(session.id()), deadline), local, ofTabs, databases);
    }

    private Ok restore(SessionId id, SavedState state, Deadline deadline) {
        BrowserSession session = sessions.get(id);
        List<Cookie> unexpired = state.cookies().stream()
                .filter(cookie -> !CookieCommands.hasExpired(cookie))
                .toList();
        cookies.set(new SetCookies(session.id(), unexpired), deadline);
        if (state.origins().values().stream()
                .allMatch(stored -> !stored.needsVisit() && stored.session().isEmpty())) {
            return Ok.OK;
        }
        session.reuse().lasts("loaded storage");
        Map<String, SavedState.Stored> lasting = new HashMap<>(state.origins());
        lasting.values().removeIf(stored -> !stored.needsVisit());
        visit(session, lasting.keySet(), deadline, (origin, tab) -> {
            SavedState.Stored stored = requireNonNull(lasting.get(origin));
            session.visited(origin);
            run(tab, new WriteStorage(tab.id(), StorageArea.LOCAL, stored.local()), deadline);
            new Databases(tab.id(), tab.driver()).write(stored.databases(), deadline);
        });
        return OverrideCommands.apply(
                session,
                overrides -> state.origins()
                        .forEach((origin, stored) -> overrides.seeds().add(origin, stored.session())),
                tab -> DevToolsFutures.settled(session.overrides().seeds().offerAll(tab)),
                deadline);
    }

    /** Only a document of an origin can reach its storage, so each gets an empty one in a tab that nobody sees. */
    private void visit(
            BrowserSession session,
            Collection<String> origins,
            Deadline deadline,
            BiConsumer<String, AttachedTab> work) {
        if (origins.isEmpty()) {
            return;
        }
        AttachedTab tab = DevToolsFutures.await(mode.openTab(session.hiddenTwin(), true), deadline);
        try {
            tab.ask("Network.setBypassServiceWorker", object().put("bypass", true), deadline);
            for (String origin : origins) {
                NavigationCommands.go(tab, origin + "/", Readiness.LOADED, deadline);
                work.accept(origin, tab);
            }
        } finally {
            DevToolsFutures.ignore(mode.closeTab(tab));
        }
    }

    /** Empty where the page has no storage, as an error page or a sandboxed one has not. */
    private static Optional<Map<String, String>> read(AttachedTab tab, StorageArea area, Deadline deadline) {
        try {
            return Optional.of(run(tab, new ReadStorage(tab.id(), area), deadline));
        } catch (PortholeException e) {
            if (e.code() == ErrorCode.INVALID_ARGUMENT || e.code() == ErrorCode.NAVIGATION_FAILED) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private static <R> R run(AttachedTab tab, Command<R> command, Deadline deadline) {
        Handlers storage = StorageCommands.handlers(ElementCommands.handlers(id -> tab.driver()));
        while (true) {
            boolean last = deadline.expired();
            Attempt<R> attempt = storage.execute(command, deadline);
            if (attempt instanceof Attempt.Done<R> done) {
                return done.value();
            }
            if (last) {
                throw new PortholeException(((Attempt.NotReady<R>) attempt).problem());
            }
        }
    }
}

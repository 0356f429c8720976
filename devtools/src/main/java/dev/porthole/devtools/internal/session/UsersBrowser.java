package dev.porthole.devtools.internal.session;

import static dev.porthole.engine.shared.Json.object;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.internal.page.TabSetupListener;
import dev.porthole.devtools.shared.connection.ConnectionEvent;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsConnection;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.devtools.shared.connection.UserTabs;
import dev.porthole.port.Capability;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.Size;
import dev.porthole.port.TabId;
import dev.porthole.port.capture.Download;
import dev.porthole.port.storage.ClearStorage;
import dev.porthole.port.storage.DeleteCookies;
import dev.porthole.port.storage.LoadState;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The user's own browser. Sessions share its storage, and see only the tabs that they opened or were given. */
public final class UsersBrowser implements BrowserMode {
    private static final int REMEMBERED_DOWNLOADS = 100;

    private record Begun(AttachedTab tab, String url, String name) {}

    private final DevToolsConnection connection;
    private final UserTabs userTabs;
    private final TabEventRouter router;
    private final PendingTabCreations<Integer> creations = new PendingTabCreations<>();
    private final Set<Integer> opened = ConcurrentHashMap.newKeySet();
    private final Set<Integer> claimed = ConcurrentHashMap.newKeySet();
    private final List<Begun> downloads = new ArrayList<>();

    public UsersBrowser(DevToolsConnection connection, UserTabs userTabs, TabEventRouter router) {
        this.connection = connection;
        this.userTabs = userTabs;
        this.router = router;
    }

    @Override
    public CompletableFuture<BrowserSession> openSession() {
        return completedFuture(new BrowserSession(UUID.randomUUID().toString(), 0, false, Options.none()));
    }

    @Override
    public boolean preparesAhead() {
        return false;
    }

    @Override
    public boolean outlivesUs() {
        return true;
    }

    @Override
    public CompletableFuture<?> closeSession(BrowserSession session, List<AttachedTab> tabs) {
        return DevToolsFutures.settled(tabs.stream()
                .<CompletableFuture<?>>map(tab -> opened.contains(idOf(tab)) ? closeTab(tab) : giveBack(tab))
                .toList());
    }

    @Override
    public CompletableFuture<AttachedTab> openTab(BrowserSession session, boolean background) {
        return creations
                .track(() -> userTabs.open(background)
                        .thenApply(created -> claimAsOurs(created.path("id").asInt())))
                .thenCompose(id -> attach(session, id, null));
    }

    @Override
    public CompletableFuture<?> closeTab(AttachedTab tab) {
        if (!opened.contains(idOf(tab))) {
            throw new PortholeException(ErrorCode.FORBIDDEN, "The user shared this tab, and only the user closes it.");
        }
        tab.beginClosing();
        return userTabs.close(idOf(tab));
    }

    @Override
    public CompletableFuture<?> resizeWindow(AttachedTab tab, Size size) {
        return userTabs.resize(idOf(tab), size);
    }

    @Override
    public CompletableFuture<Ok> adoptSharedTabs(BrowserSession session) {
        return userTabs.list()
                .thenCompose(visible -> creations.settled().thenApply(settled -> visible))
                .thenCompose(visible -> DevToolsFutures.settled(visible.valueStream()
                        // No request of ours took it there, so nothing else has judged its address.
                        .filter(tab -> session.overrides()
                                .origins()
                                .allows(tab.path("url").asString("")))
                        .map(tab -> tab.path("id").asInt())
                        .filter(claimed::add)
                        .map(id -> attach(session, id, null).thenApply(tab -> session.list(tab, false)))
                        .toList()))
                .thenApply(adopted -> Ok.OK);
    }

    /** The extension gives out no cookies but by address, so "all" means those of the origins that were visited. */
    @Override
    public JsonNode readCookies(BrowserSession session, Optional<String> url, Deadline deadline) {
        ObjectNode params = object();
        ArrayNode urls = params.putArray("urls");
        if (url.isPresent()) {
            urls.add(url.get());
        } else {
            session.visitedOrigins().forEach(urls::add);
            session.listedTabs().forEach(tab -> urls.add(tab.document().url()));
        }
        return throughAnyTab(session, "Network.getCookies", params, deadline).path("cookies");
    }

    @Override
    public void writeCookies(BrowserSession session, ArrayNode cookies, Deadline deadline) {
        throughAnyTab(session, "Network.setCookies", object().set("cookies", cookies), deadline);
    }

    @Override
    public void handle(ConnectionEvent event) {
        if (event instanceof ConnectionEvent.TabCreated created) {
            creations.sort(created.tab().path("id").asInt(), () -> {}, () -> adoptPopup(created.tab()));
        } else if (event instanceof ConnectionEvent.TabRemoved removed) {
            router.tab(Debuggee.tab(removed.tabId())).ifPresent(router::forget);
            opened.remove(removed.tabId());
            claimed.remove(removed.tabId());
        } else if (event instanceof ConnectionEvent.DevTools heard
                && heard.method().equals("Page.downloadWillBegin")) {
            router.tab(heard.source().root()).ifPresent(tab -> downloadBegan(tab, heard.params()));
        } else if (event instanceof ConnectionEvent.DownloadChanged changed) {
            downloadChanged(changed.item());
        } else if (event instanceof ConnectionEvent.Lost) {
            claimed.clear();
        }
    }

    private void downloadBegan(AttachedTab tab, JsonNode params) {
        if (downloads.size() == REMEMBERED_DOWNLOADS) {
            downloads.remove(0);
        }
        downloads.add(new Begun(
                tab,
                params.path("url").asString(""),
                params.path("suggestedFilename").asString("")));
    }

    /** Each of these would remove or replace what the user has stored. */
    @Override
    public void adjust(Handlers.Builder handlers, BrowserSessions sessions) {
        handlers.without(Capability.of(DeleteCookies.class))
                .without(Capability.of(ClearStorage.class))
                .without(Capability.of(LoadState.class));
    }

    private void adoptPopup(JsonNode popup) {
        int id = popup.path("id").asInt();
        Optional<AttachedTab> opener =
                router.tab(Debuggee.tab(popup.path("openerTabId").asInt(-1)));
        if (opener.isEmpty() || !claimed.add(id)) {
            return;
        }
        opened.add(id);
        BrowserSession session = opener.get().session();
        DevToolsFutures.ignore(attach(session, id, opener.get().id())
                .thenCompose(tab -> tab.arrived(opener))
                .thenAccept(tab -> {
                    // An extension cannot hold a popup, so its first request is out before the origin limits apply.
                    if (!session.overrides().origins().allows(tab.document().url()) || !session.list(tab, false)) {
                        DevToolsFutures.ignore(closeTab(tab));
                    }
                }));
    }

    private void downloadChanged(JsonNode item) {
        if (!item.path("state").asString("").equals("complete")) {
            return;
        }
        List<String> urls =
                List.of(item.path("url").asString(""), item.path("finalUrl").asString(""));
        downloads.stream()
                .filter(begun -> urls.contains(begun.url()))
                .findFirst()
                .ifPresent(begun -> {
                    downloads.remove(begun);
                    var download = new Download(
                            begun.name(),
                            begun.url(),
                            Path.of(item.path("filename").asString("")));
                    begun.tab().session().downloads().finished(begun.tab().id(), download);
                });
    }

    private CompletableFuture<AttachedTab> attach(BrowserSession session, int id, @Nullable TabId opener) {
        return router.attach(session, Debuggee.tab(id), opener, TabSetupListener.NONE)
                .whenComplete((tab, failure) -> {
                    if (failure != null) {
                        claimed.remove(id);
                    }
                });
    }

    private int claimAsOurs(int id) {
        opened.add(id);
        claimed.add(id);
        return id;
    }

    private CompletableFuture<?> giveBack(AttachedTab tab) {
        router.forget(tab);
        CompletableFuture<?> detached = connection.detach(tab.root());
        // Calls start in order, so the very next session may take the tab.
        claimed.remove(idOf(tab));
        return detached;
    }

    private JsonNode throughAnyTab(BrowserSession session, String method, ObjectNode params, Deadline deadline) {
        Optional<AttachedTab> open = session.listedTabs().stream().findFirst();
        AttachedTab tab = open.orElseGet(() -> DevToolsFutures.await(openTab(session, true), deadline));
        try {
            return DevToolsFutures.await(tab.send(method, params), deadline);
        } finally {
            if (open.isEmpty()) {
                DevToolsFutures.ignore(closeTab(tab));
            }
        }
    }

    private static int idOf(AttachedTab tab) {
        return requireNonNull(tab.root().tabId());
    }
}

package dev.porthole.devtools.internal.session;

import static dev.porthole.engine.shared.Json.object;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.Settings;
import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.internal.page.TabSetupListener;
import dev.porthole.devtools.internal.reuse.TabReset;
import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.devtools.shared.connection.ConnectionEvent;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.ElementCommands;
import dev.porthole.engine.shared.browsers.SettingArguments;
import dev.porthole.port.Capability;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.Options;
import dev.porthole.port.Size;
import dev.porthole.port.TabId;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.emulation.GrantPermissions;
import dev.porthole.port.emulation.Permission;
import dev.porthole.shared.ProxyServer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A browser that we started. Each session has a browser context to itself, made over the launcher's own connection. */
public final class LaunchedBrowser implements BrowserMode {
    private static final Logger LOG = LoggerFactory.getLogger(LaunchedBrowser.class);
    private static final Options<Emulate> DEVICE =
            Emulate.VIEWPORT.is(new Size(1280, 720)).with(Emulate.SCALE, 1.0);

    /** Room for the tab strip and the toolbar. */
    private static final int WINDOW_BARS = 140;

    private final BrowserDevTools browser;
    private final TabEventRouter router;
    private final boolean headed;
    private final boolean reusesTabs;
    private final Optional<ProxyServer> proxy;
    private final ContextDownloads downloads;
    private final SharedWorkers sharedWorkers;
    private final Map<String, BrowserSession> contexts = new ConcurrentHashMap<>();
    private final PendingTabCreations<String> creations = new PendingTabCreations<>();

    public LaunchedBrowser(BrowserDevTools browser, TabEventRouter router, Settings settings) {
        this.browser = browser;
        this.router = router;
        headed = settings.get(Settings.HEADED);
        reusesTabs = !headed && settings.get(Settings.REUSE_TABS);
        proxy = ProxyServer.of(settings);
        downloads = new ContextDownloads(browser, contexts.values());
        sharedWorkers = new SharedWorkers(browser);
        browser.listen(this::handle);
        // The browser holds every new tab for us, so that a popup is set up before its first request.
        ObjectNode params = object().put("autoAttach", true)
                .put("waitForDebuggerOnStart", true)
                .put("flatten", true);
        ArrayNode held = params.putArray("filter");
        held.addObject().put("type", "page");
        if (reusesTabs) {
            held.addObject().put("type", "shared_worker");
        }
        DevToolsFutures.ignore(browser.send("Target.setAutoAttach", params));
        // A service worker belongs to no tab, and outlives every page.
        ObjectNode workers = object().put("discover", true);
        workers.putArray("filter").addObject().put("type", "service_worker");
        DevToolsFutures.ignore(browser.send("Target.setDiscoverTargets", workers));
    }

    @Override
    public CompletableFuture<BrowserSession> openSession() {
        // Set on the context, so that the browser's own connections, such as the extension's, stay direct.
        ObjectNode params = object();
        proxy.ifPresent(server ->
                params.put("proxyServer", server.url()).put("proxyBypassList", SettingArguments.bypassList(server)));
        return browser.send("Target.createBrowserContext", params).thenCompose(context -> {
            var session = new BrowserSession(context.path("browserContextId").asString(), 0, true, DEVICE);
            proxy.ifPresent(session.overrides().credentials()::useProxy);
            contexts.put(session.context(), session);
            return downloads.allow(session).thenCombine(allowCopying(session), (allowed, granted) -> session);
        });
    }

    /** The full browser lets any page's "Copy" button write to the clipboard, and the headless shell does not. */
    private CompletableFuture<JsonNode> allowCopying(BrowserSession session) {
        return setPermission(session, "clipboard-write", true);
    }

    private CompletableFuture<JsonNode> setPermission(BrowserSession session, String name, boolean granted) {
        ObjectNode params = in(session).put("setting", granted ? "granted" : "denied");
        params.putObject("permission").put("name", name);
        return browser.send("Browser.setPermission", params);
    }

    /** Where windows are seen, one that opens ahead of its time would confuse. */
    @Override
    public boolean preparesAhead() {
        return !headed;
    }

    @Override
    public boolean outlivesUs() {
        return false;
    }

    @Override
    public CompletableFuture<?> closeSession(BrowserSession session, List<AttachedTab> tabs) {
        contexts.remove(session.context());
        downloads.discard(session);
        return browser.send("Target.disposeBrowserContext", in(session)).whenComplete((disposed, failure) -> {
            tabs.forEach(router::forget);
            downloads.discard(session);
        });
    }

    @Override
    public Optional<CompletableFuture<BrowserSession>> renewSession(BrowserSession session, List<AttachedTab> tabs) {
        Optional<String> obstacle = tabs.size() == 1 ? TabReset.obstacle(session) : Optional.of("the number of tabs");
        if (!reusesTabs || obstacle.isPresent()) {
            LOG.debug("No tab is reused, because of {}", obstacle.orElse("the settings"));
            return Optional.empty();
        }
        BrowserSession nextSession = session.successor(DEVICE);
        proxy.ifPresent(nextSession.overrides().credentials()::useProxy);
        return Optional.of(router.handOn(tabs.get(0), nextSession, browser)
                .thenApply(tab -> {
                    contexts.put(nextSession.context(), nextSession);
                    nextSession.reserve(completedFuture(tab));
                    return nextSession;
                })
                .whenComplete((renewed, failure) -> {
                    if (failure != null) {
                        LOG.debug("No tab is reused, because of {}", failure.getMessage());
                        DevToolsFutures.ignore(closeSession(session, tabs));
                    }
                }));
    }

    @Override
    public CompletableFuture<AttachedTab> openTab(BrowserSession session, boolean background) {
        ObjectNode params = in(session).put("url", "about:blank").put("background", background);
        return creations
                .track(() -> browser.send("Target.createTarget", params)
                        .thenApply(created -> created.path("targetId").asString()))
                .thenCompose(target -> router.attach(session, Debuggee.target(target), null, TabSetupListener.NONE));
    }

    @Override
    public CompletableFuture<?> closeTab(AttachedTab tab) {
        return browser.send(
                "Target.closeTarget", object().put("targetId", tab.root().targetId()));
    }

    @Override
    public CompletableFuture<?> resizeWindow(AttachedTab tab, Size size) {
        if (!headed) {
            return completedFuture(Ok.OK);
        }
        return browser.send(
                        "Browser.getWindowForTarget",
                        object().put("targetId", tab.root().targetId()))
                .thenCompose(window -> {
                    ObjectNode params = object().set("windowId", window.path("windowId"));
                    params.putObject("bounds").put("width", size.width()).put("height", size.height() + WINDOW_BARS);
                    return browser.send("Browser.setWindowBounds", params);
                });
    }

    @Override
    public JsonNode readCookies(BrowserSession session, Optional<String> url, Deadline deadline) {
        return DevToolsFutures.await(browser.send("Storage.getCookies", in(session)), deadline)
                .path("cookies");
    }

    @Override
    public void writeCookies(BrowserSession session, ArrayNode cookies, Deadline deadline) {
        DevToolsFutures.await(browser.send("Storage.setCookies", in(session).set("cookies", cookies)), deadline);
    }

    @Override
    public void handle(ConnectionEvent event) {
        if (event instanceof ConnectionEvent.Lost lost) {
            router.end(lost.reason());
        }
    }

    @Override
    public void adjust(Handlers.Builder handlers, BrowserSessions sessions) {
        handlers.trait(Capability.ISOLATED_SESSIONS)
                .include(ElementCommands.clockHandlers(sessions::drivers))
                .once(
                        GrantPermissions.class,
                        (command, deadline) -> grant(sessions.get(command.session()), command.permissions(), deadline));
    }

    private Ok grant(BrowserSession session, Set<Permission> permissions, Deadline deadline) {
        session.reuse().lasts("permissions");
        List<CompletableFuture<JsonNode>> replies = new ArrayList<>();
        replies.add(browser.send("Browser.resetPermissions", in(session)));
        replies.add(allowCopying(session));
        if (!permissions.isEmpty()) {
            for (Permission each : Permission.values()) {
                replies.add(setPermission(session, nameOf(each), permissions.contains(each)));
            }
        }
        replies.forEach(reply -> DevToolsFutures.await(reply, deadline));
        return Ok.OK;
    }

    private static String nameOf(Permission permission) {
        return switch (permission) {
            case GEOLOCATION -> "geolocation";
            case NOTIFICATIONS -> "notifications";
            case CLIPBOARD -> "clipboard-read";
            case CAMERA -> "camera";
            case MICROPHONE -> "microphone";
        };
    }

    private void handle(BrowserDevTools.Event event) {
        if (event.method().equals("Target.attachedToTarget") && event.sessionId() == null) {
            held(
                    event.params().path("sessionId").asString(),
                    event.params().path("targetInfo"),
                    event.params().path("waitingForDebugger").asBoolean(false));
        } else if (event.method().equals("Target.targetCreated")) {
            BrowserSession session = contexts.get(
                    event.params().path("targetInfo").path("browserContextId").asString(""));
            if (session != null) {
                session.reuse().lasts("a service worker");
            }
        } else {
            sharedWorkers.handle(event);
            downloads.handle(event);
        }
    }

    private void held(String sessionId, JsonNode info, boolean waiting) {
        BrowserSession session = contexts.get(info.path("browserContextId").asString(""));
        String target = info.path("targetId").asString();
        var paused = new PausedTarget(browser, sessionId);
        if (info.path("type").asString("").equals("shared_worker")) {
            sharedWorkers.attached(
                    sessionId, target, Optional.ofNullable(session).flatMap(router::anyTabOf));
        } else if (session == null) {
            paused.release();
        } else if (waiting || router.tab(Debuggee.target(target)).isEmpty()) {
            // The attach events of known tabs are ignored: the driver and TabReset cause those themselves.
            creations.sort(target, paused::release, () -> adoptPopup(session, paused, info));
        }
    }

    private void adoptPopup(BrowserSession session, PausedTarget paused, JsonNode info) {
        Debuggee root = Debuggee.target(info.path("targetId").asString());
        Optional<AttachedTab> opener =
                router.tab(Debuggee.target(info.path("openerId").asString("")));
        TabId openerId = opener.map(AttachedTab::id).orElse(null);
        CompletableFuture<AttachedTab> setUp = info.path("canAccessOpener").asBoolean(false)
                ? router.attach(session, root, openerId, TabSetupListener.NONE)
                        .whenComplete((popup, failure) -> paused.release())
                : router.attach(session, root, openerId, paused).thenApply(popup -> {
                    popup.document().bodyIsWith(paused::body);
                    return popup;
                });
        DevToolsFutures.ignore(
                setUp.thenCompose(popup -> popup.arrived(opener)).thenApply(popup -> session.list(popup, false)));
    }

    public static ObjectNode in(BrowserSession session) {
        return object().put("browserContextId", session.context());
    }
}

package dev.porthole.extension.internal.driver;

import dev.porthole.Settings;
import dev.porthole.devtools.shared.DevToolsBackend;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.extension.internal.wire.ExtensionLink;
import dev.porthole.port.Attempt;
import dev.porthole.port.Backend;
import dev.porthole.port.Box;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionId;
import dev.porthole.port.extraction.ReadSelectedElement;
import dev.porthole.port.extraction.SelectedElement;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.ShowProgress;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** The Chromium driver over our extension, with the commands that only an extension has: its popup and its DevTools panel. */
public final class ExtensionBackend implements Backend {
    private static final Set<String> UNREAD = Set.of(
            "Network.dataReceived",
            "Network.requestWillBeSentExtraInfo",
            "Network.requestServedFromCache",
            "Network.resourceChangedPriority",
            "Network.responseReceivedEarlyHints",
            "Network.responseReceivedExtraInfo",
            "Network.policyUpdated",
            "Network.eventSourceMessageReceived",
            "Network.webSocketFrameReceived",
            "Network.webSocketFrameSent",
            "Page.frameResized",
            "Page.frameStartedLoading",
            "Page.frameScheduledNavigation",
            "Page.frameClearedScheduledNavigation",
            "Page.frameSubtreeWillBeDetached",
            "Page.downloadProgress",
            "Page.screencastVisibilityChanged",
            "Runtime.exceptionRevoked",
            "Target.targetInfoChanged");

    /** These come in bursts while a page loads, and whatever we are waiting for brings them along. */
    private static final Set<String> BUFFERED = Set.of(
            "Network.requestWillBeSent",
            "Network.responseReceived",
            "Network.loadingFinished",
            "Page.frameStartedNavigating",
            "Runtime.consoleAPICalled",
            "Runtime.executionContextCreated",
            "Runtime.executionContextsCleared");

    private final ExtensionLink link;
    private final DevToolsBackend driver;
    private final Handlers handlers;
    private final Set<SessionId> showingProgress = ConcurrentHashMap.newKeySet();

    /** Takes over the link, and closes it with the backend. */
    public ExtensionBackend(ExtensionLink link, Settings settings) {
        this.link = link;
        link.mute(UNREAD, BUFFERED);
        driver = link.browser()
                .map(browser -> DevToolsBackend.launched(link, browser, settings))
                .orElseGet(() -> DevToolsBackend.attached(link, new ExtensionTabs(link), settings));
        handlers = Handlers.builder()
                .include(driver.handlers())
                .once(ReadSelectedElement.class, this::readSelected)
                .once(ShowProgress.class, this::showProgress)
                .on(CloseSession.class, this::closeSession)
                .build();
    }

    @Override
    public Set<Capability> capabilities() {
        return handlers.capabilities();
    }

    @Override
    public <R> Attempt<R> execute(Command<R> command, Deadline deadline) {
        return driver.execute(handlers, command, deadline);
    }

    @Override
    public EventLog events(SessionId session) {
        return driver.events(session);
    }

    @Override
    public void close() {
        driver.close();
    }

    private Ok showProgress(ShowProgress command, Deadline deadline) {
        SessionId session = command.session();
        driver.requireOpen(session);
        showingProgress.add(session);
        String phase = command.phase().name().toLowerCase(Locale.ROOT);
        DevToolsFutures.await(link.chrome("popup.showProgress", session.value(), phase, command.plan()), deadline);
        return Ok.OK;
    }

    private Attempt<Ok> closeSession(CloseSession command, Deadline deadline) {
        if (showingProgress.remove(command.session())) {
            DevToolsFutures.ignore(
                    link.chrome("popup.hideProgress", command.session().value()));
        }
        return driver.handlers().execute(command, deadline);
    }

    private Optional<SelectedElement> readSelected(ReadSelectedElement command, Deadline deadline) {
        Debuggee tab = driver.debuggee(command.tab());
        Object id = tab.tabId() != null ? tab.tabId() : Objects.requireNonNull(tab.targetId());
        JsonNode element = DevToolsFutures.await(link.chrome("devtools.selectedElement", id), deadline);
        if (!element.isObject()) {
            return Optional.empty();
        }
        Map<String, String> attributes = new LinkedHashMap<>();
        element.path("attributes")
                .forEach(one -> attributes.put(
                        one.path("name").asString(""), one.path("value").asString("")));
        JsonNode box = element.path("box");
        return Optional.of(new SelectedElement(
                element.path("tagName").asString(""),
                element.path("text").asString(""),
                attributes,
                new Box(
                        box.path("x").asDouble(0),
                        box.path("y").asDouble(0),
                        box.path("width").asDouble(0),
                        box.path("height").asDouble(0)),
                Instant.ofEpochMilli(element.path("chosen").asLong(0))));
    }
}

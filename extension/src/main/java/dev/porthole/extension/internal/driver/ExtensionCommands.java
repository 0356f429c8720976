package dev.porthole.extension.internal.driver;

import dev.porthole.Settings;
import dev.porthole.devtools.shared.DevToolsBackend;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.shared.session.NameValueLists;
import dev.porthole.extension.internal.wire.ExtensionLink;
import dev.porthole.port.Backend;
import dev.porthole.port.Box;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionId;
import dev.porthole.port.extraction.ReadSelectedElement;
import dev.porthole.port.extraction.SelectedElement;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.ShowProgress;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;

/** The commands that only an extension has, beside the Chromium driver's: its popup and its DevTools panel. */
public final class ExtensionCommands {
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
    private final Set<SessionId> showingProgress = ConcurrentHashMap.newKeySet();

    /** Makes the driver, with these commands. It takes over the connection, and closes it when it is closed. */
    public static Backend driverOver(ExtensionLink link, Settings settings) {
        link.mute(UNREAD, BUFFERED);
        DevToolsBackend driver = link.browser()
                .map(browser -> DevToolsBackend.launched(link, browser, settings))
                .orElseGet(() -> DevToolsBackend.attached(link, new ExtensionTabs(link), settings));
        driver.extend(new ExtensionCommands(link, driver)::handlers);
        return driver;
    }

    private ExtensionCommands(ExtensionLink link, DevToolsBackend driver) {
        this.link = link;
        this.driver = driver;
    }

    private Handlers handlers(Handlers ofDriver) {
        return Handlers.builder()
                .once(ReadSelectedElement.class, this::readSelected)
                .once(ShowProgress.class, this::showProgress)
                .on(CloseSession.class, (command, deadline) -> {
                    hideProgress(command.session());
                    return ofDriver.execute(command, deadline);
                })
                .build();
    }

    private void hideProgress(SessionId session) {
        if (showingProgress.remove(session)) {
            DevToolsFutures.ignore(link.chrome("popup.hideProgress", session.value()));
        }
    }

    private Ok showProgress(ShowProgress command, Deadline deadline) {
        SessionId session = command.session();
        driver.requireOpen(session);
        showingProgress.add(session);
        String phase = command.phase().name().toLowerCase(Locale.ROOT);
        DevToolsFutures.await(link.chrome("popup.showProgress", session.value(), phase, command.plan()), deadline);
        return Ok.OK;
    }

    private Optional<SelectedElement> readSelected(ReadSelectedElement command, Deadline deadline) {
        Debuggee tab = driver.debuggee(command.tab());
        Object id = tab.tabId() != null ? tab.tabId() : Objects.requireNonNull(tab.targetId());
        JsonNode element = DevToolsFutures.await(link.chrome("devtools.selectedElement", id), deadline);
        if (!element.isObject()) {
            return Optional.empty();
        }
        JsonNode box = element.path("box");
        return Optional.of(new SelectedElement(
                element.path("tagName").asString(""),
                element.path("text").asString(""),
                NameValueLists.read(element.path("attributes")),
                new Box(
                        box.path("x").asDouble(0),
                        box.path("y").asDouble(0),
                        box.path("width").asDouble(0),
                        box.path("height").asDouble(0)),
                Instant.ofEpochMilli(element.path("chosen").asLong(0))));
    }
}

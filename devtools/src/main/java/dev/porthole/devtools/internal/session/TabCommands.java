package dev.porthole.devtools.internal.session;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.Interruption;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.tabs.ActivateTab;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.ListTabs;
import dev.porthole.port.tabs.OpenSession;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.ResizeWindow;
import dev.porthole.port.tabs.Tab;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Opens, describes and closes sessions and tabs. */
public record TabCommands(BrowserSessions sessions, BrowserMode mode) {
    /** A page that is busy must not hold up a listing. The browser's own, slightly older, title serves then. */
    private static final Duration TITLE_TIMEOUT = Duration.ofMillis(250);

    /** A shared tab that is busy or shows a dialog cannot be set up, and is listed later. */
    private static final long ADOPTION_TIMEOUT_MILLIS = 2_000;

    public Handlers handlers() {
        return Handlers.builder()
                .once(
                        OpenSession.class,
                        (command, deadline) -> sessions.open(deadline).id())
                .once(CloseSession.class, this::closeSession)
                .once(OpenTab.class, this::open, OpenTab.BACKGROUND)
                .once(ListTabs.class, this::list, ListTabs.NO_TITLES)
                .once(DescribeTab.class, this::describe)
                .once(ActivateTab.class, this::activate)
                .once(ResizeWindow.class, this::resize)
                .once(CloseTab.class, this::close)
                .build();
    }

    private Ok closeSession(CloseSession command, Deadline deadline) {
        sessions.close(command.session());
        return Ok.OK;
    }

    private Tab open(OpenTab command, Deadline deadline) {
        BrowserSession session = sessions.get(command.session());
        boolean background = command.options().isOn(OpenTab.BACKGROUND);
        Optional<CompletableFuture<AttachedTab>> reserved = session.takeReserved();
        if (reserved.isPresent()) {
            // It may have died while it waited.
            Optional<AttachedTab> ready =
                    DevToolsFutures.await(reserved.get().handle((tab, failure) -> Optional.ofNullable(tab)), deadline);
            if (ready.isPresent() && session.list(ready.get(), !background)) {
                return describe(ready.get(), "");
            }
        }
        AttachedTab tab = DevToolsFutures.await(mode.openTab(session, background), deadline);
        if (!session.list(tab, !background)) {
            DevToolsFutures.ignore(mode.closeTab(tab));
            throw new PortholeException(ErrorCode.NO_SUCH_TAB, "The tab was closed while it opened.");
        }
        return describe(tab, "");
    }

    private List<Tab> list(ListTabs command, Deadline deadline) {
        BrowserSession session = sessions.get(command.session());
        DevToolsFutures.await(
                mode.adoptSharedTabs(session).completeOnTimeout(Ok.OK, ADOPTION_TIMEOUT_MILLIS, TimeUnit.MILLISECONDS),
                deadline);
        Map<AttachedTab, String> titles = new HashMap<>();
        boolean untitled = command.options().isOn(ListTabs.NO_TITLES);
        session.listedTabs().forEach(tab -> titles.put(tab, untitled ? "" : title(tab, deadline)));
        return session.listedTabs().stream()
                .filter(titles::containsKey)
                .map(tab -> describe(tab, titles.getOrDefault(tab, "")))
                .toList();
    }

    private Ok activate(ActivateTab command, Deadline deadline) {
        AttachedTab tab = sessions.tab(command.tab());
        DevToolsFutures.await(tab.send("Page.bringToFront", object()), deadline);
        tab.session().activate(tab);
        return Ok.OK;
    }

    private Ok resize(ResizeWindow command, Deadline deadline) {
        AttachedTab tab = sessions.tab(command.tab()).ready();
        // A window has a least size, and may not be ours to resize; the page gets its size all the same.
        DevToolsFutures.await(DevToolsFutures.settled(List.of(mode.resizeWindow(tab, command.size()))), deadline);
        tab.ownSize(command.size());
        MethodCall metrics = EmulationCalls.metrics(tab.session().overrides().emulation(), tab.ownSize())
                .orElseThrow();
        tab.ask(metrics.method(), metrics.params(), deadline);
        return Ok.OK;
    }

    private Ok close(CloseTab command, Deadline deadline) {
        AttachedTab tab = sessions.tab(command.tab());
        DevToolsFutures.await(mode.closeTab(tab), deadline);
        tab.closed();
        return Ok.OK;
    }

    private Tab describe(DescribeTab command, Deadline deadline) {
        AttachedTab tab = sessions.tab(command.tab());
        String title = title(tab, deadline);
        tab.requireDebugger();
        return describe(tab, title);
    }

    private static Tab describe(AttachedTab tab, String title) {
        return new Tab(tab.id(), tab.document().url(), title, tab.session().isActive(tab), tab.opener());
    }

    private static String title(AttachedTab tab, Deadline deadline) {
        try {
            return tab.events().navigations().isUnderWay()
                    ? lastKnownTitle(tab, deadline)
                    : tab.driver()
                            .evaluate("document.title", deadline.withGrace().atMost(TITLE_TIMEOUT));
        } catch (Interruption e) {
            return lastKnownTitle(tab, deadline);
        }
    }

    private static String lastKnownTitle(AttachedTab tab, Deadline deadline) {
        return DevToolsFutures.await(
                tab.send("Page.getNavigationHistory", object())
                        .thenApply(history -> history.path("entries")
                                .path(history.path("currentIndex").asInt())
                                .path("title")
                                .asString(""))
                        .exceptionally(betweenDocuments -> ""),
                deadline);
    }
}

package dev.porthole.devtools.shared;

import dev.porthole.Settings;
import dev.porthole.devtools.internal.network.ResponseBodies;
import dev.porthole.devtools.internal.page.AttachedTab;
import dev.porthole.devtools.internal.page.CaptureCommands;
import dev.porthole.devtools.internal.page.NavigationCommands;
import dev.porthole.devtools.internal.session.BrowserMode;
import dev.porthole.devtools.internal.session.BrowserSessions;
import dev.porthole.devtools.internal.session.DevToolsCookieJar;
import dev.porthole.devtools.internal.session.LaunchedBrowser;
import dev.porthole.devtools.internal.session.OverrideCommands;
import dev.porthole.devtools.internal.session.StateCommands;
import dev.porthole.devtools.internal.session.TabCommands;
import dev.porthole.devtools.internal.session.TabEventRouter;
import dev.porthole.devtools.internal.session.UsersBrowser;
import dev.porthole.devtools.shared.connection.BrowserDevTools;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsConnection;
import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.devtools.shared.connection.DirectConnection;
import dev.porthole.devtools.shared.connection.UserTabs;
import dev.porthole.engine.ElementCommands;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.RecorderCommands;
import dev.porthole.engine.shared.browsers.Watchdog;
import dev.porthole.engine.shared.session.CookieCommands;
import dev.porthole.engine.shared.session.StorageCommands;
import dev.porthole.port.Attempt;
import dev.porthole.port.Backend;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.Handlers;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.extraction.ReadResponseBody;
import dev.porthole.port.tabs.CloseSession;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Drives a Chromium over any connection. It takes over the connection, and closes it when it is closed. */
public final class DevToolsBackend implements Backend {
    private final DevToolsConnection connection;
    private final TabEventRouter router;
    private final BrowserSessions sessions;
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile Handlers handlers;

    private DevToolsBackend(
            DevToolsConnection connection,
            Function<TabEventRouter, BrowserMode> modeFor,
            Settings settings,
            Capability... traits) {
        this.connection = connection;
        router = new TabEventRouter(connection, settings);
        BrowserMode mode = modeFor.apply(router);
        router.start(mode);
        sessions = new BrowserSessions(mode);
        Handlers.Builder table = handlers(mode, sessions);
        List.of(traits).forEach(table::trait);
        handlers = table.build();
    }

    /** Drives a browser that is ours alone, with a browser context for each session. */
    public static DevToolsBackend launched(
            DevToolsConnection connection, BrowserDevTools browser, Settings settings, Capability... traits) {
        return new DevToolsBackend(
                connection, router -> new LaunchedBrowser(browser, router, settings), settings, traits);
    }

    /** Drives the user's own browser. */
    public static DevToolsBackend attached(DevToolsConnection connection, UserTabs tabs, Settings settings) {
        return new DevToolsBackend(connection, router -> new UsersBrowser(connection, tabs, router), settings);
    }

    /** Drives a browser that is ours alone over its own DevTools connection, and runs {@code release} at the end. */
    public static Backend direct(BrowserDevTools browser, Runnable release, Settings settings, Capability... traits) {
        return Watchdog.over(
                launched(new DirectConnection(browser, release), browser, settings, traits), browser, settings);
    }

    private static Handlers.Builder handlers(BrowserMode mode, BrowserSessions sessions) {
        Handlers elements = ElementCommands.handlers(tab -> sessions.tab(tab).driver());
        Handlers storage = StorageCommands.handlers(elements);
        var cookies = new CookieCommands(new DevToolsCookieJar(sessions, mode));
        var all = Handlers.builder()
                .include(new TabCommands(sessions, mode).handlers())
                .include(new NavigationCommands(sessions).handlers())
                .include(elements)
                .include(RecorderCommands.handlers(
                        tab -> sessions.tab(tab).driver(),
                        id -> sessions.get(id).log()))
                .include(new CaptureCommands(sessions, elements).handlers())
                .include(cookies.handlers())
                .include(storage)
                .include(new StateCommands(sessions, mode, cookies).handlers())
                .include(new OverrideCommands(sessions).handlers())
                .once(
                        ReadResponseBody.class,
                        (command, deadline) ->
                                ResponseBodies.read(sessions.tab(command.tab()).ready(), command.request(), deadline))
                .trait(Capability.TRUSTED_INPUT)
                .trait(Capability.OWN_TABS)
                .trait(Capability.ANY_PAGE)
                .trait(Capability.ALL_REQUESTS)
                .trait(Capability.DECLARED_CLOSED_ROOTS)
                .trait(Capability.FILE_PICKER)
                .trait(Capability.CROSS_ORIGIN_FRAMES)
                .trait(Capability.NAMED_TARGETS);
        mode.adjust(all, sessions);
        return all;
    }

    @Override
    public Set<Capability> capabilities() {
        return handlers.capabilities();
    }

    @Override
    public <R> Attempt<R> execute(Command<R> command, Deadline deadline) {
        if (!(command instanceof CloseSession)) {
            router.requireConnection();
        }
        try {
            return handlers.execute(command, deadline);
        } catch (DevToolsException e) {
            throw DevToolsFutures.failure(e);
        } catch (Interruption e) {
            Optional<AttachedTab> tab =
                    command instanceof TabCommand<?> onTab ? sessions.find(onTab.tab()) : Optional.empty();
            throw tab.map(open -> open.monitor().failureOf(e)).orElseGet(() -> DevToolsFutures.failure(e));
        }
    }

    /** Adds or replaces commands. The function is given the present ones. */
    public void extend(UnaryOperator<Handlers> more) {
        handlers = Handlers.builder()
                .include(handlers)
                .include(more.apply(handlers))
                .build();
    }

    /** How the connection names a tab. Fails unless the tab is open and usable. */
    public Debuggee debuggee(TabId tab) {
        return sessions.tab(tab).ready().root();
    }

    public void requireOpen(SessionId session) {
        sessions.get(session);
    }

    @Override
    public EventLog events(SessionId session) {
        return sessions.get(session).log();
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            try {
                sessions.shutDown();
            } finally {
                router.end("The backend was closed.");
                connection.close();
            }
        }
    }
}

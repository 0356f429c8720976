package dev.porthole.extension.internal.driver;

import dev.porthole.Settings;
import dev.porthole.engine.ElementCommands;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.RecorderCommands;
import dev.porthole.engine.shared.session.StorageCommands;
import dev.porthole.extension.internal.link.BrowserLink;
import dev.porthole.extension.internal.link.LinkException;
import dev.porthole.port.Attempt;
import dev.porthole.port.Backend;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.Handlers;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabCommand;
import dev.porthole.port.tabs.CloseSession;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Drives a Chromium through our extension, whichever transport reaches it. */
public final class DevToolsBackend implements Backend {
    private static final Logger LOG = LoggerFactory.getLogger(DevToolsBackend.class);

    private final BrowserLink link;
    private final TabEventRouter tabEventRouter;
    private final Sessions sessions;
    private final Handlers handlers;
    private final AtomicBoolean closed = new AtomicBoolean();

    private DevToolsBackend(BrowserLink link, Settings settings) {
        this.link = link;
        tabEventRouter = new TabEventRouter(link, settings);
        BrowserMode browserMode = link.browser()
                .<BrowserMode>map(pipe -> new LaunchedBrowser(pipe, tabEventRouter, settings))
                .orElseGet(() -> new UsersBrowser(link, tabEventRouter));
        tabEventRouter.start(browserMode);
        sessions = new Sessions(browserMode);
        handlers = new ProgressCommands(link, sessions).addedTo(handlers(link, browserMode, sessions));
    }

    /** Takes over the link, and closes it with the backend. */
    public static Backend start(String name, BrowserLink link, Settings settings) {
        LOG.debug("Starting the {} backend", name);
        return new DevToolsBackend(link, settings);
    }

    private static Handlers handlers(BrowserLink link, BrowserMode browserMode, Sessions sessions) {
        Handlers elements = ElementCommands.handlers(tab -> sessions.tab(tab).driver());
        Handlers storage = StorageCommands.handlers(elements);
        var cookies = new CookieCommands(sessions, browserMode);
        var all = Handlers.builder()
                .include(new TabCommands(sessions, browserMode).handlers())
                .include(new NavigationCommands(sessions).handlers())
                .include(elements)
                .include(RecorderCommands.handlers(
                        tab -> sessions.tab(tab).driver(),
                        id -> sessions.get(id).log()))
                .include(new CaptureCommands(sessions, elements).handlers())
                .include(cookies.handlers())
                .include(storage)
                .include(new StateCommands(sessions, browserMode, cookies).handlers())
                .include(new OverrideCommands(sessions).handlers())
                .include(new InspectionCommands(link, sessions).handlers())
                .trait(Capability.TRUSTED_INPUT)
                .trait(Capability.OWN_TABS)
                .trait(Capability.ANY_PAGE)
                .trait(Capability.ALL_REQUESTS)
                .trait(Capability.CROSS_ORIGIN_FRAMES)
                .trait(Capability.NAMED_TARGETS);
        browserMode.adjust(all, sessions);
        return all.build();
    }

    @Override
    public Set<Capability> capabilities() {
        return handlers.capabilities();
    }

    @Override
    public <R> Attempt<R> execute(Command<R> command, Deadline deadline) {
        if (!(command instanceof CloseSession)) {
            tabEventRouter.requireConnection();
        }
        try {
            return handlers.execute(command, deadline);
        } catch (LinkException e) {
            throw DevToolsFutures.failure(e);
        } catch (Interruption e) {
            Optional<AttachedTab> tab =
                    command instanceof TabCommand<?> onTab ? sessions.find(onTab.tab()) : Optional.empty();
            throw tab.map(open -> open.monitor().failureOf(e)).orElseGet(() -> DevToolsFutures.failure(e));
        }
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
                tabEventRouter.end("The backend was closed.");
                link.close();
            }
        }
    }
}

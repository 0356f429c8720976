package dev.porthole.extension.internal.v1;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.extension.shared.Transport;
import dev.porthole.port.Attempt;
import dev.porthole.port.Backend;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.Handlers;
import dev.porthole.port.SessionId;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.port.extraction.ReadAttribute;
import dev.porthole.port.extraction.ReadText;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.interaction.Type;
import dev.porthole.port.navigation.GoBack;
import dev.porthole.port.navigation.GoForward;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Reload;
import dev.porthole.port.storage.DeleteCookies;
import dev.porthole.port.storage.ReadCookies;
import dev.porthole.port.storage.ReadStorage;
import dev.porthole.port.storage.SetCookies;
import dev.porthole.port.storage.WriteStorage;
import dev.porthole.port.tabs.ActivateTab;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.ListTabs;
import dev.porthole.port.tabs.OpenSession;
import dev.porthole.port.tabs.OpenTab;
import java.time.Duration;
import java.util.Set;

/** The table of what maps onto version 1. */
public final class V1Backend implements Backend {
    private final Transport transport;
    private final V1Tabs tabs;
    private final Handlers handlers;

    private V1Backend(Transport transport, V1Connection connection) {
        this.transport = transport;
        this.tabs = new V1Tabs(connection);
        this.handlers = handlers(tabs, new V1Storage(connection, tabs));
    }

    /** Waits for the extension. */
    public static Backend attach(Transport transport, Duration timeout) {
        var connection = new V1Connection();
        try {
            transport.open(connection);
            if (!DevToolsFutures.arrives(connection.firstConnection(), timeout)) {
                throw new PortholeException(
                        ErrorCode.NO_BROWSER,
                        "No allowed extension connected within " + timeout.toSeconds() + " s. " + transport.advice());
            }
            return new V1Backend(transport, connection);
        } catch (RuntimeException e) {
            transport.close();
            throw e;
        }
    }

    private static Handlers handlers(V1Tabs tabs, V1Storage storage) {
        var pages = new V1Pages(tabs);
        var elements = new V1Elements(tabs);
        return Handlers.builder()
                .once(OpenSession.class, (open, deadline) -> tabs.openSession())
                .once(CloseSession.class, tabs::closeSession)
                .once(OpenTab.class, tabs::open, OpenTab.BACKGROUND)
                .once(ListTabs.class, tabs::list)
                .once(DescribeTab.class, tabs::describe)
                .once(ActivateTab.class, tabs::activate)
                .once(CloseTab.class, tabs::close)
                .once(Navigate.class, pages::navigate)
                .once(Reload.class, pages::reload, Reload.BYPASS_CACHE)
                .once(GoBack.class, (back, deadline) -> pages.travel(back.tab(), "goBack", deadline))
                .once(GoForward.class, (forward, deadline) -> pages.travel(forward.tab(), "goForward", deadline))
                .once(Screenshot.class, pages::screenshot, Screenshot.JPEG_QUALITY)
                .once(Evaluate.class, pages::evaluate, Evaluate.ARGUMENTS, Evaluate.ISOLATED)
                .on(Click.class, elements::click)
                .on(
                        Fill.class,
                        (fill, deadline) -> elements.type(fill.tab(), fill.target(), fill.text(), false, deadline))
                .on(
                        Type.class,
                        (type, deadline) -> elements.type(type.tab(), type.target(), type.text(), true, deadline))
                .once(FindElements.class, elements::find)
                .on(ReadText.class, elements::text)
                .on(ReadAttribute.class, elements::attribute)
                .on(Expect.class, new V1Checks(tabs, elements)::expect)
                .once(ReadCookies.class, storage::readCookies, ReadCookies.URL)
                .once(SetCookies.class, storage::setCookies)
                .once(DeleteCookies.class, storage::deleteCookies, DeleteCookies.NAME, DeleteCookies.URL)
                .once(ReadStorage.class, storage::read)
                .once(WriteStorage.class, storage::write)
                .build();
    }

    @Override
    public Set<Capability> capabilities() {
        return handlers.capabilities();
    }

    @Override
    public <R> Attempt<R> execute(Command<R> command, Deadline deadline) {
        return handlers.execute(command, deadline);
    }

    @Override
    public EventLog events(SessionId session) {
        return tabs.events(session);
    }

    @Override
    public void close() {
        transport.close();
    }
}

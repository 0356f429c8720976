package dev.porthole.broker.tabs.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.broker.BrokerClient;
import dev.porthole.broker.internal.Json;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.shared.session.SessionTable;
import dev.porthole.port.Capability;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabId;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.ListTabs;
import dev.porthole.port.tabs.OpenSession;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.Tab;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The sessions, which take turns with the one tab. Opening a tab takes it as it is, and closing one leaves it so. */
final class BrokerSessions implements AutoCloseable {
    private static final Duration RETURN_TIMEOUT = Duration.ofSeconds(5);
    private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(2);

    private final BrokerClient client;
    private final Settings settings;
    private final TabChoice choice;
    private final SessionTable<EventLog> logs = new SessionTable<>();
    private final AtomicInteger count = new AtomicInteger();
    private volatile BrokerPageDriver joined;
    private volatile @Nullable TabId open;

    /** Waits for a page to drive. */
    BrokerSessions(BrokerAddress address, BrokerClient client, Settings settings) {
        this.client = client;
        this.settings = settings;
        choice = new TabChoice(address, client, settings);
        joined = take(Deadline.after(settings.get(Settings.LOAD_TIMEOUT)));
    }

    /** The tab, whoever has it. */
    BrokerPageDriver joined() {
        return joined;
    }

    BrokerPageDriver tab(TabId id) {
        log(id.session());
        if (!id.equals(open)) {
            throw new PortholeException(ErrorCode.NO_SUCH_TAB, "The tab is closed.");
        }
        return joined;
    }

    EventLog log(SessionId id) {
        return logs.get(id);
    }

    SessionId open(OpenSession command, Deadline deadline) {
        return logs.add(logs.nextId(), new EventLog());
    }

    synchronized Ok close(CloseSession command, Deadline deadline) {
        tabOf(command.session()).ifPresent(tab -> closeTab(new CloseTab(tab), deadline));
        logs.remove(command.session());
        return Ok.OK;
    }

    synchronized Tab openTab(OpenTab command, Deadline deadline) {
        EventLog log = log(command.session());
        if (open != null) {
            throw UnsupportedErrors.of(
                    Capability.OWN_TABS, "It drives the one tab that has joined, and that is in use.");
        }
        if (!isBack(joined, deadline.atMost(RETURN_TIMEOUT))) {
            BrokerPageDriver lost = joined;
            joined = take(deadline);
            lost.close();
        }
        var id = new TabId(command.session(), "t" + count.incrementAndGet());
        // What an earlier session left under way is not this one's to wait for.
        joined.monitor().beginAction();
        joined.events().reportTo(id, log);
        log.add(new Event.TabOpened(id));
        open = id;
        return describe(id, deadline);
    }

    synchronized Ok closeTab(CloseTab command, Deadline deadline) {
        BrokerPageDriver tab = tab(command.tab());
        open = null;
        tab.events().stopReporting();
        log(command.tab().session()).add(new Event.TabClosed(command.tab()));
        if (!tab.isAway()) {
            askBriefly(tab, "stay", deadline);
            tab.monitor().navigationAborted(BrokerPageEvents.MAIN);
        }
        return Ok.OK;
    }

    Tab describe(DescribeTab command, Deadline deadline) {
        return describe(command.tab(), deadline);
    }

    List<Tab> list(ListTabs command, Deadline deadline) {
        return tabOf(command.session()).map(tab -> describe(tab, deadline)).stream()
                .toList();
    }

    @Override
    public void close() {
        joined.close();
    }

    private Optional<TabId> tabOf(SessionId session) {
        log(session);
        return Optional.ofNullable(open).filter(tab -> tab.session().equals(session));
    }

    private Tab describe(TabId id, Deadline deadline) {
        BrokerPageDriver tab = tab(id);
        String title = askBriefly(tab, "describe", deadline).path("title").asString("");
        return new Tab(id, tab.events().url(), title, true, null);
    }

    private BrokerPageDriver take(Deadline deadline) {
        while (true) {
            var tab = new BrokerPageDriver(client, choice.make(deadline), settings);
            if (isBack(tab, deadline.withGrace().atMost(RETURN_TIMEOUT))) {
                return tab;
            }
            tab.close();
            if (deadline.expired()) {
                throw new PortholeException(
                        ErrorCode.NO_BROWSER, "A page joined the broker, and then did not let itself be driven.");
            }
        }
    }

    private static boolean isBack(BrokerPageDriver tab, Deadline deadline) {
        try {
            tab.awaitDocument(deadline);
            return true;
        } catch (Interruption away) {
            return false;
        }
    }

    /** A page that is busy or between documents gives nothing. */
    private static JsonNode askBriefly(BrokerPageDriver tab, String action, Deadline deadline) {
        try {
            return tab.ask(DocumentChannel.request(action), deadline.withGrace().atMost(ANSWER_TIMEOUT));
        } catch (Interruption silent) {
            return Json.MAPPER.missingNode();
        }
    }
}

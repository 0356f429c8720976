package dev.porthole.extension.internal.v1;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.session.SessionTable;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.Ok;
import dev.porthole.port.Problem;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabId;
import dev.porthole.port.tabs.ActivateTab;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.ListTabs;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.Tab;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Sessions and their tabs. A plain extension shows every tab of the user's; a session gets only those it opened. */
final class V1Tabs {
    private static final class Session {
        final EventLog events = new EventLog();
        final List<String> tabs = new CopyOnWriteArrayList<>();
        volatile String active = "";
    }

    private final V1Connection connection;
    private final SessionTable<Session> sessions = new SessionTable<>();

    V1Tabs(V1Connection connection) {
        this.connection = connection;
    }

    SessionId openSession() {
        return sessions.add(sessions.nextId(), new Session());
    }

    Ok closeSession(CloseSession command, Deadline deadline) {
        for (Tab tab : list(new ListTabs(command.session()), deadline)) {
            close(new CloseTab(tab.id()), deadline);
        }
        sessions.remove(command.session());
        return Ok.OK;
    }

    EventLog events(SessionId id) {
        return sessions.get(id).events;
    }

    Tab open(OpenTab command, Deadline deadline) {
        Session session = sessions.get(command.session());
        boolean active = !command.options().isOn(OpenTab.BACKGROUND) || session.tabs.isEmpty();
        ObjectNode params = object().put("url", "about:blank").put("active", active);
        var id = new TabId(
                command.session(),
                connection.call("create", params, deadline).path("id").asString(""));
        session.tabs.add(id.value());
        if (active) {
            session.active = id.value();
        }
        return describe(id, loaded(id, deadline));
    }

    List<Tab> list(ListTabs command, Deadline deadline) {
        Session session = sessions.get(command.session());
        List<String> known = List.copyOf(session.tabs);
        Map<String, JsonNode> open = openTabs(deadline);
        session.tabs.removeIf(id -> known.contains(id) && !open.containsKey(id));
        return known.stream()
                .filter(open::containsKey)
                .map(id -> describe(new TabId(command.session(), id), Objects.requireNonNull(open.get(id))))
                .toList();
    }

    Tab describe(DescribeTab command, Deadline deadline) {
        return describe(command.tab(), state(command.tab(), deadline));
    }

    Ok activate(ActivateTab command, Deadline deadline) {
        call(command.tab(), "activate", object(), deadline);
        sessions.get(command.tab().session()).active = command.tab().value();
        return Ok.OK;
    }

    Ok close(CloseTab command, Deadline deadline) {
        call(command.tab(), "close", object(), deadline);
        sessions.get(command.tab().session()).tabs.remove(command.tab().value());
        return Ok.OK;
    }

    /** Sends a command about one of a session's tabs. */
    JsonNode call(TabId tab, String command, ObjectNode params, Deadline deadline) {
        requireOwn(tab);
        try {
            return connection.call(command, params.put("tabId", Long.parseLong(tab.value())), deadline);
        } catch (PortholeException e) {
            if (e.code() == ErrorCode.BROWSER_ERROR) {
                // Each extension words a closed tab differently; this throws if that is the cause.
                state(tab, deadline);
            }
            throw e;
        }
    }

    /** The tab as version 1 lists it. */
    JsonNode state(TabId tab, Deadline deadline) {
        requireOwn(tab);
        JsonNode state = openTabs(deadline).get(tab.value());
        if (state == null) {
            throw new PortholeException(Problem.of(ErrorCode.NO_SUCH_TAB));
        }
        return state;
    }

    JsonNode loaded(TabId tab, Deadline deadline) {
        JsonNode state = state(tab, deadline);
        while (state.path("status").asString("").equals("loading")) {
            if (deadline.expired()) {
                throw new PortholeException(ErrorCode.TIMEOUT, "The page did not finish loading.");
            }
            V1Connection.pause(deadline);
            state = state(tab, deadline);
        }
        return state;
    }

    private Map<String, JsonNode> openTabs(Deadline deadline) {
        JsonNode reply = connection.call("list", object(), deadline);
        var byId = new HashMap<String, JsonNode>();
        (reply.isArray() ? reply : reply.path("tabs"))
                .forEach(tab -> byId.put(tab.path("id").asString(""), tab));
        return byId;
    }

    private Tab describe(TabId id, JsonNode state) {
        Session session = sessions.get(id.session());
        List<String> tabs = List.copyOf(session.tabs);
        String active = tabs.isEmpty() || tabs.contains(session.active) ? session.active : tabs.get(tabs.size() - 1);
        String url = state.path("url").asString("");
        String title = url.equals("about:blank") ? "" : state.path("title").asString("");
        return new Tab(id, url, title, id.value().equals(active), null);
    }

    private void requireOwn(TabId tab) {
        if (!sessions.get(tab.session()).tabs.contains(tab.value())) {
            throw new PortholeException(Problem.of(ErrorCode.NO_SUCH_TAB));
        }
    }
}

package dev.porthole.playwright.internal.session;

import dev.porthole.engine.shared.session.CookieCommands;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Deadline;
import dev.porthole.port.SessionId;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Each session's cookies, through its Playwright context. */
record PlaywrightCookieJar(ContextSessions sessions) implements CookieCommands.Jar {
    @Override
    public JsonNode read(SessionId session, Optional<String> url, Deadline deadline) {
        return context(session).ask(deadline, "cookies", "urls", List.of()).path("cookies");
    }

    @Override
    public boolean add(SessionId session, ObjectNode cookie, Deadline deadline) {
        try {
            context(session).ask(deadline, "addCookies", "cookies", List.of(cookie));
            return true;
        } catch (ProtocolException e) {
            if (e.why() != ProtocolException.Cause.OTHER) {
                throw e;
            }
            return false;
        }
    }

    @Override
    public void remove(SessionId session, List<JsonNode> cookies, Deadline deadline) {
        for (JsonNode held : cookies) {
            JsonNode name = held.path("name");
            context(session)
                    .ask(
                            deadline,
                            "clearCookies",
                            "name",
                            name,
                            "domain",
                            held.path("domain"),
                            "path",
                            held.path("path"));
        }
    }

    private RemoteObject context(SessionId session) {
        return sessions.get(session).context();
    }
}

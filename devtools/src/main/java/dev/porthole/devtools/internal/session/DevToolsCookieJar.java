package dev.porthole.devtools.internal.session;

import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.engine.shared.Json;
import dev.porthole.engine.shared.session.CookieCommands;
import dev.porthole.port.Deadline;
import dev.porthole.port.SessionId;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Each session's cookies, through DevTools. */
public record DevToolsCookieJar(BrowserSessions sessions, BrowserMode mode) implements CookieCommands.Jar {
    @Override
    public JsonNode read(SessionId session, Optional<String> url, Deadline deadline) {
        return mode.readCookies(sessions.get(session), url, deadline);
    }

    @Override
    public boolean add(SessionId session, ObjectNode cookie, Deadline deadline) {
        try {
            mode.writeCookies(
                    sessions.get(session), Json.MAPPER.createArrayNode().add(cookie), deadline);
            return true;
        } catch (DevToolsException e) {
            if (e.kind() != DevToolsException.Kind.BROWSER) {
                throw e;
            }
            return false;
        }
    }

    @Override
    public void remove(SessionId session, List<JsonNode> cookies, Deadline deadline) {
        ArrayNode expired = Json.MAPPER.createArrayNode();
        cookies.forEach(held -> expired.add(((ObjectNode) held)
                .retain("name", "value", "domain", "path", "secure", "httpOnly", "sameSite", "partitionKey")
                .put("expires", 1)));
        mode.writeCookies(sessions.get(session), expired, deadline);
    }
}

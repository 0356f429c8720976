package dev.porthole.devtools.internal.session;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.engine.shared.Json;
import dev.porthole.engine.shared.session.CookieRules;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.storage.Cookie;
import dev.porthole.port.storage.DeleteCookies;
import dev.porthole.port.storage.ReadCookies;
import dev.porthole.port.storage.SetCookies;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads, sets and deletes a session's cookies. */
public final class CookieCommands {
    private final BrowserSessions sessions;
    private final BrowserMode browserMode;

    public CookieCommands(BrowserSessions sessions, BrowserMode browserMode) {
        this.sessions = sessions;
        this.browserMode = browserMode;
    }

    public Handlers handlers() {
        return Handlers.builder()
                .once(
                        ReadCookies.class,
                        (command, deadline) -> read(
                                sessions.get(command.session()),
                                command.options().get(ReadCookies.URL),
                                deadline),
                        ReadCookies.URL)
                .once(
                        SetCookies.class,
                        (command, deadline) -> set(sessions.get(command.session()), command.cookies(), deadline))
                .once(DeleteCookies.class, this::delete, DeleteCookies.NAME, DeleteCookies.URL)
                .build();
    }

    public List<Cookie> read(BrowserSession session, Optional<String> url, Deadline deadline) {
        return find(session, url, deadline).map(CookieCommands::cookie).toList();
    }

    public Ok set(BrowserSession session, List<Cookie> cookies, Deadline deadline) {
        for (Cookie cookie : cookies) {
            try {
                browserMode.writeCookies(session, Json.MAPPER.createArrayNode().add(describe(cookie)), deadline);
            } catch (DevToolsException e) {
                throw e.kind() == DevToolsException.Kind.BROWSER ? refused(cookie) : e;
            }
            // The browser drops some cookies without a word.
            if (!hasExpired(cookie) && !isHeld(session, cookie, deadline)) {
                throw refused(cookie);
            }
        }
        return Ok.OK;
    }

    private Ok delete(DeleteCookies command, Deadline deadline) {
        BrowserSession session = sessions.get(command.session());
        Optional<String> name = command.options().get(DeleteCookies.NAME);
        ArrayNode expired = Json.MAPPER.createArrayNode();
        find(session, command.options().get(DeleteCookies.URL), deadline)
                .filter(held -> name.map(held.path("name").asString("")::equals).orElse(true))
                .forEach(held -> expired.add(((ObjectNode) held)
                        .retain("name", "value", "domain", "path", "secure", "httpOnly", "sameSite", "partitionKey")
                        .put("expires", 1)));
        browserMode.writeCookies(session, expired, deadline);
        return Ok.OK;
    }

    private Stream<JsonNode> find(BrowserSession session, Optional<String> url, Deadline deadline) {
        Predicate<Cookie> wanted = url.map(CookieRules::sentTo).orElse(cookie -> true);
        return browserMode.readCookies(session, url, deadline).valueStream().filter(held -> wanted.test(cookie(held)));
    }

    private boolean isHeld(BrowserSession session, Cookie cookie, Deadline deadline) {
        String url = "https://" + cookie.domain().replaceFirst("^\\.", "") + cookie.path();
        return browserMode
                .readCookies(session, Optional.of(url), deadline)
                .valueStream()
                .map(CookieCommands::cookie)
                .anyMatch(held -> held.name().equals(cookie.name())
                        && held.value().equals(cookie.value())
                        && held.path().equals(cookie.path()));
    }

    static boolean hasExpired(Cookie cookie) {
        Instant expires = cookie.expires();
        return expires != null && expires.isBefore(Instant.now());
    }

    private static PortholeException refused(Cookie cookie) {
        return new PortholeException(
                ErrorCode.INVALID_ARGUMENT,
                ("The browser does not take the cookie \"%s\" for \"%s\". A cookie needs a host, a path that starts with a slash, "
                                + "and at most 4 KB of text without semicolons; SameSite=None and the __Secure- and __Host- "
                                + "prefixes need it to be secure.")
                        .formatted(cookie.name(), cookie.domain()));
    }

    private static ObjectNode describe(Cookie cookie) {
        ObjectNode described = object().put("name", cookie.name())
                .put("value", cookie.value())
                .put("domain", cookie.domain())
                .put("path", cookie.path())
                .put("httpOnly", cookie.httpOnly())
                .put("secure", cookie.secure())
                .put("sameSite", CookieRules.spell(cookie.sameSite()));
        Instant expires = cookie.expires();
        return expires == null ? described : described.put("expires", Math.max(1, expires.getEpochSecond()));
    }

    private static Cookie cookie(JsonNode held) {
        return new Cookie(
                held.path("name").asString(""),
                held.path("value").asString(""),
                held.path("domain").asString(""),
                held.path("path").asString("/"),
                CookieRules.expiry(held.path("expires").asDouble(-1)),
                held.path("httpOnly").asBoolean(false),
                held.path("secure").asBoolean(false),
                CookieRules.sameSite(held.path("sameSite").asString("")));
    }
}

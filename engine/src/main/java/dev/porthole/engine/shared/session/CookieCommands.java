package dev.porthole.engine.shared.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionId;
import dev.porthole.port.storage.Cookie;
import dev.porthole.port.storage.DeleteCookies;
import dev.porthole.port.storage.ReadCookies;
import dev.porthole.port.storage.SetCookies;
import java.net.IDN;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Reads, sets and deletes a session's cookies. */
public record CookieCommands(Jar jar) {
    /** A browser's cookies, in the JSON that DevTools and Playwright share. */
    public interface Jar {
        /** Returns a list with at least the cookies for the URL, or with all. */
        JsonNode read(SessionId session, Optional<String> url, Deadline deadline);

        /** Returns false if the browser refuses the cookie. */
        boolean add(SessionId session, ObjectNode cookie, Deadline deadline);

        /** Removes cookies that {@link #read} returned. */
        void remove(SessionId session, List<JsonNode> cookies, Deadline deadline);
    }

    public Handlers handlers() {
        return Handlers.builder()
                .once(ReadCookies.class, this::read, ReadCookies.URL)
                .once(SetCookies.class, this::set)
                .once(DeleteCookies.class, this::delete, DeleteCookies.NAME, DeleteCookies.URL)
                .build();
    }

    public List<Cookie> read(ReadCookies command, Deadline deadline) {
        return find(command.session(), command.options().get(ReadCookies.URL), deadline)
                .map(CookieRules::fromJson)
                .toList();
    }

    public Ok set(SetCookies command, Deadline deadline) {
        for (Cookie cookie : command.cookies()) {
            boolean accepted = jar.add(command.session(), CookieRules.toJson(cookie), deadline);
            // Browsers drop some cookies without an error.
            if (!accepted || (!hasExpired(cookie) && !isHeld(command.session(), cookie, deadline))) {
                throw refused(cookie);
            }
        }
        return Ok.OK;
    }

    private Ok delete(DeleteCookies command, Deadline deadline) {
        Optional<String> name = command.options().get(DeleteCookies.NAME);
        List<JsonNode> matches = find(command.session(), command.options().get(DeleteCookies.URL), deadline)
                .filter(held -> name.map(held.path("name").asString("")::equals).orElse(true))
                .toList();
        jar.remove(command.session(), matches, deadline);
        return Ok.OK;
    }

    private Stream<JsonNode> find(SessionId session, Optional<String> url, Deadline deadline) {
        Predicate<Cookie> wanted = url.map(CookieRules::sentTo).orElse(cookie -> true);
        return jar.read(session, url, deadline).valueStream().filter(held -> wanted.test(CookieRules.fromJson(held)));
    }

    private boolean isHeld(SessionId session, Cookie cookie, Deadline deadline) {
        String url = "https://" + host(cookie) + cookie.path();
        return jar.read(session, Optional.of(url), deadline)
                .valueStream()
                .map(CookieRules::fromJson)
                .anyMatch(held -> held.name().equals(cookie.name())
                        && held.value().equals(cookie.value())
                        && held.path().equals(cookie.path())
                        && host(held).equalsIgnoreCase(IDN.toASCII(host(cookie))));
    }

    private static String host(Cookie cookie) {
        return cookie.domain().replaceAll("^\\.|:\\d+$", "");
    }

    public static boolean hasExpired(Cookie cookie) {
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
}

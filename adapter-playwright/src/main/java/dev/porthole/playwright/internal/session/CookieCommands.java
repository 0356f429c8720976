package dev.porthole.playwright.internal.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.session.CookieRules;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Deadline;
import dev.porthole.port.Ok;
import dev.porthole.port.storage.Cookie;
import dev.porthole.port.storage.DeleteCookies;
import dev.porthole.port.storage.ReadCookies;
import dev.porthole.port.storage.SetCookies;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** Reading, setting and deleting cookies. */
final class CookieCommands {
    private final Sessions sessions;

    CookieCommands(Sessions sessions) {
        this.sessions = sessions;
    }

    List<Cookie> read(ReadCookies command, Deadline deadline) {
        Predicate<Cookie> wanted = sentTo(command.options().get(ReadCookies.URL));
        return all(sessions.of(command).context(), deadline).stream()
                .filter(wanted)
                .toList();
    }

    Ok set(SetCookies command, Deadline deadline) {
        add(sessions.of(command).context(), command.cookies(), deadline);
        return Ok.OK;
    }

    Ok delete(DeleteCookies command, Deadline deadline) {
        RemoteObject context = sessions.of(command).context();
        Optional<String> name = command.options().get(DeleteCookies.NAME);
        Optional<String> url = command.options().get(DeleteCookies.URL);
        if (url.isEmpty()) {
            Futures.await(context.call("clearCookies", "name", name.orElse(null)), deadline);
            return Ok.OK;
        }
        Predicate<Cookie> wanted =
                sentTo(url).and(cookie -> name.map(cookie.name()::equals).orElse(true));
        for (Cookie cookie : all(context, deadline).stream().filter(wanted).toList()) {
            Futures.await(
                    context.call(
                            "clearCookies", "name", cookie.name(), "domain", cookie.domain(), "path", cookie.path()),
                    deadline);
        }
        return Ok.OK;
    }

    static List<Cookie> all(RemoteObject context, Deadline deadline) {
        return parse(Futures.await(context.call("cookies", "urls", List.of()), deadline));
    }

    /** Reads the {@code cookies} of one of Playwright's answers. */
    static List<Cookie> parse(JsonNode answer) {
        return answer.path("cookies")
                .valueStream()
                .map(cookie -> new Cookie(
                        Fields.text(cookie, "name"),
                        Fields.text(cookie, "value"),
                        Fields.text(cookie, "domain"),
                        Fields.text(cookie, "path"),
                        CookieRules.expiry(cookie.path("expires").asDouble(-1)),
                        cookie.path("httpOnly").asBoolean(false),
                        cookie.path("secure").asBoolean(false),
                        CookieRules.sameSite(Fields.text(cookie, "sameSite"))))
                .toList();
    }

    /** Sets the cookies and reads them back, since browsers drop some without a word. */
    static void add(RemoteObject context, List<Cookie> cookies, Deadline deadline) {
        List<CompletableFuture<Void>> calls = cookies.stream()
                .map(cookie -> Futures.settled(context.call("addCookies", "cookies", List.of(spell(cookie)))))
                .toList();
        Futures.await(Futures.all(calls), deadline);
        List<Cookie> stored = all(context, deadline);
        for (Cookie cookie : cookies) {
            boolean expired = cookie.expires() != null && !cookie.expires().isAfter(Instant.now());
            if (!expired && stored.stream().noneMatch(other -> isSame(cookie, other))) {
                throw new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        "The browser did not take the cookie \"" + cookie.name() + "\" for " + cookie.domain()
                                + ". Check its name, value, domain and path; SameSite None and the __Secure- and"
                                + " __Host- prefixes also need it to be secure.");
            }
        }
    }

    private static boolean isSame(Cookie asked, Cookie stored) {
        return stored.name().equals(asked.name())
                && stored.value().equals(asked.value())
                && stored.path().equals(asked.path())
                && host(stored).equalsIgnoreCase(host(asked));
    }

    private static String host(Cookie cookie) {
        return cookie.domain().replaceFirst("^\\.", "");
    }

    private static Map<String, Object> spell(Cookie cookie) {
        Instant expires = cookie.expires();
        Map<String, Object> fields = Fields.of("name", cookie.name(), "value", cookie.value());
        fields.putAll(Fields.of("domain", cookie.domain(), "path", cookie.path()));
        fields.putAll(Fields.of("httpOnly", cookie.httpOnly(), "secure", cookie.secure()));
        fields.put("sameSite", CookieRules.spell(cookie.sameSite()));
        fields.put("expires", expires == null ? -1 : Math.max(1, expires.getEpochSecond()));
        return fields;
    }

    private static Predicate<Cookie> sentTo(Optional<String> url) {
        return url.map(CookieRules::sentTo).orElse(cookie -> true);
    }
}

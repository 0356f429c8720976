package dev.porthole.engine.shared.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.shared.Json;
import dev.porthole.port.storage.Cookie;
import java.time.Instant;
import java.util.Locale;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** How browsers spell a cookie's attributes, and where they send it. */
public final class CookieRules {
    private static final double LATEST_SECOND = 253_402_300_799d;

    private CookieRules() {}

    /**
     * Returns a test for the cookies that a request to the address would carry.
     *
     * @throws PortholeException {@code INVALID_ARGUMENT} if it is no web address
     */
    public static Predicate<Cookie> sentTo(String url) {
        String origin = WebOrigin.of(url)
                .orElseThrow(() -> new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        "\"" + url + "\" has no cookies. Give an address that starts with http:// or https://."));
        String host = origin.replaceFirst("^https?://", "").replaceFirst(":\\d+$", "");
        String rest = url.replaceFirst("^[^/]*//[^/?#]*", "").replaceFirst("[?#].*", "");
        String path = rest.isEmpty() ? "/" : rest;
        boolean trusted = origin.startsWith("https:") || host.matches("(.+\\.)?localhost|127(\\.\\d+){3}|\\[::1]");
        return cookie -> (trusted || !cookie.secure()) && coversHost(cookie, host) && coversPath(cookie, path);
    }

    private static boolean coversHost(Cookie cookie, String host) {
        String domain = cookie.domain().toLowerCase(Locale.ROOT);
        return domain.startsWith(".") ? ("." + host).endsWith(domain) : host.equals(domain);
    }

    private static boolean coversPath(Cookie cookie, String path) {
        String own = cookie.path();
        return path.equals(own) || path.startsWith(own.endsWith("/") ? own : own + "/");
    }

    /** A cookie as DevTools, Playwright and a saved state all describe it. */
    static ObjectNode toJson(Cookie cookie) {
        Instant expires = cookie.expires();
        return Json.object()
                .put("name", cookie.name())
                .put("value", cookie.value())
                .put("domain", cookie.domain())
                .put("path", cookie.path())
                .put("expires", expires == null ? -1 : Math.max(1, expires.getEpochSecond()))
                .put("httpOnly", cookie.httpOnly())
                .put("secure", cookie.secure())
                .put(
                        "sameSite",
                        switch (cookie.sameSite()) {
                            case STRICT -> "Strict";
                            case LAX -> "Lax";
                            case NONE -> "None";
                        });
    }

    /** The reverse of {@link #toJson}. A negative expiry marks a session cookie, and an unknown SameSite is lax. */
    static Cookie fromJson(JsonNode cookie) {
        double seconds = cookie.hasNonNull("expires") ? cookie.path("expires").asDouble(-1) : -1;
        return new Cookie(
                cookie.path("name").asString(""),
                cookie.path("value").asString(""),
                cookie.path("domain").asString(""),
                cookie.path("path").asString("/"),
                seconds < 0 ? null : Instant.ofEpochSecond((long) Math.min(seconds, LATEST_SECOND)),
                cookie.path("httpOnly").asBoolean(false),
                cookie.path("secure").asBoolean(false),
                switch (cookie.path("sameSite").asString("").toLowerCase(Locale.ROOT)) {
                    case "strict" -> Cookie.SameSite.STRICT;
                    case "none" -> Cookie.SameSite.NONE;
                    default -> Cookie.SameSite.LAX;
                });
    }
}

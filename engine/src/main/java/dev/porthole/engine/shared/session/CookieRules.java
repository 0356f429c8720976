package dev.porthole.engine.shared.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.storage.Cookie;
import java.time.Instant;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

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

    /** Returns {@code Strict}, {@code Lax} or {@code None}. */
    public static String spell(Cookie.SameSite sameSite) {
        return switch (sameSite) {
            case STRICT -> "Strict";
            case LAX -> "Lax";
            case NONE -> "None";
        };
    }

    /** The reverse of {@link #spell}; anything else is lax, as it is for a browser. */
    public static Cookie.SameSite sameSite(String spelling) {
        return switch (spelling.toLowerCase(Locale.ROOT)) {
            case "strict" -> Cookie.SameSite.STRICT;
            case "none" -> Cookie.SameSite.NONE;
            default -> Cookie.SameSite.LAX;
        };
    }

    /** The moment for a number of seconds since 1970; null for a negative one, which marks a session cookie. */
    public static @Nullable Instant expiry(double seconds) {
        return seconds < 0 ? null : Instant.ofEpochSecond((long) Math.min(seconds, LATEST_SECOND));
    }
}

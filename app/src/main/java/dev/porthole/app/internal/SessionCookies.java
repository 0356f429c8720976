package dev.porthole.app.internal;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.port.storage.Cookie;
import java.net.HttpCookie;
import java.net.URI;
import java.time.Instant;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Carries cookies between a browser session and requests that Java sends. */
record SessionCookies(Browser browser) {
    private static final Pattern SAME_SITE = Pattern.compile("(?i);\\s*samesite\\s*=\\s*(strict|lax|none)");

    /** The value of a {@code Cookie} header; empty if the session has no cookie for this URL. */
    String headerFor(URI url) {
        return browser.cookies(url.toString()).stream()
                .sorted(Comparator.comparingInt(cookie -> -cookie.path().length()))
                .map(cookie -> cookie.name() + "=" + cookie.value())
                .collect(Collectors.joining("; "));
    }

    void store(URI url, Response response) {
        for (String header : response.headers().allValues("Set-Cookie")) {
            try {
                parse(url, header).ifPresent(browser::setCookies);
            } catch (PortholeException refused) {
                // A browser also passes over a cookie that breaks its rules.
                if (refused.code() != ErrorCode.INVALID_ARGUMENT) {
                    throw refused;
                }
            }
        }
    }

    private static Optional<Cookie> parse(URI url, String header) {
        String pair = header.split(";", 2)[0];
        String[] nameAndValue = pair.split("=", 2);
        // The JDK reads only the attributes, because it would drop a value's quotes and split it at commas.
        HttpCookie attributes =
                HttpCookie.parse("name=value" + header.substring(pair.length())).get(0);
        String host = url.getHost().toLowerCase(Locale.ROOT);
        Optional<String> domain = Optional.ofNullable(attributes.getDomain())
                .filter(name -> !name.isEmpty())
                .map(name -> name.startsWith(".") ? name : "." + name);
        if (nameAndValue.length < 2
                || domain.filter(name -> !("." + host).endsWith(name)).isPresent()) {
            return Optional.empty();
        }
        return Optional.of(new Cookie(
                nameAndValue[0].strip(),
                nameAndValue[1].strip(),
                host.matches("[\\d.]+|[^.]+") ? host : domain.orElse(host),
                Optional.ofNullable(attributes.getPath())
                        .filter(path -> path.startsWith("/"))
                        .orElseGet(() -> url.getRawPath().replaceFirst("(?<=.)/[^/]*$|(?<=^/)[^/]*$", "")),
                expiry(attributes, header),
                attributes.isHttpOnly(),
                attributes.getSecure(),
                SAME_SITE
                        .matcher(header)
                        .results()
                        .map(found -> Cookie.SameSite.valueOf(found.group(1).toUpperCase(Locale.ROOT)))
                        .findFirst()
                        .orElse(Cookie.SameSite.LAX)));
    }

    private static @Nullable Instant expiry(HttpCookie attributes, String header) {
        if (!header.matches("(?i).*;\\s*(max-age|expires)\\s*=.*")) {
            return null;
        }
        long seconds = Math.min(attributes.getMaxAge(), Integer.MAX_VALUE);
        return seconds > 0 ? Instant.now().plusSeconds(seconds) : Instant.EPOCH.plusSeconds(1);
    }
}

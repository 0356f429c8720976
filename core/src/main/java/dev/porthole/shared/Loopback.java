package dev.porthole.shared;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Says whether a request's {@code Host} or {@code Origin} header names this machine. A server on loopback refuses any
 * other {@code Host}, because another site can make its own name resolve to 127.0.0.1.
 */
public final class Loopback {
    private static final Pattern HOST =
            Pattern.compile("(?i)(localhost|127(\\.\\d{1,3}){3}|\\[::1]|\\[0:0:0:0:0:0:0:1])(:\\d+)?");
    private static final Pattern SUBDOMAIN = Pattern.compile("(?i)([a-z0-9-]++\\.)++localhost(:\\d+)?");
    private static final Pattern ORIGIN = Pattern.compile("(?i)https?://(.*)");

    private Loopback() {}

    public static boolean isHost(@Nullable String host) {
        return host != null && HOST.matcher(host).matches();
    }

    /** Also accepts a name such as {@code shop.localhost}, for a server whose clients are pages under test. */
    public static boolean isHostOrSubdomain(@Nullable String host) {
        return isHost(host) || (host != null && SUBDOMAIN.matcher(host).matches());
    }

    public static boolean isOrigin(String origin) {
        var parts = ORIGIN.matcher(origin);
        return parts.matches() && isHostOrSubdomain(parts.group(1));
    }
}

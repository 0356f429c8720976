package dev.porthole.shared;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.Text;
import dev.porthole.internal.Origin;
import java.net.URLDecoder;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The settings {@code proxy} and {@code proxy-bypass}.
 *
 * @param scheme {@code http}, {@code https} or {@code socks5}
 * @param bypass the origins that are reached directly, each as {@code [scheme://]host[:port]}
 */
public record ProxyServer(String scheme, String host, int port, Optional<BasicLogin> login, List<String> bypass) {
    private static final Pattern URL =
            Pattern.compile("(?i)(?:(?<scheme>[a-z0-9]+)://)?(?:(?<user>[^:]*)(?::(?<password>.*))?@)?"
                    + "(?<host>\\[[0-9a-f:.]+]|[\\w.-]+)(?::(?<port>\\d{1,5}))?/?");
    private static final int LAST_PORT = 65_535;

    public static Optional<ProxyServer> of(Settings settings) {
        return settings.find(Settings.PROXY).map(url -> parse(url, settings.get(Settings.PROXY_BYPASS)));
    }

    /** Fails with {@code INVALID_SETTING}, in words that never repeat the URL, since it may hold a password. */
    public static ProxyServer parse(String url, List<String> bypass) {
        Matcher parts = URL.matcher(url);
        if (!parts.matches()) {
            throw invalid("This is no proxy URL. Write it as http://host:3128 or http://user:password@host:3128.");
        }
        String scheme = group(parts, "scheme").orElse("http").toLowerCase(Locale.ROOT);
        int usualPort = switch (scheme) {
            case "http" -> 80;
            case "https" -> 443;
            case "socks5" -> 1080;
            default -> throw invalid("A proxy URL starts with http://, https:// or socks5://.");
        };
        int port = group(parts, "port").map(Integer::parseInt).orElse(usualPort);
        if (port < 1 || port > LAST_PORT) {
            throw invalid("A proxy's port is a number from 1 to " + LAST_PORT + ".");
        }
        Optional<BasicLogin> login = group(parts, "user")
                .map(user -> new BasicLogin(
                        decoded(user),
                        Text.secret(decoded(group(parts, "password").orElse("")))));
        if (login.isPresent() && scheme.equals("socks5")) {
            throw invalid("Browsers send no password to a SOCKS proxy. Use an HTTP proxy, or one without a password.");
        }
        return new ProxyServer(scheme, parts.group("host").toLowerCase(Locale.ROOT), port, login, bypassRules(bypass));
    }

    /** Checks each entry, and spells it so that browsers read it as we do. {@code .example.org} is {@code *.example.org}. */
    public static List<String> bypassRules(List<String> entries) {
        List<String> rules = entries.stream()
                .map(entry -> entry.replaceFirst("^\\.", "*.").replaceFirst("^::1$", "[::1]"))
                .map(entry -> entry.replaceFirst("/$", "")
                        .replaceFirst("^http://(\\[.*]|[^:]+)$", "$0:80")
                        .replaceFirst("^https://(\\[.*]|[^:]+)$", "$0:443"))
                .toList();
        rules.forEach(Origin::rule);
        return rules;
    }

    /** The proxy's URL without its login. */
    public String url() {
        return scheme + "://" + host + ":" + port;
    }

    /** A proxy on another machine cannot reach this one's loopback addresses, so only a local proxy is asked to. */
    public boolean carriesLoopback() {
        return Loopback.isHost(host);
    }

    /** Whether a request for the URL goes through the proxy. */
    public boolean carries(String url) {
        return Origin.of(url)
                .filter(origin -> carriesLoopback() || !Loopback.isHostOrSubdomain(origin.host()))
                .filter(origin -> bypass.stream().map(Origin::rule).noneMatch(rule -> rule.covers(origin)))
                .isPresent();
    }

    private static Optional<String> group(Matcher parts, String name) {
        return Optional.ofNullable(parts.group(name));
    }

    /** Decodes percent escapes. A plus, and a percent sign that starts no escape, stand for themselves. */
    private static String decoded(String text) {
        return URLDecoder.decode(text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
    }

    private static PortholeException invalid(String message) {
        return new PortholeException(ErrorCode.INVALID_SETTING, message);
    }
}

package dev.porthole.app.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.shared.BasicLogin;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An HTTP request. A login in its URL has been moved into its headers.
 *
 * @param headers by name, ignoring case
 */
public record Request(String method, URI url, Map<String, String> headers, String body) {
    private static final Pattern LOGIN = Pattern.compile("(?<=://)([^/?#]*)@");
    /** What a browser would escape by itself. Brackets stay only around an IPv6 host. */
    private static final Pattern ILLEGAL = Pattern.compile("[^\\w.~!$&'()*+,;=:@/?%-]|%(?!\\p{XDigit}{2})");

    private static final Pattern PARTS = Pattern.compile("(?is)(https?://[^/?#]+)([^#]*).*");

    public static Request of(String method, String url, Map<String, String> headers, String body) {
        Matcher parts = PARTS.matcher(url);
        if (!parts.matches()) {
            throw noAddress(url);
        }
        Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        Matcher login = LOGIN.matcher(parts.group(1));
        if (login.find()) {
            String decoded = URLDecoder.decode(escaped(login.group(1)).replace("+", "%2B"), UTF_8);
            all.put("Authorization", BasicLogin.parse(decoded).header());
        }
        all.putAll(headers);
        String bare = login.replaceFirst("") + (parts.group(2).startsWith("/") ? "" : "/") + escaped(parts.group(2));
        try {
            return new Request(method, new URI(bare).parseServerAuthority(), all, body);
        } catch (URISyntaxException e) {
            throw noAddress(bare);
        }
    }

    /** The request that a browser would send next. No header follows a redirect to another origin but the body's type. */
    Request redirected(int status, String location) {
        URI next;
        try {
            String target = location.replaceFirst("#.*", "").replace(" ", "%20");
            next = url.resolve(target.startsWith("?") ? url.getRawPath() + target : target);
        } catch (IllegalArgumentException e) {
            throw noAddress(location);
        }
        boolean becomesGet = status == 303 ? !method.equals("HEAD") : status < 303 && method.equals("POST");
        boolean sameOrigin = url.resolve("/").equals(next.resolve("/"));
        Map<String, String> kept = new HashMap<>(headers);
        kept.keySet().removeIf(name -> name.equalsIgnoreCase("Content-Type") ? becomesGet : !sameOrigin);
        return of(becomesGet ? "GET" : method, next.toString(), kept, becomesGet ? "" : body);
    }

    @Override
    public String toString() {
        return method + " " + url;
    }

    private static String escaped(String text) {
        return ILLEGAL.matcher(text)
                .replaceAll(found -> URLEncoder.encode(found.group(), UTF_8).replace("+", "%20"));
    }

    private static PortholeException noAddress(String url) {
        return new PortholeException(
                ErrorCode.INVALID_ARGUMENT,
                "\"" + url + "\" is no web address. Give a path, or an address that starts with http:// or https://.");
    }
}

package dev.porthole.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.internal.Origin;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The setting {@code headers}, which applies to requests for the base URL's origin and to no others. */
public final class ExtraHeaders {
    private static final Pattern HEADER = Pattern.compile("([\\w!#$%&'*+.^`|~-]+)\\h*:([\\t -~]*)");

    /** A browser refuses a request in which one of these was changed. */
    private static final Pattern RESERVED = Pattern.compile(
            "(?i)host|connection|content-length|cookie2|expect|keep-alive|proxy-.*|set-cookie|te|trailer|transfer-encoding|upgrade");

    private final Origin origin;
    private final Map<String, String> headers;

    private ExtraHeaders(Origin origin, Map<String, String> headers) {
        this.origin = origin;
        this.headers = headers;
    }

    /** Empty if no header is set. Fails with {@code INVALID_SETTING} if there is no base URL to send them to. */
    public static Optional<ExtraHeaders> of(Settings settings) {
        Map<String, String> headers = parse(settings.get(Settings.HEADERS));
        // A command that serves nothing, such as doctor, may read the settings of a project that does.
        if (headers.isEmpty() || (settings.isSet(Settings.SERVE) && !settings.isSet(Settings.BASE_URL))) {
            return Optional.empty();
        }
        Origin origin = settings.find(Settings.BASE_URL)
                .flatMap(Origin::of)
                .orElseThrow(() -> invalid("The setting headers applies only to the base URL's origin, and there is"
                        + " no base URL. Set base-url."));
        return Optional.of(new ExtraHeaders(origin, headers));
    }

    /** Reads {@code Name: value} lines, of which the last for a name wins. A failure never repeats a value. */
    public static Map<String, String> parse(List<String> lines) {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (int i = 0; i < lines.size(); i++) {
            Matcher parts = HEADER.matcher(lines.get(i));
            if (!parts.matches()) {
                throw invalid("Header " + (i + 1) + " is not of the form \"Name: value\", in ASCII.");
            }
            if (RESERVED.matcher(parts.group(1)).matches()) {
                throw invalid("Only the browser may set the header " + parts.group(1) + ". Leave it out.");
            }
            headers.put(parts.group(1), parts.group(2).strip());
        }
        return Collections.unmodifiableMap(headers);
    }

    /** The origin that gets the headers. */
    public String origin() {
        return origin.toString();
    }

    /** The headers to add to a request for this URL. Ask again for each hop of a redirect. */
    public Map<String, String> forUrl(String url) {
        return Origin.of(url).filter(origin::covers).isPresent() ? headers : Map.of();
    }

    /** A request's own headers, with those for its URL. A header that the request has already, such as a page's own {@code Authorization}, is replaced. */
    public Map<String, String> addTo(Map<String, String> own, String url) {
        Map<String, String> all = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        all.putAll(own);
        all.putAll(forUrl(url));
        return all;
    }

    private static PortholeException invalid(String message) {
        return new PortholeException(ErrorCode.INVALID_SETTING, message);
    }
}

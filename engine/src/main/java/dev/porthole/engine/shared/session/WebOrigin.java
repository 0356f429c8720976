package dev.porthole.engine.shared.session;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The origin of a web address, spelled as a page's {@code location.origin} is. */
public final class WebOrigin {
    private static final Pattern ADDRESS = Pattern.compile(
            "(https?)://(?:[^/?#]*@)?(\\[[0-9a-f:.]+]|[^/\\\\?#:@\\s]+)(?::(\\d{1,5}))?(?:[/?#].*)?", Pattern.DOTALL);

    private WebOrigin() {}

    /** Empty for anything but an HTTP or HTTPS address. */
    public static Optional<String> of(String url) {
        Matcher parts = ADDRESS.matcher(url.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        String scheme = parts.group(1);
        String port = parts.group(3);
        boolean usual = port == null || port.equals(scheme.equals("https") ? "443" : "80");
        return Optional.of(scheme + "://" + parts.group(2) + (usual ? "" : ":" + port));
    }

    /** The same, but fails with {@code INVALID_ARGUMENT} for anything else. */
    public static String require(String url) {
        return of(url).orElseThrow(() -> new PortholeException(
                ErrorCode.INVALID_ARGUMENT,
                "\"" + url + "\" is no origin. Give one such as https://example.org:8443."));
    }
}

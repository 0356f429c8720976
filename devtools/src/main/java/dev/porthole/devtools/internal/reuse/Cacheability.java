package dev.porthole.devtools.internal.reuse;

import dev.porthole.port.navigation.Response;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a response's headers let a cache do with it. */
enum Cacheability {
    NOT_STORED,
    /** Before each use the server is asked, and judges by the content. */
    REVALIDATED,
    /** It is the same for everybody, for ever. */
    IMMUTABLE,
    /** A session could get it where the server would have given another. */
    UNSHAREABLE;

    private static final Pattern SEPARATOR = Pattern.compile("\\s*,\\s*");
    private static final Set<String> IMPERSONAL = Set.of("accept", "accept-encoding", "origin");
    private static final Set<Integer> KEPT_FOR_EVER = Set.of(300, 301, 308, 410);

    static Cacheability of(Response response) {
        Map<String, String> headers = response.headers();
        Set<String> control = wordsOf(headers.getOrDefault("cache-control", ""));
        int status = response.status();
        if (control.contains("no-store")) {
            return NOT_STORED;
        }
        if (control.contains("immutable")) {
            boolean forEverybody =
                    !has(control, "private") && IMPERSONAL.containsAll(wordsOf(headers.getOrDefault("vary", "")));
            return status == 200 && forEverybody ? IMMUTABLE : UNSHAREABLE;
        }
        boolean dated = headers.containsKey("last-modified");
        boolean hasLife = has(control, "max-age")
                ? !control.contains("max-age=0")
                : dated || headers.containsKey("expires") || KEPT_FOR_EVER.contains(status);
        boolean usedUnasked = !control.contains("no-cache") && (hasLife || has(control, "stale-while-revalidate"));
        // A date says nothing of whose answer it was.
        return usedUnasked || (dated && !headers.containsKey("etag")) ? UNSHAREABLE : REVALIDATED;
    }

    private static boolean has(Set<String> control, String directive) {
        return control.stream().anyMatch(word -> word.startsWith(directive));
    }

    private static Set<String> wordsOf(String header) {
        return SEPARATOR
                .splitAsStream(header.strip().toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.toSet());
    }
}

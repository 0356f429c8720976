package dev.porthole.extension.internal.driver;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** What a response's headers let a cache do with it. */
enum Cacheability {
    NOT_STORED,
    /** The server is asked before each use. */
    REVALIDATED,
    /** It is the same for everybody, for ever. */
    IMMUTABLE,
    /** It is the same for everybody, for a time. */
    PUBLIC,
    /** It is good for a time, and the server does not say for whom. */
    TIMED,
    /** It is somebody's own, or the browser guesses how long it is good. */
    UNSHAREABLE;

    private static final Pattern SEPARATOR = Pattern.compile("\\s*[,\\n]\\s*");
    private static final Set<String> IMPERSONAL = Set.of("accept", "accept-encoding", "origin");
    private static final Set<Integer> KEPT_FOR_EVER = Set.of(300, 301, 308, 410);

    /** @param response as DevTools describes it */
    static Cacheability of(JsonNode response) {
        Map<String, String> headers = new HashMap<>();
        response.path("headers")
                .forEachEntry((name, value) -> headers.put(name.toLowerCase(Locale.ROOT), value.asString("")));
        Set<String> control = wordsOf(headers.getOrDefault("cache-control", ""));
        int status = response.path("status").asInt(0);
        if (control.contains("no-store")) {
            return NOT_STORED;
        }
        boolean outlivesItsAge = has(control, "stale-while-revalidate");
        if (control.contains("no-cache") || (control.contains("max-age=0") && !outlivesItsAge)) {
            return REVALIDATED;
        }
        if (!has(control, "max-age")) {
            boolean guessed = outlivesItsAge
                    || headers.containsKey("expires")
                    || headers.containsKey("last-modified")
                    || KEPT_FOR_EVER.contains(status);
            return guessed ? UNSHAREABLE : REVALIDATED;
        }
        if (status != 200
                || has(control, "private")
                || !IMPERSONAL.containsAll(wordsOf(headers.getOrDefault("vary", "")))) {
            return UNSHAREABLE;
        }
        return control.contains("immutable") ? IMMUTABLE : control.contains("public") ? PUBLIC : TIMED;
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

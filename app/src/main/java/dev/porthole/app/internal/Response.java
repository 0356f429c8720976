package dev.porthole.app.internal;

import java.net.http.HttpHeaders;
import java.util.Optional;
import java.util.Set;

/** The whole answer to a request. */
public record Response(int status, HttpHeaders headers, String body) {
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

    Optional<String> redirect() {
        return REDIRECTS.contains(status) ? headers.firstValue("Location") : Optional.empty();
    }
}

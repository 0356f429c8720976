package dev.porthole.broker.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.shared.Loopback;
import java.net.URLDecoder;
import java.security.MessageDigest;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** Decides who may connect: by the name that they call us, their origin, and the token. */
public final class AccessGuard {
    /** An HTTP status, and a sentence for whoever reads the body. */
    record Refusal(int status, String reason) {}

    private static final Pattern TOKEN_PARAMETER = Pattern.compile("(?:^|&)token=([^&]*)");

    private final boolean loopback;
    private final @Nullable String token;
    private final Predicate<String> origins;

    public AccessGuard(boolean loopback, @Nullable String token, Predicate<String> origins) {
        this.loopback = loopback;
        this.token = token;
        this.origins = origins;
    }

    /** A foreign name that resolves to loopback is refused. Off loopback our names are unknown, and the token guards. */
    Optional<Refusal> toAnyRequest(Request request) {
        return loopback && !Loopback.isHostOrSubdomain(header(request, "Host"))
                ? Optional.of(new Refusal(403, "This broker answers only to localhost and 127.0.0.1."))
                : Optional.empty();
    }

    Optional<Refusal> toConnection(Request request) {
        String origin = request.getHeaders().get("Origin");
        if (origin != null && !Loopback.isOrigin(origin) && !origins.test(origin)) {
            return Optional.of(new Refusal(403, "The origin " + origin + " is not among the allowed ones."));
        }
        if (token != null
                && !MessageDigest.isEqual(
                        token.getBytes(UTF_8), tokenOf(request).getBytes(UTF_8))) {
            return Optional.of(new Refusal(401, "The token is missing or wrong."));
        }
        return Optional.empty();
    }

    /** Not every WebSocket client can set a header, so the address may carry it. */
    private static String tokenOf(Request request) {
        var parameter =
                TOKEN_PARAMETER.matcher(Objects.toString(request.getHttpURI().getQuery(), ""));
        if (!parameter.find()) {
            return header(request, "Authorization").replaceFirst("(?i)^bearer +", "");
        }
        try {
            return URLDecoder.decode(parameter.group(1).replace("+", "%2B"), UTF_8);
        } catch (IllegalArgumentException notEncoded) {
            return parameter.group(1);
        }
    }

    private static String header(Request request, String name) {
        return Objects.toString(request.getHeaders().get(name), "");
    }
}

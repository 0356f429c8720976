package dev.porthole.devtools.internal.reuse;

import static dev.porthole.devtools.internal.reuse.Cacheability.IMMUTABLE;
import static dev.porthole.devtools.internal.reuse.Cacheability.NOT_STORED;
import static dev.porthole.devtools.internal.reuse.Cacheability.UNSHAREABLE;

import dev.porthole.devtools.internal.network.RequestTracker;
import dev.porthole.engine.shared.session.WebOrigin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What a session's requests have put in the HTTP cache, and whether the next session may have that. A lifetime is not
 * enough: a site may answer by who asks, or by what a scenario has done, and still send {@code max-age}.
 */
public final class HttpCacheTracker {
    /** The kinds of request that are always paused. */
    public static final Set<String> PAGES_AND_DATA = Set.of("Document", "XHR", "Fetch");

    private static final int MOST_REQUESTS = 2_000;

    /** One request and its answer, whose events come in no fixed order. */
    private static final class Exchange {
        String url = "";
        boolean isAsset;
        boolean setsCookie;

        @Nullable
        Cacheability cacheability;
    }

    private final List<Exchange> exchanges = new ArrayList<>();
    private final Map<String, Exchange> latest = new HashMap<>();
    private @Nullable String spoiled;

    public synchronized void spoil(String what) {
        if (spoiled == null) {
            spoiled = what;
        }
        exchanges.clear();
        latest.clear();
    }

    /** @param inMainFrame whether the event names the tab's main frame */
    public synchronized void heard(String method, JsonNode params, boolean inMainFrame) {
        if (spoiled != null) {
            return;
        }
        switch (method) {
            case "Network.requestWillBeSent" -> requested(params, inMainFrame);
            case "Network.responseReceived" ->
                exchange(params).cacheability = Cacheability.of(RequestTracker.describe(params.path("response")));
            case "Network.responseReceivedExtraInfo" -> {
                exchange(params).setsCookie |= hasHeader(params, "set-cookie");
                if (hasHeader(params, "strict-transport-security")) {
                    spoil("strict transport security");
                }
            }
            default -> {
                // No other event bears on the cache.
            }
        }
        if (exchanges.size() > MOST_REQUESTS) {
            spoil("many requests");
        }
    }

    private void requested(JsonNode params, boolean inMainFrame) {
        String url = params.path("request").path("url").asString("");
        String type = params.path("type").asString("");
        Optional<String> origin = WebOrigin.of(url);
        if (origin.isEmpty()) {
            return;
        }
        if (params.has("redirectResponse")) {
            exchange(params).cacheability = Cacheability.of(RequestTracker.describe(params.path("redirectResponse")));
            latest.remove(params.path("requestId").asString(""));
        }
        Exchange exchange = exchange(params);
        exchange.url = url;
        exchange.isAsset = !PAGES_AND_DATA.contains(type);
        Optional<String> ownOrigin = WebOrigin.of(params.path("documentURL").asString(""));
        if (type.equals("Document") && !inMainFrame) {
            spoil("a frame");
        } else if (type.equals("Preflight") || (!exchange.isAsset && !origin.equals(ownOrigin))) {
            spoil("data from another origin");
        }
    }

    private Exchange exchange(JsonNode params) {
        return latest.computeIfAbsent(params.path("requestId").asString(""), id -> {
            var exchange = new Exchange();
            exchanges.add(exchange);
            return exchange;
        });
    }

    private static boolean hasHeader(JsonNode params, String name) {
        return params.path("headers").propertyNames().stream().anyMatch(name::equalsIgnoreCase);
    }

    /** Why the cache must be emptied before another session has it, if it must. */
    public synchronized Optional<String> obstacle() {
        return Optional.ofNullable(spoiled)
                .or(() -> stored().stream()
                        .flatMap(exchange -> obstacle(exchange).stream())
                        .findFirst());
    }

    private static Optional<String> obstacle(Exchange exchange) {
        if (exchange.cacheability == null) {
            return Optional.of("a response that has not come");
        }
        if (exchange.cacheability == UNSHAREABLE) {
            return Optional.of("a response that may be reused and is not immutable");
        }
        return exchange.isAsset && exchange.setsCookie ? Optional.of("an asset that sets a cookie") : Optional.empty();
    }

    synchronized boolean hasImmutableAssets() {
        return stored().stream().anyMatch(exchange -> exchange.isAsset && exchange.cacheability == IMMUTABLE);
    }

    /** Every address that the cache may have an answer for. */
    synchronized Set<String> addresses() {
        return stored().stream().map(exchange -> exchange.url).collect(Collectors.toSet());
    }

    private List<Exchange> stored() {
        return exchanges.stream()
                .filter(exchange -> !exchange.url.isEmpty() && exchange.cacheability != NOT_STORED)
                .toList();
    }
}

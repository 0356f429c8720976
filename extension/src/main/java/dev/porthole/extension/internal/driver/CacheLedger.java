package dev.porthole.extension.internal.driver;

import static dev.porthole.extension.internal.driver.Cacheability.IMMUTABLE;
import static dev.porthole.extension.internal.driver.Cacheability.NOT_STORED;
import static dev.porthole.extension.internal.driver.Cacheability.PUBLIC;
import static dev.porthole.extension.internal.driver.Cacheability.REVALIDATED;
import static dev.porthole.extension.internal.driver.Cacheability.TIMED;
import static dev.porthole.extension.internal.driver.Cacheability.UNSHAREABLE;

import dev.porthole.engine.shared.session.WebOrigin;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What a session's requests have put in the HTTP cache, and whether the next session may have that. It may if every
 * asset there is one that the server gives to everybody. Pages and data do not count, because the {@link CacheBequest}
 * has those fetched anew.
 */
final class CacheLedger {
    /** The kinds of request that are always paused. */
    static final Set<String> PAGES_AND_DATA = Set.of("Document", "XHR", "Fetch");

    private static final int MOST_REQUESTS = 2_000;
    private static final Pattern ASSET_TYPE = Pattern.compile("^(image|font|audio|video)/|css|script");

    /** The events of one request come in no fixed order. */
    private static final class Exchange {
        String url = "";
        boolean isAsset;
        boolean named;
        boolean setsCookie;

        @Nullable
        Cacheability cacheability;
    }

    private final Map<String, Exchange> exchanges = new HashMap<>();
    private final Set<String> redirected = new HashSet<>();
    private @Nullable String spoiled;
    private boolean wrote;

    static boolean writes(String method) {
        return !method.equals("GET") && !method.equals("HEAD");
    }

    synchronized void spoil(String what) {
        if (spoiled == null) {
            spoiled = what;
        }
        exchanges.clear();
        redirected.clear();
    }

    /** @param inMainFrame whether the event names the tab's main frame */
    synchronized void heard(String method, JsonNode params, boolean inMainFrame) {
        if (spoiled != null) {
            return;
        }
        switch (method) {
            case "Network.requestWillBeSent" -> requested(params, inMainFrame);
            case "Network.requestWillBeSentExtraInfo" ->
                exchange(params).named |= hasHeader(params, "cookie") || hasHeader(params, "authorization");
            case "Network.responseReceived" -> answered(exchange(params), params.path("response"));
            case "Network.responseReceivedExtraInfo" -> {
                exchange(params).setsCookie |= hasHeader(params, "set-cookie");
                if (hasHeader(params, "strict-transport-security")) {
                    spoil("strict transport security");
                }
            }
            case "Network.webSocketCreated" -> wrote = true;
            default -> {
                // No other event bears on the cache.
            }
        }
        if (exchanges.size() + redirected.size() > MOST_REQUESTS) {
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
        Exchange exchange = exchange(params);
        if (params.has("redirectResponse")) {
            redirected.add(exchange.url);
        }
        exchange.url = url;
        exchange.isAsset = !PAGES_AND_DATA.contains(type);
        wrote |= writes(params.path("request").path("method").asString(""));
        if (exchange.isAsset && params.has("redirectResponse")) {
            spoil("an asset that was redirected");
        } else if (type.equals("Document") && !inMainFrame) {
            spoil("a frame");
        } else if (type.equals("Preflight")
                || (!exchange.isAsset
                        && !origin.equals(
                                WebOrigin.of(params.path("documentURL").asString(""))))) {
            spoil("data from another origin");
        }
    }

    private static void answered(Exchange exchange, JsonNode response) {
        exchange.cacheability = Cacheability.of(response);
        // The next session could ask for it as an asset, and that request would not be paused.
        exchange.isAsset |=
                ASSET_TYPE.matcher(response.path("mimeType").asString("")).find();
    }

    private Exchange exchange(JsonNode params) {
        return exchanges.computeIfAbsent(params.path("requestId").asString(""), id -> new Exchange());
    }

    private static boolean hasHeader(JsonNode params, String name) {
        return params.path("headers").propertyNames().stream()
                .anyMatch(each -> each.toLowerCase(Locale.ROOT).equals(name));
    }

    /** Why the cache must be emptied before another session has it, if it must. */
    synchronized Optional<String> obstacle() {
        return Optional.ofNullable(spoiled)
                .or(() -> exchanges.values().stream()
                        .filter(exchange -> exchange.isAsset)
                        .flatMap(asset -> obstacle(asset).stream())
                        .findFirst());
    }

    private static Optional<String> obstacle(Exchange asset) {
        Cacheability kind = asset.cacheability;
        if (kind == null) {
            return Optional.of("an asset that is on its way");
        }
        if (kind == NOT_STORED || kind == REVALIDATED) {
            return Optional.empty();
        }
        if (kind == UNSHAREABLE || (kind == TIMED && asset.named)) {
            return Optional.of("an asset that may be somebody's own");
        }
        return asset.setsCookie ? Optional.of("an asset that sets a cookie") : Optional.empty();
    }

    /** Whether the session has sent something that may have changed what the server gives. */
    synchronized boolean hasWritten() {
        return wrote;
    }

    /** Whether an asset would be used again without asking the server, and for ever or not. */
    synchronized boolean holdsAssets(boolean immutable) {
        return exchanges.values().stream()
                .filter(exchange -> exchange.isAsset)
                .map(asset -> asset.cacheability)
                .anyMatch(kind -> immutable ? kind == IMMUTABLE : kind == PUBLIC || kind == TIMED);
    }

    /** Every address that the cache may have an answer for. */
    synchronized Set<String> addresses() {
        Set<String> addresses = new HashSet<>(redirected);
        exchanges.values().stream()
                .filter(exchange -> exchange.cacheability != NOT_STORED)
                .forEach(exchange -> addresses.add(exchange.url));
        return addresses;
    }
}

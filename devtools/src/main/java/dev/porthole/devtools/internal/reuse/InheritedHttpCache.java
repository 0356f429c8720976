package dev.porthole.devtools.internal.reuse;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.devtools.internal.session.BrowserSession;
import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.port.Ok;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * The HTTP cache that earlier sessions left to this one. Only its assets are used: a page or a script's own request for
 * one of its addresses goes past it, to the server. Where that cannot be arranged, the cache is emptied first.
 */
public final class InheritedHttpCache {
    public static final String EMPTYING = "Network.clearBrowserCache";

    private static final int MOST_ADDRESSES = 5_000;

    private final Set<String> addresses = new HashSet<>();
    private String origin = "";
    private CompletableFuture<?> emptied = completedFuture(Ok.OK);

    /** Passes the cache on from a session that has ended. If it must be emptied instead, this says why. */
    static Optional<String> pass(BrowserSession from, BrowserSession to, String origin) {
        HttpCacheTracker ledger = from.cacheLedger();
        Set<String> addresses = from.cacheBequest().addresses();
        boolean worthKeeping = !addresses.isEmpty() || ledger.hasImmutableAssets();
        addresses.addAll(ledger.addresses());
        Optional<String> obstacle = ledger.obstacle();
        if (obstacle.isPresent()) {
            return obstacle;
        }
        if (!worthKeeping || addresses.size() > MOST_ADDRESSES) {
            return Optional.of(worthKeeping ? "its size" : "no immutable asset");
        }
        to.cacheBequest().receive(addresses, origin);
        return Optional.empty();
    }

    private synchronized Set<String> addresses() {
        return new HashSet<>(addresses);
    }

    private synchronized void receive(Set<String> left, String ofOrigin) {
        addresses.addAll(left);
        origin = ofOrigin;
    }

    /**
     * Completes when a paused request for a page or for data may go on.
     *
     * @param empty empties the browser's cache
     */
    public synchronized CompletableFuture<?> admit(String url, boolean isPage, Supplier<CompletableFuture<?>> empty) {
        // The header that takes a request past the cache would need another origin's consent.
        boolean foreign = (isPage || holds(url)) && !WebOrigin.of(url).equals(Optional.of(origin));
        return foreign ? renounce(empty) : emptied;
    }

    /** Completes when the cache has nothing of earlier sessions. */
    public synchronized CompletableFuture<?> renounce(Supplier<CompletableFuture<?>> empty) {
        if (!addresses.isEmpty()) {
            addresses.clear();
            emptied = empty.get();
        }
        return emptied;
    }

    /** Whether the cache may have an earlier session's answer for this address. */
    public synchronized boolean holds(String url) {
        return addresses.contains(url);
    }

    /** Notes that the server has answered this session for the address. Returns whether it was an earlier one's till now. */
    public synchronized boolean replaced(String url) {
        return addresses.remove(url);
    }
}

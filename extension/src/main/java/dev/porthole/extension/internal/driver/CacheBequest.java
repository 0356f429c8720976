package dev.porthole.extension.internal.driver;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.port.Deadline;
import dev.porthole.port.Ok;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * The HTTP cache that earlier sessions left to this one. Only its assets are used: a page or a script's own request for
 * one of its addresses goes past it, to the server. Where that cannot be arranged, the cache is emptied first.
 */
final class CacheBequest {
    static final String EMPTYING = "Network.clearBrowserCache";

    /** A suite goes on at once. In a longer pause, or a long session, somebody may have changed the site. */
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(1);

    private static final Duration LONGEST_SESSION = Duration.ofSeconds(10);
    private static final int MOST_ADDRESSES = 5_000;

    private final Set<String> addresses = new HashSet<>();
    private String origin = "";
    private boolean holdsMutableAssets;
    private boolean inUse;
    private Deadline expiry = Deadline.after(Duration.ZERO);
    private CompletableFuture<?> emptied = completedFuture(Ok.OK);

    /** Passes the cache on from a session that has ended. If it must be emptied instead, this says why. */
    static Optional<String> pass(Session from, Session to, String origin) {
        CacheLedger ledger = from.cacheLedger();
        CacheBequest old = from.cacheBequest();
        Set<String> addresses = ledger.addresses();
        boolean mutable;
        synchronized (old) {
            mutable = old.holdsMutableAssets || ledger.holdsAssets(false);
            if (!mutable && old.addresses.isEmpty() && !ledger.holdsAssets(true)) {
                return Optional.of("no asset to keep");
            }
            addresses.addAll(old.addresses);
            if (old.expiry.expired() || addresses.size() > MOST_ADDRESSES) {
                return Optional.of("long use");
            }
        }
        if (mutable && ledger.hasWritten()) {
            return Optional.of("a request that may have changed an asset");
        }
        Optional<String> obstacle = ledger.obstacle();
        if (obstacle.isEmpty()) {
            to.cacheBequest().receive(addresses, origin, mutable);
        }
        return obstacle;
    }

    private synchronized void receive(Set<String> left, String ofOrigin, boolean mutable) {
        addresses.addAll(left);
        origin = ofOrigin;
        holdsMutableAssets = mutable;
        expiry = Deadline.after(LONGEST_PAUSE);
    }

    /**
     * Completes when a paused request for a page or for data may go on.
     *
     * @param empty empties the browser's cache
     */
    synchronized CompletableFuture<?> admit(
            String method, String url, boolean isPage, Supplier<CompletableFuture<?>> empty) {
        boolean mayChangeAssets = holdsMutableAssets && CacheLedger.writes(method);
        boolean late = !inUse && expiry.expired();
        if (!inUse) {
            inUse = true;
            expiry = Deadline.after(LONGEST_SESSION);
        }
        // The header that takes a request past the cache would need another origin's consent.
        boolean foreign = (isPage || holds(url)) && !WebOrigin.of(url).equals(Optional.of(origin));
        return late || foreign || mayChangeAssets ? renounce(empty) : emptied;
    }

    /** Completes when the cache has nothing of earlier sessions. */
    synchronized CompletableFuture<?> renounce(Supplier<CompletableFuture<?>> empty) {
        if (!addresses.isEmpty()) {
            addresses.clear();
            holdsMutableAssets = false;
            emptied = empty.get();
        }
        return emptied;
    }

    /** Whether the cache may have an earlier session's answer for this address. */
    synchronized boolean holds(String url) {
        return addresses.contains(url);
    }

    /** Notes that the server has answered this session for the address. Returns whether it was an earlier one's till now. */
    synchronized boolean replaced(String url) {
        return addresses.remove(url);
    }
}

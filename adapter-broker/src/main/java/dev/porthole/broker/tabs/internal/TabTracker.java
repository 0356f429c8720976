package dev.porthole.broker.tabs.internal;

import dev.porthole.PortholeException;
import dev.porthole.broker.BrokerClient;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Holds on to one tab. Each of its documents joins the broker anew, so when one leaves, this seeks the next. */
final class TabTracker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(TabTracker.class);

    /** The next document may begin a moment before we hear that the last has left. */
    private static final Duration OVERLAP = Duration.ofSeconds(1);

    private final BrokerClient client;
    private final BrokerPageEvents events;
    private final Thread thread = new Thread(this::follow, "porthole-broker-follower");
    private PageInfo page;

    /** Incomplete while the tab is between documents. */
    private volatile CompletableFuture<DocumentChannel> present = new CompletableFuture<>();

    private volatile @Nullable DocumentChannel latest;
    private volatile boolean closed;

    TabTracker(BrokerClient client, PageInfo first, BrokerPageEvents events) {
        this.client = client;
        this.events = events;
        page = first;
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** The line to the tab's document, as soon as it has one. */
    CompletableFuture<DocumentChannel> channel() {
        return present;
    }

    @Override
    public void close() {
        closed = true;
        thread.interrupt();
        DocumentChannel last = latest;
        if (last != null) {
            last.close();
        }
    }

    private void follow() {
        try {
            for (boolean first = true; !closed; first = false) {
                drive(first);
                PageInfo left = page;
                long leftAt = System.nanoTime();
                page = new ConnectedPages(client)
                        .awaitOne(next -> succeeds(next, left, leftAt), () -> !closed)
                        .orElse(left);
            }
        } catch (InterruptedException | ExecutionException | PortholeException over) {
            LOG.debug("No longer following the tab", over);
            events.monitor().disconnected();
        }
    }

    /** Returns when the document has left, or turns out to be another's. */
    @SuppressWarnings("FutureReturnValueIgnored") // A refusal closes the line, which is what is waited for.
    private void drive(boolean first) throws InterruptedException, ExecutionException {
        var line = new DocumentChannel(client, page.id());
        CompletableFuture<DocumentChannel> awaited = present;
        latest = line;
        CompletableFuture<Void> left = line.closed().thenRun(() -> {
            if (awaited.isDone()) {
                present = new CompletableFuture<>();
                events.left();
            }
        });
        // The page tells of its document before it answers, and a wait for that must find the line in place.
        line.listen(news -> {
            awaited.complete(line);
            events.hear(news);
        });
        line.ask(DocumentChannel.request("drive").put("backlog", !first)).whenComplete((taken, failure) -> {
            if (failure != null || !taken.asBoolean(false)) {
                line.close();
            }
        });
        left.get();
    }

    /** By its key; or, where the browser withheld that, as a page of the same browser that began since. */
    private static boolean succeeds(PageInfo next, PageInfo left, long leftAt) {
        if (next.driven() || !next.version().equals(left.version())) {
            return false;
        }
        Duration away = Duration.ofNanos(System.nanoTime() - leftAt);
        return next.key().equals(left.key())
                || (!next.inherited()
                        && next.userAgent().equals(left.userAgent())
                        && next.age().compareTo(away.plus(OVERLAP)) < 0);
    }
}

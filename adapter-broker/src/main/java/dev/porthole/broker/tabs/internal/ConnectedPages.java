package dev.porthole.broker.tabs.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.broker.BrokerClient;
import dev.porthole.broker.BrokerException;
import dev.porthole.broker.internal.Json;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** The pages at a broker. It tells nobody that one has joined, so it is asked. */
final class ConnectedPages {
    private static final String ROLE = "browser-tab";
    private static final Duration BROKER_TIMEOUT = Duration.ofSeconds(15);
    private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(3);
    private static final long SHORTEST_PAUSE_MS = 5;
    private static final long LONGEST_PAUSE_MS = 250;

    private final BrokerClient client;

    ConnectedPages(BrokerClient client) {
        this.client = client;
    }

    List<String> ids() {
        try {
            return await(client.list(ROLE), BROKER_TIMEOUT);
        } catch (BrokerException e) {
            throw new PortholeException(ErrorCode.DISCONNECTED, String.valueOf(e.getMessage()), e);
        } catch (TimeoutException e) {
            throw new PortholeException(ErrorCode.DISCONNECTED, "The broker does not answer.", e);
        }
    }

    /** Every page, oldest first. */
    List<PageInfo> all() {
        return ids().stream().map(this::describe).toList().stream()
                .map(CompletableFuture::join)
                .toList();
    }

    /** A phone freezes the tabs that are out of sight, so one that is silent is no fault. */
    CompletableFuture<PageInfo> describe(String id) {
        var channel = new DocumentChannel(client, id);
        return told(channel)
                .completeOnTimeout(unknown(id), ANSWER_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                .whenComplete((page, never) -> channel.close());
    }

    /** Waits for a page that is wanted, for as long as it still is. */
    Optional<PageInfo> awaitOne(Predicate<PageInfo> wanted, BooleanSupplier stillWanted) throws InterruptedException {
        Map<String, DocumentChannel> asked = new HashMap<>();
        BlockingQueue<PageInfo> found = new LinkedBlockingQueue<>();
        try {
            for (long round = 0; stillWanted.getAsBoolean(); round++) {
                for (String id : ids()) {
                    asked.computeIfAbsent(id, unasked -> {
                        var channel = new DocumentChannel(client, id);
                        var unused = told(channel).thenApply(page -> wanted.test(page) && found.add(page));
                        return channel;
                    });
                }
                asked.values().removeIf(channel -> channel.closed().isDone());
                long pause = Math.min(SHORTEST_PAUSE_MS + round / 4, LONGEST_PAUSE_MS);
                PageInfo first = found.poll(pause, TimeUnit.MILLISECONDS);
                if (first != null) {
                    return Optional.of(first);
                }
            }
            return Optional.empty();
        } finally {
            asked.values().forEach(DocumentChannel::close);
        }
    }

    /** Gives the value, or throws what the future failed with. */
    static <T> T await(CompletableFuture<T> answer, Duration timeout) throws TimeoutException {
        try {
            return answer.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PortholeException(ErrorCode.CANCELLED, "The command was cancelled.", e);
        }
    }

    private static CompletableFuture<PageInfo> told(DocumentChannel channel) {
        return channel.ask(DocumentChannel.request("describe"))
                .handle((told, failure) ->
                        failure == null ? PageInfo.of(channel.page(), told) : unknown(channel.page()));
    }

    private static PageInfo unknown(String id) {
        return PageInfo.of(id, Json.MAPPER.createObjectNode());
    }
}

package dev.porthole.extension.internal.v1;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.devtools.shared.connection.PendingCalls;
import dev.porthole.engine.shared.Json;
import dev.porthole.extension.internal.wire.Protocol;
import dev.porthole.extension.shared.MessageChannel;
import dev.porthole.extension.shared.Transport;
import dev.porthole.port.Deadline;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Version 1 requests. An extension may hold several sockets, and answer on any: the newest gets our requests. */
final class V1Connection implements Transport.Receiver {
    private static final long LONGEST_REQUEST_MILLIS = 30_000;
    private static final long POLL_MILLIS = 50;

    private final Deque<MessageChannel> channels = new ConcurrentLinkedDeque<>();
    private final PendingCalls calls = new PendingCalls();
    private final CompletableFuture<Boolean> firstConnection = new CompletableFuture<>();

    CompletableFuture<Boolean> firstConnection() {
        return firstConnection;
    }

    @Override
    public MessageChannel.Listener accept(MessageChannel channel) {
        channels.addFirst(channel);
        firstConnection.complete(true);
        return new MessageChannel.Listener() {
            @Override
            public void onMessage(String text) {
                Json.parse(text).filter(message -> message.has("id")).ifPresent(reply -> Protocol.settle(reply, calls));
            }

            @Override
            public void onClose() {
                channels.remove(channel);
                if (channels.isEmpty()) {
                    calls.lose("The connection to the extension was lost.");
                }
            }
        };
    }

    @Override
    public boolean connected() {
        return !channels.isEmpty();
    }

    /** An error reply is thrown as {@code BROWSER_ERROR}, with the extension's words as its reason. */
    JsonNode call(String command, ObjectNode params, Deadline deadline) {
        MessageChannel channel = channels.peekFirst();
        if (channel == null) {
            throw new PortholeException(ErrorCode.DISCONNECTED, "The extension is not connected.");
        }
        PendingCalls.Call call = calls.begin();
        try {
            String request = Protocol.text(Protocol.request(call.id(), "tabs." + command, params))
                    .orElseThrow(() -> new PortholeException(ErrorCode.LIMIT_EXCEEDED, Protocol.TOO_LARGE + "."));
            channel.send(request);
            long timeout = Math.min(LONGEST_REQUEST_MILLIS, deadline.withGrace().remainingMillis());
            return call.reply().get(timeout, MILLISECONDS);
        } catch (ExecutionException e) {
            throw failure(command, e);
        } catch (TimeoutException e) {
            throw new PortholeException(ErrorCode.TIMEOUT, "The extension did not answer tabs." + command + ".", e);
        } catch (InterruptedException e) {
            throw cancelled(e);
        } finally {
            call.reply().cancel(false);
        }
    }

    /** Version 1 has no events, so all but the wait for an element must poll. */
    static void pause(Deadline deadline) {
        try {
            Thread.sleep(Math.min(POLL_MILLIS, deadline.remainingMillis()));
        } catch (InterruptedException e) {
            throw cancelled(e);
        }
    }

    private static PortholeException failure(String command, ExecutionException failed) {
        if (failed.getCause() instanceof DevToolsException cause && cause.kind() != DevToolsException.Kind.LOST) {
            return new PortholeException(ErrorCode.BROWSER_ERROR, String.valueOf(cause.getMessage()));
        }
        boolean input = command.equals("click") || command.equals("type");
        return new PortholeException(
                input ? ErrorCode.OUTCOME_UNKNOWN : ErrorCode.DISCONNECTED,
                "The connection to the extension was lost during tabs." + command + ".");
    }

    private static PortholeException cancelled(InterruptedException e) {
        Thread.currentThread().interrupt();
        return new PortholeException(ErrorCode.CANCELLED, "The wait for the extension was interrupted.", e);
    }
}

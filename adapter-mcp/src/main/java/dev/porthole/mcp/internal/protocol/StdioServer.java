package dev.porthole.mcp.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.porthole.mcp.internal.agent.Agents;
import dev.porthole.mcp.internal.tool.ToolRegistry;
import dev.porthole.port.Deadline;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.server.McpRequestManager;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * One client on stdio. The SDK has a transport for each generation, and each takes the whole input; this one routes
 * message by message, so a client may try {@code server/discover} and then fall back to {@code initialize}.
 */
public final class StdioServer implements McpServerTransportProvider, McpServerTransport {
    private static final Logger LOG = LoggerFactory.getLogger(StdioServer.class);
    private static final String CLIENT = "stdio";

    /** How long calls that are under way may go on once the input has ended, for a client that pipes its requests in. */
    private static final Duration LINGER = Duration.ofSeconds(5);

    private final CallDispatcher callDispatcher;
    private final OutputStream out;
    private final Map<String, Disposable> open = new HashMap<>();
    private @Nullable McpServerSession classic;
    private @Nullable McpRequestManager modern;

    public StdioServer(ToolRegistry tools, Agents agents, OutputStream out) {
        this.callDispatcher = new CallDispatcher(tools, agents);
        this.out = out;
    }

    public void serve(InputStream in) {
        var input = new BufferedInputStream(in);
        try {
            for (byte[] line = readLine(input); line != null; line = readLine(input)) {
                if (line.length <= ProtocolCommon.LARGEST) {
                    receive(line);
                } else {
                    refuse(MissingNode.getInstance(), ProtocolCommon.TOO_LARGE);
                }
            }
            linger();
        } catch (IOException e) {
            LOG.debug("The input broke off", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Null once the input has ended. A line that is too long is kept only to its first byte past the limit. */
    private static byte @Nullable [] readLine(InputStream in) throws IOException {
        var line = new ByteArrayOutputStream();
        int next = in.read();
        for (; next >= 0 && next != '\n'; next = in.read()) {
            if (line.size() <= ProtocolCommon.LARGEST) {
                line.write(next);
            }
        }
        return next < 0 && line.size() == 0 ? null : line.toByteArray();
    }

    private void receive(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        JsonNode message = ProtocolCommon.peek(bytes);
        if (text.isBlank()) {
            return;
        }
        Optional<MalformedMessage> refusal =
                MalformedMessage.of(message).or(() -> MalformedMessage.ofUnknownTool(message, callDispatcher.tools()));
        if (refusal.isPresent()) {
            write(refusal.get().replyTo(message));
            return;
        }
        // A client may ping before it has initialized, and the SDK would hold the answer back until then.
        if (message.path("method").asString("").equals("ping")
                && message.has("id")
                && !ProtocolCommon.isModern(message)) {
            write(Map.of("jsonrpc", "2.0", "id", message.path("id"), "result", Map.of()));
            return;
        }
        Optional<String> cancelled = ProtocolCommon.cancelled(message);
        if (cancelled.isPresent()) {
            finish(cancelled.get()).ifPresent(Disposable::dispose);
            return;
        }
        String id = ProtocolCommon.idOf(message);
        var context = McpTransportContext.create(Map.of(CallDispatcher.CLIENT, CLIENT, CallDispatcher.REQUEST, id));
        try {
            start(id, ProtocolCommon.isModern(message) ? modern(text, context) : classic(text, context));
        } catch (IOException | RuntimeException malformed) {
            refuse(message, "This is no JSON-RPC 2.0 request.");
        }
    }

    private void start(String id, Mono<Void> work) {
        Disposable.Swap running = Disposables.swap();
        synchronized (open) {
            open.put(id, running);
        }
        running.update(work.doFinally(signal -> finish(id))
                .subscribe(null, failure -> LOG.debug("A message failed", failure)));
    }

    private Optional<Disposable> finish(String id) {
        synchronized (open) {
            open.notifyAll();
            return Optional.ofNullable(open.remove(id));
        }
    }

    private void linger() throws InterruptedException {
        Deadline deadline = Deadline.after(LINGER);
        synchronized (open) {
            while (!open.isEmpty() && !deadline.expired()) {
                open.wait(Math.max(1, deadline.remainingMillis()));
            }
        }
    }

    private Mono<Void> classic(String text, McpTransportContext context) throws IOException {
        if (classic == null) {
            SessionProtocolServer.serve(McpServer.async(this), callDispatcher);
        }
        return requireNonNull(classic)
                .handle(McpSchema.deserializeJsonRpcMessage(ProtocolCommon.MAPPER, text))
                .contextWrite(reactor -> reactor.put(McpTransportContext.KEY, context));
    }

    private Mono<Void> modern(String text, McpTransportContext context) throws IOException {
        if (modern == null) {
            modern = StatelessProtocolServer.serve(callDispatcher, false);
        }
        if (JsonRpc.deserializeMessage(ProtocolCommon.MAPPER, text) instanceof JsonRpc.JSONRPCRequest request) {
            return modern.handle(context, request)
                    .flatMapMany(StdioServer::messagesOf)
                    .doOnNext(this::write)
                    .then();
        }
        return Mono.empty();
    }

    private static Flux<? extends JsonRpc.JSONRPCMessage> messagesOf(McpTransportResponse response) {
        if (response instanceof McpTransportResponse.Streaming stream) {
            return stream.messages();
        }
        return Flux.just(
                response instanceof McpTransportResponse.Result result
                        ? result.response()
                        : ((McpTransportResponse.Error) response).response());
    }

    private void refuse(JsonNode message, String reason) {
        write(new MalformedMessage(McpSchema.ErrorCodes.INVALID_REQUEST, reason).replyTo(message));
    }

    private void write(Object message) {
        byte[] line = (ProtocolCommon.JSON.writeValueAsString(message) + "\n").getBytes(UTF_8);
        synchronized (out) {
            try {
                out.write(line);
                out.flush();
            } catch (IOException e) {
                LOG.debug("The client reads no more", e);
            }
        }
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory sessions) {
        classic = sessions.create(this);
    }

    @Override
    public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
        return Mono.fromRunnable(() -> write(message));
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return ProtocolCommon.MAPPER.convertValue(data, type);
    }

    @Override
    public Mono<Void> notifyClients(String method, Object params) {
        return classic == null ? Mono.empty() : classic.sendNotification(method, params);
    }

    @Override
    public List<String> protocolVersions() {
        return McpServerTransportProvider.super.protocolVersions();
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    @Override
    public void close() {
        callDispatcher.agents().free(CLIENT);
    }
}

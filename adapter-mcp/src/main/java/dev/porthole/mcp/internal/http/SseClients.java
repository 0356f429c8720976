package dev.porthole.mcp.internal.http;

import dev.porthole.mcp.internal.agent.Agents;
import io.modelcontextprotocol.server.transport.HttpServletSseServerTransportProvider;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** The older transport, which frees a client's session when its event stream ends. The SDK does not tell of that. */
@SuppressWarnings("deprecation") // The SDK discourages this transport; clients that have no other still use it.
final class SseClients implements McpServerTransportProvider {
    /** A stream's end shows only when something is written to it. */
    private static final Duration PULSE = Duration.ofSeconds(1);

    private static final ThreadLocal<McpServerSession> OPENED = new ThreadLocal<>();

    private final HttpServletSseServerTransportProvider transport;
    private final Agents agents;
    private volatile boolean closed;

    SseClients(Agents agents) {
        this.agents = agents;
        this.transport = HttpServletSseServerTransportProvider.builder()
                .jsonMapper(ErrorBodies.MAPPER)
                .sseEndpoint("/sse")
                .messageEndpoint("/message")
                .contextExtractor(McpServlet::contextOf)
                .build();
    }

    void service(HttpServletRequest request, HttpServletResponse response) throws ServletException, IOException {
        try {
            transport.service(request, response);
            McpServerSession session = OPENED.get();
            if (session != null) {
                watch(session, response.getWriter());
            }
        } finally {
            OPENED.remove();
        }
    }

    private void watch(McpServerSession session, PrintWriter stream) {
        Flux.interval(PULSE, Schedulers.boundedElastic())
                .onBackpressureDrop()
                .takeWhile(tick -> !closed && isOpen(stream))
                .doFinally(ended -> {
                    agents.free(session.getId());
                    session.close();
                })
                .onErrorComplete()
                .subscribe();
    }

    // A comment line, which a client skips even between the lines of an event.
    private static boolean isOpen(PrintWriter stream) {
        stream.write(":\n");
        return !stream.checkError();
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory sessions) {
        transport.setSessionFactory(stream -> {
            McpServerSession session = sessions.create(stream);
            OPENED.set(session);
            return session;
        });
    }

    @Override
    public Mono<Void> notifyClients(String method, Object params) {
        return transport.notifyClients(method, params);
    }

    @Override
    public Mono<Void> closeGracefully() {
        closed = true;
        return transport.closeGracefully();
    }
}

package dev.porthole.mcp.internal.protocol;

import dev.porthole.PortholeException;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.Agents;
import dev.porthole.mcp.internal.tool.Progress;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolRegistry;
import dev.porthole.mcp.internal.tool.ToolResult;
import io.modelcontextprotocol.common.McpTransportContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Hands a request to its client's thread. */
public record CallDispatcher(ToolRegistry tools, Agents agents) {
    /** The key, in a transport's context, of the request's id. */
    public static final String REQUEST = "porthole.request";

    /** The key of the client's name, where the transport knows it. */
    public static final String CLIENT = "porthole.client";

    static Optional<String> clientOf(McpTransportContext context) {
        return Optional.ofNullable((String) context.get(CLIENT));
    }

    Mono<ToolResult> call(
            String client,
            McpTransportContext context,
            Tool tool,
            @Nullable Map<String, Object> arguments,
            Supplier<List<Path>> roots,
            Progress.Listener progress) {
        return submit(client, context, agent -> {
                    agent.workspace().takeRootsFrom(roots);
                    return Progress.during(
                            progress, () -> tools.call(agent, tool, arguments == null ? Map.of() : arguments));
                })
                .onErrorReturn(CancellationException.class, ToolResult.failure("The call was cancelled."))
                .onErrorResume(
                        PortholeException.class,
                        refusal -> Mono.just(ToolResult.failure(String.valueOf(refusal.getMessage()))));
    }

    /** @param roots empty if the client cannot be asked now, so that those of its last call stay */
    Mono<Map<String, Object>> read(
            String client, McpTransportContext context, String uri, Optional<Supplier<List<Path>>> roots) {
        return submit(client, context, agent -> {
            roots.ifPresent(agent.workspace()::takeRootsFrom);
            return Resources.read(agent, uri);
        });
    }

    private <T> Mono<T> submit(String client, McpTransportContext context, Function<Agent, T> work) {
        Object request = Objects.requireNonNullElseGet(context.get(REQUEST), Object::new);
        return Mono.fromFuture(() -> {
            Agent agent = agents.named(client);
            return agent.submit(request, () -> work.apply(agent));
        });
    }
}

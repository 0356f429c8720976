package dev.porthole.mcp.internal.protocol;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.mcp.internal.tool.Progress;
import dev.porthole.mcp.internal.tool.Tool;
import io.modelcontextprotocol.server.McpAsyncServer;
import io.modelcontextprotocol.server.McpAsyncServerExchange;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.AsyncResourceSpecification;
import io.modelcontextprotocol.server.McpServerFeatures.AsyncResourceTemplateSpecification;
import io.modelcontextprotocol.server.McpServerFeatures.AsyncToolSpecification;
import io.modelcontextprotocol.spec.McpError;
import io.modelcontextprotocol.spec.McpSchema;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The generation of the protocol that opens with {@code initialize}, up to 2025-11-25. */
public record SessionProtocolServer(CallDispatcher callDispatcher) {

    @SuppressWarnings(
            "deprecation") // Logging left the protocol in 2026; clients of this generation still set its level.
    public static McpAsyncServer serve(McpServer.AsyncSpecification<?> on, CallDispatcher callDispatcher) {
        var classic = new SessionProtocolServer(callDispatcher);
        return on.serverInfo(ProtocolCommon.NAME, ProtocolCommon.VERSION)
                .instructions(ProtocolCommon.INSTRUCTIONS)
                .jsonMapper(ProtocolCommon.MAPPER)
                .jsonSchemaValidator(ProtocolCommon.LEFT_TO_THE_TOOL)
                .validateToolInputs(false)
                // Each call that needs the roots asks for them. With no handler the SDK would warn of a change.
                .rootsChangeHandler((exchange, roots) -> Mono.empty())
                .capabilities(McpSchema.ServerCapabilities.builder()
                        .tools(false)
                        .resources(false, false)
                        .logging()
                        .build())
                .tools(callDispatcher.tools().tools().stream()
                        .map(classic::tool)
                        .toList())
                .resources(Resources.FIXED.stream()
                        .map(resource -> new AsyncResourceSpecification(
                                ProtocolCommon.MAPPER.convertValue(resource, McpSchema.Resource.class), classic::read))
                        .toList())
                .resourceTemplates(new AsyncResourceTemplateSpecification(
                        ProtocolCommon.MAPPER.convertValue(Resources.FILES, McpSchema.ResourceTemplate.class),
                        classic::read))
                .build();
    }

    private AsyncToolSpecification tool(Tool tool) {
        return new AsyncToolSpecification(
                ProtocolCommon.MAPPER.convertValue(tool.definition(List.of()), McpSchema.Tool.class),
                (exchange, request) -> callDispatcher
                        .call(
                                clientOf(exchange),
                                exchange.transportContext(),
                                tool,
                                request.arguments(),
                                () -> ClientRoots.ask(exchange),
                                progressOf(exchange, request.progressToken()))
                        .map(answer ->
                                ProtocolCommon.MAPPER.convertValue(answer.result(), McpSchema.CallToolResult.class)));
    }

    private Mono<McpSchema.ReadResourceResult> read(
            McpAsyncServerExchange exchange, McpSchema.ReadResourceRequest request) {
        return callDispatcher
                .read(
                        clientOf(exchange),
                        exchange.transportContext(),
                        request.uri(),
                        Optional.of(() -> ClientRoots.ask(exchange)))
                .map(contents -> ProtocolCommon.MAPPER.convertValue(contents, McpSchema.ReadResourceResult.class))
                .onErrorMap(
                        PortholeException.class,
                        failure -> McpError.builder(
                                        failure.code() == ErrorCode.INVALID_ARGUMENT
                                                ? McpSchema.ErrorCodes.RESOURCE_NOT_FOUND
                                                : McpSchema.ErrorCodes.INTERNAL_ERROR)
                                .message(failure.getMessage())
                                .build());
    }

    private static Progress.Listener progressOf(McpAsyncServerExchange exchange, @Nullable Object token) {
        return token == null
                ? Progress.Listener.NONE
                : (count, stage) -> exchange.progressNotification(McpSchema.ProgressNotification.builder(token, count)
                                .message(stage)
                                .build())
                        .onErrorComplete()
                        .subscribe();
    }

    private static String clientOf(McpAsyncServerExchange exchange) {
        return CallDispatcher.clientOf(exchange.transportContext()).orElseGet(exchange::sessionId);
    }
}

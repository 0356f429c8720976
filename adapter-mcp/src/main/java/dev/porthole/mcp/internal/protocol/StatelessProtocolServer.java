package dev.porthole.mcp.internal.protocol;

import static java.util.Objects.requireNonNullElse;

import dev.porthole.PortholeException;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Progress;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import io.modelcontextprotocol.modern.McpException;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.HmacRequestStateCodec;
import io.modelcontextprotocol.modern.server.McpAsyncResponse;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.feature.McpAsyncResource;
import io.modelcontextprotocol.modern.server.feature.McpAsyncResourceRepository;
import io.modelcontextprotocol.modern.server.feature.McpAsyncTool;
import io.modelcontextprotocol.modern.server.feature.McpAsyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ResourceTemplatesPage;
import io.modelcontextprotocol.modern.server.feature.ResourcesFeature;
import io.modelcontextprotocol.modern.server.feature.ResourcesPage;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import reactor.core.publisher.Mono;

/**
 * The generation of the protocol from 2026-07-28 on. It has no sessions, so where the transport does not know the
 * client, the first call is given a handle that later calls pass back.
 */
public final class StatelessProtocolServer {
    private static final Param<String> SESSION =
            Param.text("session").optional().about("From your first reply.");
    private static final String SESSION_QUERY = "?session=";
    private static final String HANDLE = "handle:";
    private static final String ROOTS = "roots";

    private StatelessProtocolServer() {}

    /** The server. It hands out handles if the transport may not know the client. */
    public static McpServer serve(CallDispatcher calls, boolean handles) {
        // No state of ours travels through clients, but the SDK warns at each start unless it is given a key for that.
        byte[] key = new byte[32];
        new SecureRandom().nextBytes(key);
        return McpServer.builder()
                .serverInfo(McpSchema.Implementation.builder(ProtocolCommon.NAME, ProtocolCommon.VERSION)
                        .build())
                .instructions(ProtocolCommon.INSTRUCTIONS)
                .jsonMapper(ProtocolCommon.MAPPER)
                .requestStateCodec(HmacRequestStateCodec.builder().key(key).build())
                .feature(ToolsFeature.ofAsync(
                        new Tools(calls, handles ? List.of(SESSION) : List.of()),
                        ProtocolCommon.MAPPER,
                        ProtocolCommon.LEFT_TO_THE_TOOL,
                        0,
                        McpSchema.CacheScope.PRIVATE))
                .feature(ResourcesFeature.ofAsync(
                        new Shelf(calls), ProtocolCommon.MAPPER, 0, McpSchema.CacheScope.PRIVATE))
                .build();
    }

    private static String unknown(String handle) {
        return "There is no session \"" + handle
                + "\": it idled or never was. Call a tool without \"session\" to get a new one.";
    }

    private record Tools(CallDispatcher calls, List<Param<?>> more) implements McpAsyncToolRepository {
        @Override
        public Mono<ToolsPage> list(McpRequestContext context, String cursor) {
            return Mono.just(ToolsPage.of(
                    calls.tools().tools().stream().map(this::definition).toList()));
        }

        @Override
        public Mono<McpAsyncTool> find(McpRequestContext context, String name) {
            return Mono.justOrEmpty(calls.tools().find(name))
                    .map(tool -> McpAsyncTool.of(definition(tool), (asked, request) -> respond(asked, tool, request)));
        }

        @SuppressWarnings("deprecation") // The protocol deprecates roots, but clients still give them.
        private Mono<McpAsyncResponse<McpSchema.CallToolOutcome>> respond(
                McpRequestContext context, Tool tool, McpSchema.CallToolRequest given) {
            // This generation cannot be asked during a call, so the client sends the call again with its roots.
            if (context.clientCapabilities().supportsRoots() && !context.isRetry()) {
                return Mono.just(McpAsyncResponse.result(
                        McpSchema.InputRequiredResult.builder().listRoots(ROOTS).build()));
            }
            if (context.progressToken() == null) {
                return call(context, tool, given, Progress.Listener.NONE)
                        .map(toolResult -> McpAsyncResponse.result(result(toolResult)));
            }
            return Mono.just(McpAsyncResponse.streaming(notifier -> {
                Progress.Listener progress = (count, stage) ->
                        notifier.progress(count, null, stage).onErrorComplete().subscribe();
                return call(context, tool, given, progress).map(Tools::result);
            }));
        }

        private McpSchema.Tool definition(Tool tool) {
            return ProtocolCommon.MAPPER.convertValue(tool.definition(more), McpSchema.Tool.class);
        }

        private static McpSchema.CallToolResult result(ToolResult toolResult) {
            var plain = ProtocolCommon.MAPPER.convertValue(toolResult.result(), McpSchema.CallToolResult.class);
            return McpSchema.CallToolResult.builder()
                    .content(plain.content())
                    .isError(toolResult.error())
                    .build();
        }

        private Mono<ToolResult> call(
                McpRequestContext context, Tool tool, McpSchema.CallToolRequest given, Progress.Listener progress) {
            Map<String, Object> arguments = new HashMap<>(requireNonNullElse(given.arguments(), Map.of()));
            Map<String, Object> answers = requireNonNullElse(given.inputResponses(), Map.of());
            Supplier<List<Path>> roots = () -> ClientRoots.in(answers.get(ROOTS));
            Object handle = more.isEmpty() ? null : arguments.remove(SESSION.name());
            Optional<String> known = CallDispatcher.clientOf(context.transportContext());
            if (known.isPresent()) {
                return calls.call(known.get(), context.transportContext(), tool, arguments, roots, progress);
            }
            if (handle != null) {
                return calls.agents().find(HANDLE + handle).isPresent()
                        ? calls.call(HANDLE + handle, context.transportContext(), tool, arguments, roots, progress)
                        : Mono.just(ToolResult.failure(unknown(handle.toString())));
            }
            String fresh = UUID.randomUUID().toString();
            return calls.call(HANDLE + fresh, context.transportContext(), tool, arguments, roots, progress)
                    .map(toolResult -> toolResult.reworded(
                            text -> "Send \"session\":\"" + fresh + "\" with every later call.\n" + text));
        }
    }

    private record Shelf(CallDispatcher calls) implements McpAsyncResourceRepository {
        @Override
        public Mono<ResourcesPage> list(McpRequestContext context, String cursor) {
            return Mono.just(ResourcesPage.of(Resources.FIXED.stream()
                    .map(resource -> ProtocolCommon.MAPPER.convertValue(resource, McpSchema.Resource.class))
                    .toList()));
        }

        @Override
        public Mono<ResourceTemplatesPage> listTemplates(McpRequestContext context, String cursor) {
            return Mono.just(ResourceTemplatesPage.of(
                    List.of(ProtocolCommon.MAPPER.convertValue(Resources.FILES, McpSchema.ResourceTemplate.class))));
        }

        @Override
        public Mono<McpAsyncResource> find(McpRequestContext context, String address) {
            String[] parts = address.split(Pattern.quote(SESSION_QUERY), 2);
            if (!Resources.exists(parts[0])) {
                return Mono.empty();
            }
            return Mono.just(McpAsyncResource.of((asked, request) -> calls.read(
                            clientOf(asked, parts), asked.transportContext(), parts[0], Optional.empty())
                    .map(contents -> ProtocolCommon.MAPPER
                            .convertValue(contents, McpSchema.ReadResourceResult.class)
                            .contents())
                    .map(contents -> McpAsyncResponse.<McpSchema.ReadResourceOutcome>result(
                            McpSchema.ReadResourceResult.builder(contents).build()))
                    .onErrorMap(PortholeException.class, failure -> McpException.invalidParams(failure.getMessage()))));
        }

        private String clientOf(McpRequestContext context, String[] uriAndHandle) {
            return CallDispatcher.clientOf(context.transportContext()).orElseGet(() -> {
                if (!Resources.needsSession(uriAndHandle[0])) {
                    return "";
                }
                if (uriAndHandle.length == 1) {
                    throw McpException.invalidParams(
                            "Add " + SESSION_QUERY + " and the session from your first tool call to the address.");
                }
                if (calls.agents().find(HANDLE + uriAndHandle[1]).isEmpty()) {
                    throw McpException.invalidParams(unknown(uriAndHandle[1]));
                }
                return HANDLE + uriAndHandle[1];
            });
        }
    }
}

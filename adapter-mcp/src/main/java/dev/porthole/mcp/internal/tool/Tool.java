package dev.porthole.mcp.internal.tool;

import dev.porthole.mcp.internal.agent.Agent;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A tool, with what it does. */
public record Tool(String name, String description, Effect effect, List<Param<?>> params, Body body) {
    /** What a client may tell its user about a call. */
    public enum Effect {
        READS,
        /** It changes what the browser shows, and nothing that a site keeps. */
        MOVES,
        /** It may change or destroy data. */
        ACTS
    }

    /** The tool's work. */
    @FunctionalInterface
    public interface Body {
        ToolResult run(Agent agent, Arguments arguments);
    }

    public static Tool reads(String name, String description, Body body, Param<?>... params) {
        return new Tool(name, description, Effect.READS, List.of(params), body);
    }

    public static Tool moves(String name, String description, Body body, Param<?>... params) {
        return new Tool(name, description, Effect.MOVES, List.of(params), body);
    }

    public static Tool acts(String name, String description, Body body, Param<?>... params) {
        return new Tool(name, description, Effect.ACTS, List.of(params), body);
    }

    /** The tool as {@code tools/list} gives it, in every generation of the protocol. */
    public Map<String, Object> definition(List<Param<?>> more) {
        Map<String, Object> hints = effect == Effect.READS
                ? Map.of("readOnlyHint", true)
                : Map.of("destructiveHint", effect == Effect.ACTS);
        var schema =
                Param.schemaOf(Stream.concat(params.stream(), more.stream()).toList());
        return Map.of("name", name, "description", description, "inputSchema", schema, "annotations", hints);
    }
}

package dev.porthole.engine.internal.read;

import dev.porthole.Kind;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.port.Query;
import tools.jackson.databind.JsonNode;

/** Reads the queries that the page script works out. */
final class QueryParser {
    private QueryParser() {}

    /** Returns a query of one frame's document as it reads from the tab, with a step for each frame on the way. */
    static Query inTab(CommandContext context, FrameId frame, JsonNode steps) {
        Query query = of(steps);
        for (PageElement iframe : context.iframesRound(frame)) {
            query = of(context.call(iframe, "query", null)).then(query);
        }
        return query;
    }

    private static Query of(JsonNode steps) {
        return new Query(steps.valueStream()
                .map(step -> new Query.Step(
                        Kind.valueOf(step.path("kind").asString()),
                        Query.By.valueOf(step.path("by").asString()),
                        step.path("text").asString(),
                        step.path("position").asInt()))
                .toList());
    }
}

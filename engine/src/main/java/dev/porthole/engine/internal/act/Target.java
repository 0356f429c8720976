package dev.porthole.engine.internal.act;

import dev.porthole.ErrorCode;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.Lookup;
import dev.porthole.engine.internal.Lookup.Found;
import dev.porthole.engine.internal.read.LookupFailures;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What an action is aimed at: a query, resolved afresh at each call, or an element that a step has led to. */
@FunctionalInterface
interface Target {
    /**
     * Calls a page function on the element.
     *
     * @throws NotReadyException unless exactly one element matches
     */
    Found apply(String function, @Nullable Object args);

    static Target of(Action action, Query query, String purpose) {
        CommandContext context = action.visit();
        return (function, args) -> {
            action.seek(query);
            Lookup lookup = context.one(query, purpose, function, args);
            if (lookup instanceof Found found) {
                return found;
            }
            throw new NotReadyException(LookupFailures.explain(context, query, purpose, lookup));
        };
    }

    static Target of(Action action, FrameId frame, String handle) {
        PageElement element = new PageElement(frame, handle);
        return (function, args) ->
                new Found(frame, element.handle(), action.visit().call(element, function, args));
    }

    /** Returns the root element of the frame that an iframe shows, or another that a page function picks there. */
    static Target inside(Action action, FrameId parent, JsonNode iframe, String picker) {
        CommandContext context = action.visit();
        Problem empty = Problem.of(ErrorCode.WRONG_KIND).with(Problem.REASON, "The frame holds nothing to act on.");
        FrameId frame = context.childFrame(parent, iframe.asString()).orElseThrow(() -> new NotReadyException(empty));
        JsonNode handle = context.call(frame, picker, null);
        if (!handle.isString()) {
            throw new NotReadyException(empty);
        }
        return of(action, frame, handle.asString());
    }
}

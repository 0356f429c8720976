package dev.porthole.playwright.internal.initscript;

import dev.porthole.engine.EngineScript;
import dev.porthole.engine.PageElement;
import dev.porthole.playwright.internal.driver.Relay;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.playwright.internal.wire.RemoteObject;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Scripts in the page's own world, as Playwright's protocol spells them. */
final class FrameScripts {
    static final Map<String, Object> NO_ARGUMENT = Map.of("value", Map.of("v", "undefined"), "handles", List.of());

    private FrameScripts() {}

    /** Gives the string that an expression yields. Anything else means that an element in it is gone. */
    static CompletableFuture<String> text(RemoteObject frame, String expression) {
        return Relay.evaluate(frame, expression).thenApply(value -> {
            if (!value.isString()) {
                throw new ProtocolException(ProtocolException.Cause.NAVIGATED, "The element is gone.");
            }
            return value.asString();
        });
    }

    /** Gives the engine's name for the element. */
    static CompletableFuture<String> handleOf(RemoteObject element) {
        String function = EngineScript.HANDLE_FUNCTION;
        return element.call("evaluateExpression", "expression", function, "isFunction", true, "arg", NO_ARGUMENT)
                .thenApply(answer -> Fields.text(answer.path("value"), "s"));
    }

    /** Gives a handle, which the caller disposes of. */
    static CompletableFuture<RemoteObject> element(RemoteObject frame, PageElement element) {
        String source = element.expression();
        return frame.callFor(
                        "handle",
                        "evaluateExpressionHandle",
                        "expression",
                        source,
                        "isFunction",
                        false,
                        "arg",
                        NO_ARGUMENT)
                .thenApply(handle -> {
                    if (Fields.text(handle.initial(), "preview").equals("null")) {
                        handle.tell("dispose");
                        throw new ProtocolException(ProtocolException.Cause.NAVIGATED, "The element is gone.");
                    }
                    return handle;
                });
    }
}

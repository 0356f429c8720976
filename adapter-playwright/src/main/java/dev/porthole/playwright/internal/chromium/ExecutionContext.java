package dev.porthole.playwright.internal.chromium;

import dev.porthole.playwright.internal.wire.Json;
import dev.porthole.playwright.internal.wire.PendingFutures;
import dev.porthole.playwright.internal.wire.ProtocolException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One JavaScript world of one document. Calls in it fail as soon as the document goes. */
final class ExecutionContext {
    private final DevTools session;
    private final int id;
    private final String uniqueId;
    private final PendingFutures open = new PendingFutures();
    private volatile boolean gone;

    ExecutionContext(DevTools session, JsonNode context) {
        this.session = session;
        id = context.path("id").asInt();
        uniqueId = Json.text(context, "uniqueId");
    }

    DevTools session() {
        return session;
    }

    /** Gives the answer of {@code Runtime.evaluate}, with the result as a value. */
    CompletableFuture<JsonNode> evaluate(String expression) {
        return run("Runtime.evaluate", Json.object("expression", expression, "returnByValue", true));
    }

    /** Gives the answer of {@code Runtime.callFunctionOn}, with the result as a value. */
    CompletableFuture<JsonNode> call(String function, @Nullable String objectId) {
        List<Object> arguments = objectId == null ? List.of() : List.of(Map.of("objectId", objectId));
        Map<String, Object> call = Json.object("functionDeclaration", function, "arguments", arguments);
        call.put("returnByValue", true);
        call.put("userGesture", true);
        return run("Runtime.callFunctionOn", call);
    }

    /** Gives the id of the object that the expression names. The caller releases it. */
    CompletableFuture<String> object(String expression) {
        return run("Runtime.evaluate", Json.object("expression", expression))
                .thenApply(answer -> objectId(answer.path("result")));
    }

    /** Gives the id of a node's object in this world. The caller releases it. */
    CompletableFuture<String> node(JsonNode backendNodeId) {
        return session.send("DOM.resolveNode", "backendNodeId", backendNodeId, "executionContextId", id)
                .thenApply(answer -> objectId(answer.path("object")));
    }

    void release(String objectId) {
        session.tell("Runtime.releaseObject", "objectId", objectId);
    }

    boolean is(String otherUniqueId) {
        return uniqueId.equals(otherUniqueId);
    }

    void end() {
        gone = true;
        open.fail(replaced());
    }

    static ProtocolException replaced() {
        return new ProtocolException(ProtocolException.Cause.NAVIGATED, "The document is gone.");
    }

    private CompletableFuture<JsonNode> run(String method, Map<String, Object> parameters) {
        parameters.put("uniqueContextId", uniqueId);
        parameters.put("awaitPromise", true);
        CompletableFuture<JsonNode> answer = session.sendAll(method, parameters);
        open.add(answer);

        if (gone) {
            end();
        }
        return answer;
    }

    private static String objectId(JsonNode object) {
        if (!Json.text(object, "subtype").equals("node")) {
            throw replaced();
        }
        return Json.text(object, "objectId");
    }
}

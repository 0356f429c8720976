package dev.porthole.devtools.internal.page;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.engine.EngineScript;
import dev.porthole.port.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Gives the engine the closed shadow roots that no script attached, which only DevTools can reach. Listing a document's
 * nodes is slow, so that is done only if its markup declares such a root, or its markup is not known.
 */
final class DeclaredRoots {
    /** What the engine reports when a script has parsed markup that declares a closed root. */
    static final String REPORT = "{\"type\":\"declared-roots\"}";

    private static final String DECLARATION = "shadowrootmode\\s*=\\s*[\"']?closed";

    /** DevTools refuses to send a reply that nests too deeply. */
    private static final int LEVELS_AT_ONCE = 40;

    private final AttachedTab tab;

    /** By frame, the request whose response is all the markup of its document. */
    private final Map<String, String> requests = new ConcurrentHashMap<>();

    /** By frame, the engine world that has all of its document's roots. */
    private final Map<String, String> complete = new ConcurrentHashMap<>();

    DeclaredRoots(AttachedTab tab) {
        this.tab = tab;
    }

    void committed(String frame, String request) {
        requests.put(frame, request);
    }

    void forget(String frame) {
        requests.remove(frame);
        complete.remove(frame);
    }

    /** The report does not say which frame it is from. */
    void parsedByScript() {
        requests.clear();
        complete.clear();
    }

    /** Call it before each use of the engine. It asks the browser nothing once the document has been parsed. */
    void reveal(ExecutionContext world, Deadline deadline) {
        if (world.uniqueId().equals(complete.put(world.frame(), world.uniqueId()))) {
            return;
        }
        boolean parsed = false;
        try {
            ObjectNode search = object().put("requestId", requests.getOrDefault(world.frame(), ""))
                    .put("query", DECLARATION)
                    .put("isRegex", true);
            List<CompletableFuture<JsonNode>> replies = tab.send(
                    world.target(),
                    List.of(
                            new MethodCall("Runtime.evaluate", expression(world, "document.readyState")),
                            new MethodCall("Network.searchInResponseBody", search)));
            String state =
                    await(world, replies.get(0), deadline).at("/result/value").asString("");
            if (mayDeclare(world, replies.get(1), deadline)) {
                handOver(world, deadline);
            }
            parsed = !state.equals("loading");
        } finally {
            if (!parsed) {
                complete.remove(world.frame());
            }
        }
    }

    private boolean mayDeclare(ExecutionContext world, CompletableFuture<JsonNode> search, Deadline deadline) {
        try {
            return !await(world, search, deadline).path("result").isEmpty();
        } catch (DevToolsException noResponse) {
            // The document came from no response, or came before we attached.
            return true;
        }
    }

    private void handOver(ExecutionContext world, Deadline deadline) {
        List<Integer> roots = new ArrayList<>();
        JsonNode document = ask(world, "Runtime.evaluate", expression(world, "document"), deadline);
        describe(world, object().set("objectId", document.at("/result/objectId")), roots, deadline);
        if (roots.isEmpty()) {
            return;
        }
        ask(world, "Runtime.evaluate", expression(world, EngineScript.source()), deadline);
        List<MethodCall> resolutions = roots.stream()
                .map(root -> object().put("backendNodeId", root).put("executionContextId", world.id()))
                .map(params -> new MethodCall("DOM.resolveNode", params))
                .toList();
        ObjectNode params = object().put("functionDeclaration", EngineScript.CLOSED_ROOTS_FUNCTION)
                .put("uniqueContextId", world.uniqueId());
        for (CompletableFuture<JsonNode> reply : tab.send(world.target(), resolutions)) {
            JsonNode id = await(world, reply, deadline).at("/object/objectId");
            params.withArrayProperty("arguments").addObject().set("objectId", id);
        }
        ask(world, "Runtime.callFunctionOn", params, deadline);
    }

    private void describe(ExecutionContext world, ObjectNode which, List<Integer> roots, Deadline deadline) {
        which.put("depth", LEVELS_AT_ONCE).put("pierce", true);
        collect(world, ask(world, "DOM.describeNode", which, deadline).path("node"), roots, deadline);
    }

    private void collect(ExecutionContext world, JsonNode node, List<Integer> roots, Deadline deadline) {
        int id = node.path("backendNodeId").asInt();
        String type = node.path("shadowRootType").asString("");
        if (type.equals("user-agent")) {
            return;
        }
        if (node.path("childNodeCount").asInt(0) > 0 && !node.has("children")) {
            describe(world, object().put("backendNodeId", id), roots, deadline);
            return;
        }
        if (type.equals("closed")) {
            roots.add(id);
        }
        node.path("shadowRoots").forEach(root -> collect(world, root, roots, deadline));
        node.path("children").forEach(child -> collect(world, child, roots, deadline));
    }

    private static ObjectNode expression(ExecutionContext world, String expression) {
        return object().put("expression", expression).put("uniqueContextId", world.uniqueId());
    }

    private JsonNode ask(ExecutionContext world, String method, ObjectNode params, Deadline deadline) {
        return await(world, tab.send(world.target(), method, params), deadline);
    }

    private JsonNode await(ExecutionContext world, CompletableFuture<JsonNode> reply, Deadline deadline) {
        return tab.await(world.bind(reply), deadline);
    }
}

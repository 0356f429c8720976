package dev.porthole.extension.internal.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.devtools.shared.connection.ConnectionEvent;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsCall;
import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.devtools.shared.connection.PendingCalls;
import dev.porthole.engine.shared.Json;
import dev.porthole.extension.shared.MessageChannel;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The shapes of requests and events on the wire. */
public final class Protocol {
    public static final String TOO_LARGE = "The request is larger than the limit of 64 MiB for one message";

    private Protocol() {}

    public static ObjectNode request(int id, String command, ObjectNode params) {
        return Json.object()
                .put("id", String.valueOf(id))
                .put("command", command)
                .set("params", params);
    }

    /** Empty if it is past the limit. Writing takes several times its size, so what cannot fit is never written. */
    public static Optional<String> text(JsonNode message) {
        return lengthOfStrings(message) >= MessageChannel.MAX_MESSAGE_BYTES
                ? Optional.empty()
                : Optional.of(Json.MAPPER.writeValueAsString(message)).filter(Protocol::fits);
    }

    private static long lengthOfStrings(JsonNode node) {
        long length = node.isString() ? node.stringValue().length() : 0;
        for (JsonNode child : node) {
            length += lengthOfStrings(child);
        }
        return length;
    }

    private static boolean fits(String message) {
        return message.length() <= MessageChannel.MAX_MESSAGE_BYTES / 3
                || (message.length() <= MessageChannel.MAX_MESSAGE_BYTES
                        && message.getBytes(UTF_8).length <= MessageChannel.MAX_MESSAGE_BYTES);
    }

    /** Settles the call that a {@code response} or {@code error} message answers. */
    public static void settle(JsonNode reply, PendingCalls calls) {
        int id = reply.path("id").asInt(-1);
        if (reply.path("type").asString("").equals("response")) {
            calls.complete(id, reply.path("result"));
            return;
        }
        var kind = switch (reply.path("code").asString("")) {
            case "FORBIDDEN" -> DevToolsException.Kind.FORBIDDEN;
            case "TOO_LARGE" -> DevToolsException.Kind.TOO_LARGE;
            default -> DevToolsException.Kind.BROWSER;
        };
        calls.fail(id, kind, browserText(reply.path("error").asString("")));
    }

    public static ObjectNode params(Debuggee debuggee) {
        ObjectNode params = Json.object();
        ObjectNode target = params.putObject("target");
        if (debuggee.targetId() != null) {
            target.put("targetId", debuggee.targetId());
        } else {
            target.put("tabId", debuggee.tabId());
        }
        if (debuggee.sessionId() != null) {
            target.put("sessionId", debuggee.sessionId());
        }
        return params;
    }

    public static ObjectNode params(DevToolsCall call) {
        return params(call.target()).put("method", call.method()).set("params", call.params());
    }

    /** Empty for an event of a newer extension. */
    static Optional<ConnectionEvent> event(JsonNode message) {
        return Optional.ofNullable(
                switch (message.path("event").asString("")) {
                    case "debugger" ->
                        new ConnectionEvent.DevTools(
                                debuggee(message), message.path("method").asString(""), message.path("params"));
                    case "detached" ->
                        new ConnectionEvent.Detached(
                                debuggee(message), message.path("reason").asString(""));
                    case "tabCreated" -> new ConnectionEvent.TabCreated(message.path("tab"));
                    case "tabRemoved" ->
                        new ConnectionEvent.TabRemoved(message.path("tabId").asInt(-1));
                    case "download" -> new ConnectionEvent.DownloadChanged(message.path("item"));
                    default -> null;
                });
    }

    private static Debuggee debuggee(JsonNode message) {
        JsonNode target = message.path("target");
        Debuggee tab = target.has("targetId")
                ? Debuggee.target(target.path("targetId").asString(""))
                : Debuggee.tab(target.path("tabId").asInt(-1));
        return target.has("sessionId") ? tab.child(target.path("sessionId").asString("")) : tab;
    }

    /** chrome.debugger words a DevTools error as JSON. Unwrapped, it reads as it does over the pipe. */
    private static String browserText(String error) {
        return error.startsWith("{\"code\":")
                ? Json.parse(error).map(DevToolsException::textOf).orElse(error)
                : error;
    }
}

package dev.porthole.devtools.internal;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsCall;
import tools.jackson.databind.node.ObjectNode;

/** A DevTools command that has no target yet. */
public record MethodCall(String method, ObjectNode params) {

    public MethodCall(String method) {
        this(method, object());
    }

    public DevToolsCall to(Debuggee target) {
        return new DevToolsCall(target, method, params);
    }
}

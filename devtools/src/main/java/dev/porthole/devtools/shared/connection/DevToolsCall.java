package dev.porthole.devtools.shared.connection;

import tools.jackson.databind.node.ObjectNode;

/** One DevTools command of a batch. */
public record DevToolsCall(Debuggee target, String method, ObjectNode params) {}

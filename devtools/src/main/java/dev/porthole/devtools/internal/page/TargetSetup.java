package dev.porthole.devtools.internal.page;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.devtools.internal.session.BrowserSession;
import dev.porthole.engine.EngineScript;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The commands that every target gets first, whatever its session. */
final class TargetSetup {
    private static final int LONGEST_BODY = 1024 * 1024;

    private TargetSetup() {}

    static List<MethodCall> calls(TargetKind kind, AttachedTab tab) {
        List<MethodCall> calls = new ArrayList<>();
        if (kind.hasDocuments()) {
            calls.add(new MethodCall("Page.enable"));
            calls.add(new MethodCall(
                    "Runtime.addBinding",
                    object().put("name", EngineScript.BINDING).put("executionContextName", EngineScript.WORLD)));
        }
        // Every tab in a service worker's scope is attached to it, and each would log its console again.
        if (kind != TargetKind.SERVICE_WORKER) {
            calls.add(new MethodCall("Runtime.enable"));
        }
        calls.add(new MethodCall("Network.enable", object().put("maxPostDataSize", LONGEST_BODY)));
        if (kind.hasDocuments()) {
            // A popup may keep the document that it has now. A tab of ours leaves its blank one unused.
            calls.add(new MethodCall(
                    "Page.addScriptToEvaluateOnNewDocument",
                    object().put("source", EngineScript.source())
                            .put("worldName", EngineScript.WORLD)
                            .put("runImmediately", tab.opener() != null)));
            calls.add(new MethodCall(
                    "Page.addScriptToEvaluateOnNewDocument",
                    object().put("source", EngineScript.hooksSource()).put("runImmediately", true)));
            calls.add(new MethodCall("Emulation.setFocusEmulationEnabled", object().put("enabled", true)));
        }
        if (kind.hasDocuments() && tab.driver().hasSessionClipboard()) {
            calls.add(new MethodCall(
                    "Page.addScriptToEvaluateOnNewDocument",
                    object().put("source", EngineScript.clipboardSource())
                            .put("runImmediately", tab.opener() != null)));
        }
        if (kind != TargetKind.SERVICE_WORKER) {
            calls.add(autoAttach(tab.session()));
        }
        return calls;
    }

    private static MethodCall autoAttach(BrowserSession session) {
        ObjectNode params = object().put("autoAttach", true)
                .put("waitForDebuggerOnStart", true)
                .put("flatten", true);
        ArrayNode filter = params.putArray("filter");
        filter.addObject().put("type", "iframe");
        filter.addObject().put("type", "worker");
        // In the user's browser a service worker also serves their own tabs, which our stubs must not reach.
        if (session.isIsolated()) {
            filter.addObject().put("type", "service_worker");
        }
        return new MethodCall("Target.setAutoAttach", params);
    }
}

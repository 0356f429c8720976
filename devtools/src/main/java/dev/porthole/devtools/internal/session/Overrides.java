package dev.porthole.devtools.internal.session;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.devtools.internal.network.Credentials;
import dev.porthole.devtools.internal.page.TargetKind;
import dev.porthole.engine.shared.session.StubTable;
import dev.porthole.port.Options;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.network.Origins;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What a session changes about its pages and their network. Hold this object's lock from a change until it has been
 * sent, so that a target which arrives meanwhile gets it too.
 */
public final class Overrides {
    private final StubTable stubs = new StubTable();
    private final Credentials credentials = new Credentials();
    private final PendingSessionStorage seeds = new PendingSessionStorage();
    private volatile Options<Emulate> emulation;
    private volatile Origins origins = new Origins(List.of(), List.of());
    private volatile boolean offline;

    Overrides(Options<Emulate> emulation) {
        this.emulation = emulation;
    }

    public StubTable stubs() {
        return stubs;
    }

    public Credentials credentials() {
        return credentials;
    }

    public PendingSessionStorage seeds() {
        return seeds;
    }

    public Origins origins() {
        return origins;
    }

    void limit(Origins limits) {
        origins = limits;
    }

    Options<Emulate> emulation() {
        return emulation;
    }

    public boolean hasTouchScreen() {
        return emulation.isOn(Emulate.TOUCH);
    }

    synchronized void emulate(Options<Emulate> changes) {
        emulation = emulation.and(changes);
    }

    void offline(boolean cutOff) {
        offline = cutOff;
    }

    /** All that a new target must be told. */
    public List<MethodCall> calls(TargetKind kind, Optional<Size> ownSize) {
        List<MethodCall> calls = new ArrayList<>(interceptionCalls(kind));
        if (offline) {
            calls.add(offlineCall());
        }
        calls.addAll(EmulationCalls.of(emulation, kind, ownSize));
        return calls;
    }

    /**
     * Documents and a script's own requests are always paused, because only a paused request can have its password
     * prompt declined. The rest are paused only while something might apply to them.
     */
    public List<MethodCall> interceptionCalls(TargetKind kind) {
        if (kind == TargetKind.WORKER) {
            return List.of();
        }
        ObjectNode params = object().put("handleAuthRequests", true);
        ArrayNode patterns = params.putArray("patterns");
        if (stubs.isEmpty() && credentials.isEmpty()) {
            List.of("Document", "XHR", "Fetch")
                    .forEach(type -> patterns.addObject().put("resourceType", type));
        } else {
            patterns.addObject().put("urlPattern", "*");
        }
        // What comes from the memory cache is never paused.
        var cache = new MethodCall("Network.setCacheDisabled", object().put("cacheDisabled", !stubs.isEmpty()));
        return List.of(new MethodCall("Fetch.enable", params), cache);
    }

    MethodCall offlineCall() {
        return new MethodCall(
                "Network.emulateNetworkConditions",
                object().put("offline", offline)
                        .put("latency", 0)
                        .put("downloadThroughput", -1)
                        .put("uploadThroughput", -1));
    }
}

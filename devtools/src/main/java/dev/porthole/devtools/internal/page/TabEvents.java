package dev.porthole.devtools.internal.page;

import dev.porthole.devtools.internal.network.Interception;
import dev.porthole.devtools.internal.network.RequestTracker;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.shared.session.EventFields;
import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.port.Event;
import dev.porthole.port.dialog.Dialog;
import dev.porthole.port.navigation.Readiness;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/** Hands each DevTools event of one tab to the part that it concerns. It runs on the connection's thread. */
public final class TabEvents {
    private static final Logger LOG = LoggerFactory.getLogger(TabEvents.class);

    private final AttachedTab tab;
    private final AtomicInteger detachments = new AtomicInteger();
    private final NavigationTracker navigations;
    private final RequestTracker requests;
    private final Interception interception;
    private final DeclaredRoots declaredRoots;
    private volatile boolean replaying;

    TabEvents(AttachedTab tab) {
        this.tab = tab;
        navigations = new NavigationTracker(tab);
        requests = new RequestTracker(tab, navigations);
        interception = new Interception(tab, requests);
        declaredRoots = new DeclaredRoots(tab);
    }

    public NavigationTracker navigations() {
        return navigations;
    }

    public RequestTracker requests() {
        return requests;
    }

    DeclaredRoots declaredRoots() {
        return declaredRoots;
    }

    public void handle(Debuggee source, String method, JsonNode params) {
        // Without the parameters, which hold cookies, credentials and whatever was typed.
        LOG.trace("{} hears {}", tab.id().value(), method);
        tab.monitor().devToolsEvent(method, params);
        tab.session().reuse().heard(method, params, navigations.isUnderWay());
        String frame = params.path("frameId").asString("");
        switch (method) {
            case "Runtime.bindingCalled" -> reported(params.path("payload").asString(""));
            case "Runtime.executionContextCreated" -> tab.frames().worldCreated(source, params.path("context"));
            case "Runtime.executionContextDestroyed" ->
                tab.frames()
                        .worldDestroyed(params.path("executionContextUniqueId").asString(""));
            case "Runtime.executionContextsCleared" -> tab.frames().worldsCleared(source);
            case "Runtime.consoleAPICalled" ->
                ConsoleEvents.console(tab.id(), params).ifPresent(this::tell);
            case "Runtime.exceptionThrown" -> tell(ConsoleEvents.pageError(tab.id(), params.path("exceptionDetails")));

            case "Network.requestWillBeSent" -> requests.began(source, params);
            case "Network.responseReceived" -> requests.answered(params);
            case "Network.loadingFinished", "Network.loadingFailed" -> requests.ended(params);
            case "Fetch.requestPaused" -> interception.paused(source, params);
            case "Fetch.authRequired" -> interception.challenged(source, params);

            case "Page.frameRequestedNavigation" -> navigations.requested(frame, params);
            case "Page.frameStartedNavigating" -> navigations.started(frame, params);
            case "Page.frameNavigated" -> committed(source, params);
            case "Page.navigatedWithinDocument" ->
                navigations.stayed(frame, params.path("url").asString(""));
            case "Page.domContentEventFired" -> reached(source, Readiness.PARSED);
            case "Page.loadEventFired" -> reached(source, Readiness.LOADED);
            case "Page.frameStoppedLoading" -> navigations.stopped(frame);
            case "Page.frameAttached" -> tab.frames().seen(source, frame);
            case "Page.frameDetached" ->
                frameDetached(frame, params.path("reason").asString(""));
            case "Page.windowOpen" ->
                tab.document().opensWindow(params.path("url").asString(""));
            case "Page.javascriptDialogOpening" -> dialogOpened(params);
            case "Page.javascriptDialogClosed" ->
                dialogClosed(params.path("result").asBoolean(false));
            case "Page.screencastFrame" -> tab.screencast().frame(params);

            case "Target.attachedToTarget" -> childAttached(source, params);
            case "Target.detachedFromTarget" ->
                childDetached(source.child(params.path("sessionId").asString("")));
            case "Inspector.targetCrashed" -> crashed(source);
            default -> {
                // Only a command that waits for it cares.
            }
        }
        tab.waiters().arrived(method, params);
    }

    /** The debugger has left, and nothing more will be heard of what was under way. */
    public void detached() {
        detachments.incrementAndGet();
        replaying = true;
        tab.frames().forgetAll();
        requests.documentReplaced(tab.frames().main(), "");
    }

    /** How often the browser has taken the debugger off the tab. */
    public int detachments() {
        return detachments.get();
    }

    void attachedAgain() {
        replaying = false;
        navigations.stoppedUnheard();
    }

    private void reported(String payload) {
        if (payload.equals(DeclaredRoots.REPORT)) {
            declaredRoots.parsedByScript();
        }
        tab.monitor().reported(payload);
    }

    private void tell(Event event) {
        // A debugger that attaches is told the console's past again.
        if (!replaying) {
            tab.log(event);
        }
    }

    /** Takes in the frames that a target had before we attached. */
    void found(Debuggee target, JsonNode tree) {
        JsonNode frame = tree.path("frame");
        if (!frame.has("parentId") && target.equals(tab.root())) {
            tab.frames().main(frame.path("id").asString());
            if (navigations.found(frame)) {
                requests.arrivedUnseen(frame.path("loaderId").asString(""));
            }
        }
        WebOrigin.of(frame.path("url").asString("")).ifPresent(tab.session()::visited);
        tab.frames().seen(target, frame.path("id").asString());
        tree.path("childFrames").forEach(child -> found(target, child));
    }

    private void committed(Debuggee source, JsonNode params) {
        JsonNode frame = params.path("frame");
        String id = frame.path("id").asString();
        String loader = frame.path("loaderId").asString("");
        if (!frame.has("parentId") && source.equals(tab.root())) {
            tab.frames().main(id);
        }
        tab.frames().seen(source, id);
        declaredRoots.committed(id, loader);
        requests.documentReplaced(id, loader);
        navigations.committed(frame, params.path("type").asString("").equals("BackForwardCacheRestore"));
    }

    private void reached(Debuggee source, Readiness readiness) {
        if (source.equals(tab.root())) {
            tab.monitor().documentReached(new FrameId(tab.frames().main()), readiness);
        }
    }

    private void frameDetached(String frame, String reason) {
        // A frame that is swapped lives on in another process.
        if (!reason.equals("swap")) {
            tab.frames().removed(frame);
            forget(frame);
        }
    }

    private void forget(String frame) {
        requests.documentReplaced(frame, "");
        navigations.detached(frame);
        declaredRoots.forget(frame);
    }

    private void dialogOpened(JsonNode params) {
        if (tab.isClosing()) {
            tab.beginClosing();
            return;
        }
        Dialog dialog = EventFields.dialog(params, "defaultPrompt");
        tab.log(new Event.DialogOpened(tab.id(), dialog));
        tab.monitor().dialogOpened(dialog);
    }

    private void dialogClosed(boolean accepted) {
        if (tab.monitor()
                .dialog()
                .map(open -> open.type() == Dialog.Type.LEAVE_PAGE)
                .orElse(false)) {
            navigations.leaveAnswered(accepted);
        }
        tab.monitor().dialogClosed();
    }

    private void childAttached(Debuggee parent, JsonNode params) {
        Debuggee child = parent.child(params.path("sessionId").asString());
        JsonNode info = params.path("targetInfo");
        TargetKind kind = TargetKind.ofChild(info.path("type").asString(""));
        if (kind == TargetKind.FRAME) {
            tab.frames().movedToOwnTarget(info.path("targetId").asString(), child);
        }
        tab.childAttached(child, kind);
    }

    private void childDetached(Debuggee child) {
        tab.childDetached(child);
        tab.frames().targetDetached(child).forEach(this::forget);
        requests.targetDetached(child);
    }

    private void crashed(Debuggee source) {
        if (source.equals(tab.root())) {
            tab.crashed();
        } else {
            tab.frames().worldsCleared(source);
        }
    }
}

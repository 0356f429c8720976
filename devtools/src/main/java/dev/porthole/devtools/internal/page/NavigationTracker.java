package dev.porthole.devtools.internal.page;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.devtools.internal.DevToolsErrors;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.shared.session.WebOrigin;
import dev.porthole.port.Event;
import dev.porthole.port.Ok;
import dev.porthole.port.navigation.Readiness;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/** Follows each frame from one document to the next, and tells the monitor how every navigation ends. */
public final class NavigationTracker {
    /** A page can drop a navigation that it announced, and the browser then says nothing. */
    private static final long START_TIMEOUT_MILLIS = 1_000;

    /** A navigation under way. Its loader is empty until the browser has started it. */
    private static final class Pending {
        final String url;
        final String loader;
        String error = "";
        boolean answered;
        boolean throughHistory;

        Pending(String url, String loader) {
            this.url = url;
            this.loader = loader;
        }
    }

    private final AttachedTab tab;
    private final Map<String, Pending> pending = new HashMap<>();
    private final CompletableFuture<Ok> firstEnded = new CompletableFuture<>();

    NavigationTracker(AttachedTab tab) {
        this.tab = tab;
    }

    public synchronized boolean isUnderWay() {
        return pending.containsKey(tab.frames().main());
    }

    /** Completes when a new popup has reached the address that it was opened for, or never will. */
    synchronized CompletableFuture<Ok> arrivalAt(String url) {
        if (!url.startsWith("http")) {
            return completedFuture(Ok.OK);
        }
        if (!firstEnded.isDone() && !isUnderWay()) {
            announce(tab.frames().main(), url);
        }
        return firstEnded;
    }

    synchronized void requested(String frame, JsonNode params) {
        if (params.path("disposition").asString("").equals("currentTab")) {
            announce(frame, params.path("url").asString(""));
        }
    }

    synchronized void started(String frame, JsonNode params) {
        String type = params.path("navigationType").asString("");
        if (!type.toLowerCase(Locale.ROOT).endsWith("samedocument")) {
            fetching(
                    frame,
                    params.path("loaderId").asString(""),
                    params.path("url").asString(""));
            requireNonNull(pending.get(frame)).throughHistory = type.startsWith("history");
        } else if (type.startsWith("history") && !tab.frames().isMain(frame)) {
            subframeMovedThroughHistory();
        }
    }

    public synchronized void fetching(String frame, String loader, String url) {
        if (ofLoader(frame, loader).isEmpty()) {
            pending.put(frame, new Pending(url, loader));
        }
        tab.monitor().navigationRequested(new FrameId(frame), url);
    }

    public synchronized void answered(String frame, String loader) {
        ofLoader(frame, loader).ifPresent(navigation -> navigation.answered = true);
    }

    /** Unless it was given up, the browser goes on to commit its error page. */
    public synchronized void brokeOff(String frame, String loader, String error, boolean givenUp) {
        ofLoader(frame, loader).ifPresent(navigation -> {
            navigation.error = error;
            if (givenUp) {
                abort(frame);
            }
        });
    }

    public synchronized void refused(String frame, String url, String reason) {
        pending.remove(frame);
        tab.monitor().navigationRefused(new FrameId(frame), url, reason);
        noteEnd(frame);
    }

    /** @param restored whether the document is loaded already */
    synchronized void committed(JsonNode frame, boolean restored) {
        String id = frame.path("id").asString();
        String loader = frame.path("loaderId").asString("");
        String url = addressOf(frame);
        Pending before = pending.remove(id);
        Optional<Pending> ended = Optional.ofNullable(before).filter(navigation -> navigation.loader.equals(loader));
        boolean errorPage = frame.has("unreachableUrl");
        if (!errorPage) {
            WebOrigin.of(url).ifPresent(origin -> arrivedOn(origin, id));
        }
        if (tab.frames().isMain(id)) {
            tab.document().replaced(url, loader, errorPage);
            tab.log(new Event.UrlChanged(tab.id(), url));
        }
        // For an error status with no body the browser shows a page of its own, but the server did answer.
        if (errorPage && !ended.map(navigation -> navigation.answered).orElse(false)) {
            String error = ended.map(navigation -> navigation.error).orElse("");
            if (tab.frames().isMain(id) && DevToolsErrors.isAboutCertificate(error)) {
                if (!tab.reachesWarningPages()) {
                    tab.document().warnsOfCertificate();
                }
                tab.session().reuse().lasts("a warning about a certificate");
            }
            tab.monitor().navigationFailed(new FrameId(id), url, error.isEmpty() ? "No response came." : error);
        } else {
            tab.monitor().navigationCommitted(new FrameId(id));
        }
        if (restored) {
            tab.monitor().documentReached(new FrameId(id), Readiness.LOADED);
        }
        if (before != null && ended.isEmpty() && !before.loader.isEmpty() && !restored) {
            // An earlier navigation got in first, and this one goes on.
            fetching(id, before.loader, before.url);
        }
        if (!tab.frames().isMain(id)
                && ended.map(navigation -> navigation.throughHistory).orElse(false)) {
            subframeMovedThroughHistory();
        }
        noteEnd(id);
    }

    /** Takes in the main frame's document if it came before we listened, and says whether it did. */
    synchronized boolean found(JsonNode frame) {
        String url = addressOf(frame);
        String loader = frame.path("loaderId").asString("");
        // A tab that has no document yet reports an address that is none.
        if (url.length() <= 1
                || url.equals(MainDocument.BLANK)
                || tab.document().isFrom(loader)) {
            return false;
        }
        committed(frame, ofLoader(tab.frames().main(), loader).isEmpty());
        return true;
    }

    synchronized void stayed(String frame, String url) {
        Pending announced = pending.get(frame);
        if (announced != null && announced.loader.isEmpty() && announced.url.equals(url)) {
            pending.remove(frame);
        }
        if (tab.frames().isMain(frame) && tab.document().moved(url)) {
            tab.log(new Event.UrlChanged(tab.id(), url));
        }
        tab.monitor().sameDocumentNavigation(new FrameId(frame), url);
    }

    synchronized void stopped(String frame) {
        Pending navigation = pending.get(frame);
        tab.monitor().documentReached(new FrameId(frame), Readiness.LOADED);
        // Before the browser has started a navigation, this is only the old document coming to rest.
        if (navigation == null || navigation.loader.isEmpty()) {
            return;
        }
        if (navigation.throughHistory && tab.frames().isMain(frame)) {
            // A page from the back-forward cache stops loading before it says that it is back.
            announce(frame, navigation.url);
        } else {
            abort(frame);
        }
    }

    /** Ends what was under way when the debugger left. */
    synchronized void stoppedUnheard() {
        Set.copyOf(pending.keySet()).forEach(this::abort);
        tab.monitor().documentReached(new FrameId(tab.frames().main()), Readiness.LOADED);
    }

    /** The page asked before it was left, and has its answer. */
    synchronized void leaveAnswered(boolean leave) {
        String main = tab.frames().main();
        if (!leave) {
            Set.copyOf(pending.keySet()).forEach(this::abort);
        } else if (!isUnderWay()) {
            announce(main, "");
        }
    }

    public synchronized void detached(String frame) {
        pending.remove(frame);
        tab.monitor().frameDetached(new FrameId(frame));
    }

    static String addressOf(JsonNode frame) {
        return frame.has("unreachableUrl")
                ? frame.path("unreachableUrl").asString()
                : frame.path("url").asString("") + frame.path("urlFragment").asString("");
    }

    private void announce(String frame, String url) {
        var announced = new Pending(url, "");
        pending.put(frame, announced);
        tab.monitor().navigationRequested(new FrameId(frame), url);
        DevToolsFutures.ignore(new CompletableFuture<Ok>()
                .completeOnTimeout(Ok.OK, START_TIMEOUT_MILLIS, TimeUnit.MILLISECONDS)
                .thenRun(() -> dropIfStill(frame, announced)));
    }

    private synchronized void dropIfStill(String frame, Pending announced) {
        if (announced.equals(pending.get(frame))) {
            abort(frame);
        }
    }

    private void abort(String frame) {
        pending.remove(frame);
        tab.monitor().navigationAborted(new FrameId(frame));
        noteEnd(frame);
    }

    private void noteEnd(String frame) {
        if (tab.frames().isMain(frame)) {
            firstEnded.complete(Ok.OK);
        }
    }

    private void arrivedOn(String origin, String frame) {
        tab.session().visited(origin);
        if (tab.frames().isMain(frame)) {
            tab.session().overrides().seeds().withdraw(origin);
        }
    }

    /** A step through history that moves only a frame is, for the tab, one that keeps its document. */
    private void subframeMovedThroughHistory() {
        if (!isUnderWay()) {
            tab.monitor()
                    .sameDocumentNavigation(
                            new FrameId(tab.frames().main()), tab.document().url());
        }
    }

    private Optional<Pending> ofLoader(String frame, String loader) {
        return Optional.ofNullable(pending.get(frame)).filter(navigation -> navigation.loader.equals(loader));
    }
}

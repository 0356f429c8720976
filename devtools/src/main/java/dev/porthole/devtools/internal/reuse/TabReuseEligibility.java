package dev.porthole.devtools.internal.reuse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * Whether all that a session has done is something that a {@link TabReset} undoes. Commands are harmless only if they are
 * listed here, so a new one costs the reuse of a tab until somebody has thought about it, and never leaks.
 */
public final class TabReuseEligibility {
    private static final Set<String> HARMLESS_COMMANDS = Set.of(
            "DOM.describeNode",
            "DOM.resolveNode",
            "DOM.setFileInputFiles",
            "Fetch.continueRequest",
            "Fetch.enable",
            "Fetch.failRequest",
            "Fetch.fulfillRequest",
            "Input.dispatchKeyEvent",
            "Input.dispatchMouseEvent",
            "Input.insertText",
            "Network.clearBrowserCache",
            "Network.getRequestPostData",
            "Network.getResponseBody",
            "Network.searchInResponseBody",
            "Network.setCacheDisabled",
            "Page.bringToFront",
            "Page.captureScreenshot",
            "Page.createIsolatedWorld",
            "Page.getNavigationHistory",
            "Page.navigate",
            "Page.navigateToHistoryEntry",
            "Page.reload",
            "Runtime.callFunctionOn",
            "Runtime.evaluate",
            "Runtime.releaseObject");
    private static final Set<String> LASTING_EVENTS = Set.of(
            "Fetch.authRequired",
            "Inspector.targetCrashed",
            "Page.downloadWillBegin",
            "Page.fileChooserOpened",
            "Page.javascriptDialogOpening",
            "Page.windowOpen",
            "Target.attachedToTarget");
    /** The browser remembers these for an origin, apart from its cache and its storage. */
    private static final Set<String> LASTING_HEADERS =
            Set.of("accept-ch", "critical-ch", "secure-session-registration", "set-login");
    /** With these, a page's shared workers may run in another process, where their end cannot be seen. */
    private static final Set<String> ISOLATING_HEADERS =
            Set.of("cross-origin-embedder-policy", "document-isolation-policy");

    /** These end with their document. Any other may outlive it, and its answer could set a cookie for the next session. */
    private static final Set<String> DOCUMENT_BOUND_REQUESTS =
            Set.of("Document", "EventSource", "Font", "Image", "Manifest", "Media", "Script", "Stylesheet", "XHR");

    private static final Pattern WEB_DOCUMENT = Pattern.compile("(https?|about|blob|data|chrome-error):");
    private static final Pattern WITH_LOGIN = Pattern.compile("\\w+://[^/?#]*@");

    private final Set<String> unansweredRequests = new HashSet<>();
    private final List<SharedWorker> workers = new ArrayList<>();
    private @Nullable String lasting;
    private boolean setUp;
    private boolean isolatedPage;
    private boolean pageHasGone;
    private int tabs;

    /** Notes something that no reset undoes. */
    public synchronized void lasts(String what) {
        if (lasting == null) {
            lasting = what;
        }
        unansweredRequests.clear();
    }

    public synchronized void tabOpened() {
        if (++tabs > 1) {
            lasts("a second tab");
        }
    }

    /** What the first tab was sent until now is what every tab gets. */
    public synchronized void tabSetUp() {
        setUp = true;
    }

    public synchronized void sent(String method, CompletableFuture<JsonNode> reply) {
        if (setUp && !HARMLESS_COMMANDS.contains(method)) {
            lasts(method);
        }
        var unused = reply.whenComplete((result, failure) -> {
            if (reply.isCancelled()) {
                lasts("a command that was not answered");
            }
        });
    }

    /**
     * Notes what an event says about the reuse of the tab.
     *
     * @param leaving whether the tab is on its way to another document
     */
    public synchronized void heard(String method, JsonNode params, boolean leaving) {
        if (lasting != null) {
            return;
        }
        String request = params.path("requestId").asString("");
        switch (method) {
            case "Network.requestWillBeSent" -> requested(request, params, leaving);
            case "Network.responseReceived" -> {
                unansweredRequests.remove(request);
                responded(params.path("response"));
            }
            case "Network.loadingFailed" -> {
                // The browser also calls a request cancelled when only its document has stopped listening.
                if (!params.path("canceled").asBoolean(false)) {
                    unansweredRequests.remove(request);
                }
            }
            case "Page.frameNavigated" -> {
                String url = params.path("frame").path("url").asString("");
                if (!WEB_DOCUMENT.matcher(url).lookingAt()) {
                    lasts("a document that is not of the web");
                }
            }
            default -> {
                if (LASTING_EVENTS.contains(method)) {
                    lasts(method);
                }
            }
        }
    }

    synchronized void workerStarted(SharedWorker worker) {
        if (pageHasGone) {
            lasts("a shared worker that started after its page had gone");
        } else if (lasting == null) {
            workers.add(worker);
        }
    }

    /** Returns the shared workers that the reset must end, now that it has left the page. */
    synchronized List<SharedWorker> pageHasGone() {
        pageHasGone = true;
        return List.copyOf(workers);
    }

    private void requested(String request, JsonNode params, boolean leaving) {
        String type = params.path("type").asString("");
        String url = params.path("request").path("url").asString("");
        boolean tabIcon = type.equals("Other")
                && params.path("initiator").path("type").asString("").equals("other");
        // An image that a page asks for as it leaves is sent as a beacon is.
        if ((!DOCUMENT_BOUND_REQUESTS.contains(type) && !tabIcon) || (leaving && type.equals("Image"))) {
            unansweredRequests.add(request);
        }
        if (WITH_LOGIN.matcher(url).lookingAt()) {
            lasts("a login in an address");
        }
        responded(params.path("redirectResponse"));
    }

    private void responded(JsonNode response) {
        for (String header : List.copyOf(response.path("headers").propertyNames())) {
            String name = header.toLowerCase(Locale.ROOT);
            isolatedPage |= ISOLATING_HEADERS.contains(name);
            if (LASTING_HEADERS.contains(name)) {
                lasts("the header " + header);
            }
        }
    }

    /** What keeps the session's tab from serving another, if anything does. */
    public synchronized Optional<String> obstacle() {
        if (lasting != null) {
            return Optional.of(lasting);
        }
        if (!setUp) {
            return Optional.of("a tab that is not set up");
        }
        if (isolatedPage && !workers.isEmpty()) {
            return Optional.of("a shared worker of a cross-origin isolated page");
        }
        return unansweredRequests.isEmpty() ? Optional.empty() : Optional.of("a request that may outlive its page");
    }
}

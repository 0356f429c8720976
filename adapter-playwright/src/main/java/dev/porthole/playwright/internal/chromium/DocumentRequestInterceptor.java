package dev.porthole.playwright.internal.chromium;

import dev.porthole.engine.FrameId;
import dev.porthole.playwright.internal.session.SessionOverrides;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import tools.jackson.databind.JsonNode;

/**
 * Sees each request for a document before it is sent, in every page and at every redirect, as Playwright's routes do
 * not. It applies the origin limits, and keeps the password prompt from showing.
 */
final class DocumentRequestInterceptor {
    private static final List<String> TYPES = List.of("Document", "XHR", "Fetch");
    private static final long FRAME_PATIENCE_MILLIS = 500;
    private static final int REMEMBERED_CHALLENGES = 1_000;

    private final DevTools browser;
    private final Pages pages;
    private final Set<String> answered = new HashSet<>();

    DocumentRequestInterceptor(DevTools browser, Pages pages) {
        this.browser = browser;
        this.pages = pages;
    }

    CompletableFuture<?> open() {
        List<Map<String, String>> patterns =
                TYPES.stream().map(type -> Map.of("resourceType", type)).toList();
        return browser.send("Fetch.enable", "patterns", patterns, "handleAuthRequests", true);
    }

    void paused(JsonNode event) {
        if (!Json.text(event, "resourceType").equals("Document")
                || anyRefusal(event).isEmpty()) {
            pass(event);
        } else if (pageOf(event).isPresent()) {
            decide(event);
        } else {
            // A new frame's request can overtake the news of the frame. A round trip to each page brings that in.
            CompletableFuture<Void> caughtUp =
                    Futures.all(pages.all().map(AttachedPage::catchUp).toList());
            Futures.after(caughtUp.orTimeout(FRAME_PATIENCE_MILLIS, TimeUnit.MILLISECONDS), () -> decide(event));
        }
    }

    void challenged(JsonNode event) {
        String id = Json.text(event, "requestId");
        if (answered.size() > REMEMBERED_CHALLENGES) {
            answered.clear();
        }
        boolean byProxy = Json.text(event.path("authChallenge"), "source").equals("Proxy");
        Optional<SessionOverrides.Login> login =
                pageOf(event).flatMap(page -> page.rules().loginFor(url(event)));
        Map<String, Object> answer = Json.object("response", "CancelAuth");
        // A second challenge means that the password is wrong.
        if (login.isPresent() && !byProxy && answered.add(id)) {
            answer.put("response", "ProvideCredentials");
            answer.put("username", login.get().user());
            answer.put("password", login.get().password().reveal());
        }
        browser.tell("Fetch.continueWithAuth", "requestId", id, "authChallengeResponse", answer);
    }

    private void decide(JsonNode event) {
        Optional<AttachedPage> page = pageOf(event);
        // A frame that belongs to no known page must satisfy every session that it can be of.
        Optional<String> refusal = page.isEmpty()
                ? possibleOwnersRefusal(event)
                : page.get().rules().origins().refusal(url(event));
        if (refusal.isEmpty()) {
            pass(event);
            return;
        }
        var frame = new FrameId(Json.text(event, "frameId"));
        page.ifPresent(known -> known.monitor().navigationRefused(frame, url(event), refusal.get()));
        // Aborting keeps the old document. A popup has none, and Playwright tells of it only once it shows something.
        boolean keepsDocument = page.filter(known -> known.mainFrame().equals(frame))
                .filter(known -> !known.navigations().isFresh())
                .isPresent();
        String reason = keepsDocument ? "Aborted" : "BlockedByClient";
        browser.tell("Fetch.failRequest", "requestId", Json.text(event, "requestId"), "errorReason", reason);
    }

    private void pass(JsonNode event) {
        browser.tell("Fetch.continueRequest", "requestId", Json.text(event, "requestId"));
    }

    private Optional<AttachedPage> pageOf(JsonNode event) {
        return pages.holding(Json.text(event, "frameId"));
    }

    private Optional<String> anyRefusal(JsonNode event) {
        return pages.all()
                .flatMap(page -> page.rules().origins().refusal(url(event)).stream())
                .findAny();
    }

    /** A session that may not load the referring page cannot hold its frame. */
    private Optional<String> possibleOwnersRefusal(JsonNode event) {
        String referrer = Json.text(event.path("request").path("headers"), "Referer");
        return pages.all()
                .map(page -> page.rules().origins())
                .filter(origins -> referrer.isEmpty() || origins.allows(referrer))
                .flatMap(origins -> origins.refusal(url(event)).stream())
                .findAny();
    }

    private static String url(JsonNode event) {
        return Json.text(event.path("request"), "url");
    }
}

package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Capability;
import dev.porthole.port.capture.AwaitDownload;
import dev.porthole.port.network.Reply;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A check does not pass, and an action does not arrive, before the page's own work is done. */
final class PendingWorkCases extends Cases {
    private static final String ACTIONS = "/pending/actions.html";

    /** A negative check returns only when the page has logged its failure, so one about the failure cannot pass. */
    private void requireFailureAwaited(String cause) {
        expect(page).not().toContainText("Nothing of the sort");
        assertThat(logOf(page)).as(cause).containsExactly("Failed");
    }

    private void waitsAfter(String... buttons) {
        for (String button : buttons) {
            visit(ACTIONS).button(button).click();
            requireFailureAwaited(button);
        }
    }

    @Case
    void aNegativeCheckWaitsForTimersHoweverTheyWereSet() {
        waitsAfter("Saved timer", "Timer chain", "Timer as text");
    }

    @Case
    void aNegativeCheckWaitsForATimerSetOnAMessage() {
        waitsAfter("Window message", "Channel message");
    }

    @Case
    void aNegativeCheckWaitsForATimerSetOnAResponse() {
        waitsAfter("Timer after a response", "Timer after an XMLHttpRequest");
    }

    @Case
    void aNegativeCheckWaitsForAWorker() {
        waitsAfter("Worker", "Unasked worker");
        visit(ACTIONS + "?worker").button("Worker of the load").click();
        requireFailureAwaited("a worker of the load");
    }

    @Case
    void aNegativeCheckWaitsPastAWorkersGreeting() {
        waitsAfter("Greeting worker");
    }

    @Case
    void aNegativeCheckWaitsForAServiceWorker() {
        for (String button : List.of("Service worker", "Service worker's port")) {
            visit(ACTIONS).evaluate("startServiceWorker()");
            page.button(button).click();
            requireFailureAwaited(button);
        }
    }

    @Case
    void aNegativeCheckWaitsForACountdown() {
        waitsAfter("Countdown", "Countdown with a helper");
    }

    @Case
    void aNegativeCheckWaitsForRetries() {
        waitsAfter("Retries");
    }

    @Case
    void aNegativeCheckWaitsForIndexedDbAndFiles() {
        waitsAfter("IndexedDB", "File reader");
    }

    @Case
    void aNegativeCheckWaitsForFramesAndTransitions() {
        waitsAfter("Frames", "Transition");
    }

    @Case
    void aNegativeCheckWaitsForASmoothScroll() {
        waitsAfter("Smooth scroll", "Scroll by style", "Scroll to a fragment");
    }

    @Case
    void aNegativeCheckWaitsForAStreamHoweverItIsRead() {
        waitsAfter("Iterated stream", "Piped stream");
    }

    @Case
    void aNegativeCheckWaitsForANewConnection() {
        waitsAfter("Refused socket", "Refused events");
    }

    @Case
    void aNegativeCheckWaitsForAnEarlierActionsDebounce() {
        visit(ACTIONS).field("Search").fill("tea");
        page.css("#panel").click();
        expect(page).not().toContainText("Nothing of the sort");
        assertThat(logOf(page)).containsExactly("Found tea");
    }

    @Case
    void aNegativeCheckWaitsForATimerSetDuringTheLoad() {
        page.open("/pending/load.html?error");
        requireFailureAwaited("the load");
    }

    @Case
    void aNegativeCheckWaitsForAnActionInAFrame() {
        page.open(Site.framing("Inner", ACTIONS));
        page.frame("Inner").button("Timer chain").click();
        expect(page).not().toContainText("Nothing of the sort");
        assertThat(logOf(page.frame("Inner"))).containsExactly("Failed");
    }

    @Case
    void aNegativeCheckWaitsForTheLoadOfAnotherSitesFrame() {
        needs(Capability.CROSS_ORIGIN_FRAMES);
        page.open(Site.framing("Inner", site.otherUrl("/pending/load.html?error")));
        expect(page).not().toContainText("Nothing of the sort");
        assertThat(logOf(page.frame("Inner"))).containsExactly("Failed");
    }

    @Case
    void aNegativeCheckWaitsForATimedRedirect() {
        visit(ACTIONS).link("Continue").press("Enter");
        expect(page).not().toBeAt("/first.html");
        assertThat(page.url()).endsWith("/second.html");

        page.open("/pending/load.html?redirect");
        expect(page).not().toBeAt("/first.html");
        assertThat(page.url()).endsWith("/second.html");
    }

    @Case
    void beingWhereTheActionBeganIsCheckedAfterItsWork() {
        visit(ACTIONS).button("Saved timer").click();
        expect(page).toBeAt(ACTIONS);
        assertThat(logOf(page)).containsExactly("Failed");

        page.button("Leave").click();
        fails(
                CHECK_FAILED,
                () -> expect(page.withTimeout(Duration.ofSeconds(2))).toBeAt(ACTIONS));
    }

    @Case
    void aSecondDownloadOfTheSameNameIsTheOneThatIsRead() {
        needs(Capability.of(AwaitDownload.class));
        page.open(ACTIONS);
        for (String edition : List.of("Edition 1", "Edition 2")) {
            page.button("Export").click();
            assertThat(contentOf(browser.download("data.txt").file().toFile())).isEqualTo(edition);
        }
    }

    @Case
    void workThatGoesOnByItselfIsNotWaitedFor() {
        visit(ACTIONS).button("Endless").click();
        page.withTimeout(Duration.ofMinutes(2)).settle();
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aSharedWorkerIsNotWaitedFor() {
        visit(ACTIONS).button("Shared worker").click();
        page.withTimeout(Duration.ofSeconds(3)).settle();
        assertThat(logOf(page)).containsExactly("Listening");
    }

    @Case
    void aClickWaitsForAListenerThatComesAfterTheLoad() {
        visit("/pending/load.html?listener").button("Add").click();
        assertThat(logOf(page)).containsExactly("Added");
    }

    @Case
    void aClickWaitsForAListenerThatAnIntervalOfTheLoadAttaches() {
        for (String start : List.of("interval", "watcher")) {
            visit("/pending/load.html?" + start).button("Add").click();
            assertThat(logOf(page)).as(start).containsExactly("Added");
        }
    }

    @Case
    void aClickInAFrameWaitsForThatFramesListener() {
        // A script tag in the page around it reaches the frame only after the frame's own scripts have run.
        needs(Capability.ANY_PAGE);
        page.open(Site.framing("Inner", "/pending/load.html?listener"));
        page.frame("Inner").button("Add").click();
        assertThat(logOf(page.frame("Inner"))).containsExactly("Added");
    }

    @Case
    void aClickWaitsForABundleOnItsWay() {
        Reply bundle = Reply.status(302).withHeader("location", "/pending/bundle.js");
        site.route(
                "/slow-bundle.js",
                hit -> new CompletableFuture<Reply>()
                        .completeOnTimeout(bundle, 600, TimeUnit.MILLISECONDS)
                        .join());
        for (String start : List.of("bundle", "reveal-bundle")) {
            visit("/pending/load.html?" + start).button("Add").click();
            assertThat(logOf(page)).as(start).containsExactly("Added");
        }
    }

    @Case
    void aClickWaitsForWorkThatBeginsAsItsTargetAppears() {
        visit("/pending/load.html?reveal-timer").button("Add").click();
        assertThat(logOf(page)).containsExactly("Added");
    }

    @Case
    void aSecondNegativeCheckWaitsForWorkThatBeganAfterTheFirst() {
        visit(ACTIONS).button("Second stage").click();
        expect(page).not().toContainText("Nothing of the sort");
        expect(page).toContainText("Saving");
        requireFailureAwaited("the second stage");
    }

    @Case
    void aFillWaitsForHydrationThatReplacesTheForm() {
        visit("/pending/load.html?hydration").field("Name").fill("Ada");
        page.button("Add").click();
        assertThat(logOf(page)).containsExactly("Added Ada");
    }

    @Case
    void anAlertThatOnlyTimesOutFailsANegativeCheck() {
        visit("/pending/alerts.html").button("Save").click();
        assertThat(fails(CHECK_FAILED, () -> expect(page).not().toContainText("Error")))
                .hasMessageContainingAll("Error: not saved", "its time was up");
    }

    @Case
    void anAlertThatAnIntervalTimesOutFailsANegativeCheck() {
        visit("/pending/alerts.html").button("Send").click();
        assertThat(fails(CHECK_FAILED, () -> expect(page).not().toContainText("Error")))
                .hasMessageContainingAll("Error: not sent", "its time was up");
    }

    @Case
    void anAlertThatWasLookedForMayTimeOut() {
        visit("/pending/alerts.html").button("Save").click();
        expect(page).toContainText("not saved");
        expect(page).not().toContainText("Error");
    }

    @Case
    void anAlertThatShowsProgressIsWaitedOut() {
        page.open("/pending/alerts.html");
        for (String button : List.of("Spin", "Step", "Upload")) {
            page.button(button).click();
            expect(page).not().toContainText("Working");
        }
    }
}

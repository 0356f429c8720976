package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.CHECK_FAILED;
import static dev.porthole.ErrorCode.STILL_BUSY;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.port.Capability;
import dev.porthole.port.network.Reply;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;

/** Which requests a step waits for, and what it does while they are open. */
final class OpenRequestsCases extends Cases {
    private static final String PAGE = "/pending/requests.html";

    @Case
    void aBodyThatNobodyReadsIsNotWaitedFor() {
        visit(PAGE).button("Unread").click();
        expect(page).not().toContainText("Teapot");
    }

    @Case
    void aPollThatBeganAtTheLoadIsNotTheClicksWork() {
        visit(PAGE + "?interval").button("Later").click();
        expect(page).not().toContainText("Teapot");
    }

    @Case
    void aLongPollThatRenewsItselfIsNotTheClicksWork() {
        var waved = new CompletableFuture<Reply>().completeOnTimeout(Reply.status(504), 1, TimeUnit.MINUTES);
        site.route("/wave", hit -> Reply.status(waved.complete(Reply.text("text/plain", "You waved")) ? 204 : 409));
        site.route(
                "/messages",
                hit -> hit.parameter("round", "").equals("0")
                        ? waved.join()
                        : Reply.status(302).withHeader("location", "/held"));
        visit(PAGE + "?long-poll").button("Wave").click();
        awaitLog(page, "You waved");
        expect(page).not().toContainText("Not delivered");
    }

    @Case
    void aLongPollOfTheLoadFailsNoCheck() {
        Page polling = visit("/pending/load.html?long-poll").withTimeout(Duration.ofMillis(3_500));
        expect(polling).not().toContainText("Failed");
        assertThat(site.hits("/held")).hasSize(1);
    }

    @Case
    void aSlowAnswerToTheLoadIsWaitedForWhileTheTimeoutLasts() {
        visit("/pending/load.html?slow").settle();
        assertThat(logOf(page)).containsExactly("Failed");
    }

    @Case
    void aRequestOfTheLoadIsNoLongPollWhileThePageSaysThatItIsBusy() {
        Page busy = visit("/pending/load.html?busy").withTimeout(Duration.ofMillis(3_500));
        fails(STILL_BUSY, () -> expect(busy).not().toContainText("Failed"));
    }

    @Case
    void aHangingImageThatAScriptAwaitsIsGivenUpOn() {
        visit("/pending/actions.html").button("Picture").click();
        page.settle();
        assertThat(logOf(page)).isEmpty();
    }

    @Case
    void aBeaconIsNotWaitedFor() {
        visit(PAGE).button("Beacon").click();
        expect(page).not().toContainText("Teapot");
    }

    @Case
    void aBeaconThatIsStillOpenHasBeenSent() {
        needs(Capability.ALL_REQUESTS);
        visit(PAGE).button("Beacon").click();
        page.settle();
        assertThat(fails(CHECK_FAILED, () -> expect(shortTimeoutPage).not().toHaveRequested("**/held")))
                .hasMessageContaining("still open");
    }

    @Case
    void aHangingImageHoldsUpNoStep() {
        visit("/pending/load.html?pixel").button("Add").click();
        expect(page).not().toContainText("Failed");
        assertThat(logOf(page)).containsExactly("Added");
    }

    @Case
    void aHangingAsyncScriptFailsNoStep() {
        visit("/pending/load.html?script").button("Add").click();
        expect(page).not().toContainText("Failed");
        assertThat(logOf(page)).containsExactly("Added");
    }

    @Case
    void aFailureNamesTheRequestThatIsStillOpen() {
        visit(PAGE).button("Hanging").click();
        assertThat(fails(CHECK_FAILED, () -> expect(shortTimeoutPage).toContainText("Deleted")))
                .hasMessageContaining("Still open: DELETE /held");
    }

    @Case
    void noTimerIsSkippedWhileAnAnswerIsDue() {
        timersTakeRealTimeAfter("Deadline");
    }

    @Case
    void aPageThatGivesItsServerTimeKeepsRealTime() {
        timersTakeRealTimeAfter("Patient");
    }

    @Case
    void aPageThatCountsItsTriesKeepsRealTime() {
        timersTakeRealTimeAfter("Job");
    }

    /** The page tells the server how many ticks of 400 ms it has waited, and the server compares its own clock. */
    private void timersTakeRealTimeAfter(String button) {
        var clicked = new AtomicLong();
        site.route("/start", hit -> Reply.status(204));
        site.route("/elapsed", hit -> {
            Duration claimed = Duration.ofMillis(390L * Integer.parseInt(hit.parameter("ticks", "")));
            return Reply.text(
                    "text/plain", System.nanoTime() - clicked.get() >= claimed.toNanos() ? "In time" : "Early");
        });
        page.open(PAGE);
        clicked.set(System.nanoTime());
        page.button(button).click();
        expect(page.css("#log")).toContainText(Pattern.compile("In time|Early"));
        assertThat(logOf(page)).containsExactly("In time");
    }
}

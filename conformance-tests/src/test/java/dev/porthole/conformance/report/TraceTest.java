package dev.porthole.conformance.report;

import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.Settings;
import dev.porthole.Text;
import dev.porthole.port.Box;
import dev.porthole.port.Bytes;
import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.Trace;
import dev.porthole.report.shared.WrittenStep;
import dev.porthole.shared.Attachment;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TraceTest extends WithTrace {
    private static final String DESK = "/report/desk.html";

    @Test
    void aFailureShowsThePageAsItWasAtEachEarlierStep() {
        record(desk -> {
            desk.open(DESK);
            desk.field("Name").fill("Ada");
            desk.button("Switch on").click();
            desk.button("Ask").click();
            desk.reload();
            desk.withTimeout(BRIEFLY).button("Switch off").click();
        });

        assertThat(attempt.path("steps")
                        .valueStream()
                        .map(step -> step.path("text").asString()))
                .containsSubsequence("Fill in the \"Name\" field with \"Ada\"", "Click the \"Switch on\" button");
        assertThat(lampAfter(1)).isEqualTo(Color.BLUE);
        assertThat(lampAfter(2)).isEqualTo(Color.GREEN);
        assertThat(lampAfter(5)).isEqualTo(Color.BLUE);
        assertThat(snapshotAfter(0))
                .contains("The drawer is shut", "A note in a frame")
                .doesNotContain("Ada");
        assertThat(snapshotAfter(2)).contains("The drawer is open", "Ada").doesNotContain("Switch on");
        assertThat(snapshotAfter(3)).contains("dialog \"Question\"");
        assertThat(picture(2, "after").path("redrawn").asBoolean()).isTrue();
        assertThat(picture(5, "after").path("redrawn").asBoolean()).isFalse();
        assertThat(site.hits("/say").stream().filter(hit -> hit.query().containsKey("text")))
                .as("the site's scripts do not run while it is redrawn")
                .hasSizeLessThanOrEqualTo(2);
    }

    /** The popup's first, blank document hands its window to the next, and with it what was recorded so far. */
    @Test
    void aPopupThatWasBlankIsShownWithThePageThatItWentOnTo() {
        record(desk -> {
            desk.open("/first.html");
            desk.evaluate("() => { window.open('/say?status=204'); }");
            Page popup = desk.browser().awaitNewPage();
            popup.evaluate("() => { document.body.textContent = 'One moment'; }");
            popup.evaluate("url => { setTimeout(() => (location = url)); }", site.url(DESK));
            popup.button("Switch on").click();
            popup.reload();
            popup.withTimeout(BRIEFLY).button("Switch off").click();
        });

        int click = attempt.path("steps").size() - 3;
        assertThat(lampAfter(click)).isEqualTo(Color.GREEN);
    }

    @Test
    void aStepHasItsElementConsoleAndRequests() {
        Box[] button = new Box[1];
        record(desk -> {
            desk.open(DESK);
            button[0] = desk.button("Switch on").all().get(0).element().box();
            recorder.beginStep("When ", "I light the lamp", 7);
            desk.button("Switch on").click();
            desk.settle();
            recorder.endStep(Status.PASSED, null);
            expect(desk.heading("Desk")).toBeVisible();
            throw new AssertionError("An assertion of the test's own");
        });

        JsonNode step = attempt.at("/steps/1");
        assertThat(step.at("/commands/0/element/name").asString()).isEqualTo("Switch on");
        assertThat(JsonMapper.shared().treeToValue(step.at("/before/highlight"), Box.class))
                .isEqualTo(button[0]);
        assertThat(step.at("/console/0/text").asString()).startsWith("Lit for");
        assertThat(step.path("requests").findValuesAsString("code")).contains("500");
        assertThat(attempt.at("/steps/0/waits/0/text").asString()).isEqualTo("the page to load");
        assertThat(attempt.at("/steps/2/commands/0/element/role").asString()).isEqualTo("heading");
        assertThat(attempt.at("/steps/3/status").asString()).isEqualTo("FAILED");
        assertThat(lampAfter(3)).isEqualTo(Color.GREEN);
    }

    @Test
    void aSecretThatIsLearntLateIsInNoFileAndNoPicture() throws IOException {
        String secret = "WWWWWWWWWWWWWWWW";
        record(desk -> {
            desk.open(DESK + "?greet=" + secret);
            desk.field("Password").fill("hunter two");
            desk.field("Name").fill(Text.secret(secret));
            desk.button("Switch on").click();
            recorder.attach(new Attachment("note", "text/plain", Bytes.utf8("It is " + secret)));
            throw new AssertionError("Expected " + secret + " and hunter two");
        });

        for (String name : List.of("report.html", "results.ndjson", "junit.xml")) {
            assertThat(Files.readString(directory.resolve(name)))
                    .contains(Text.MASK)
                    .doesNotContain(secret, "hunter");
        }
        assertThat(Bytes.fromBase64(attempt.at("/attachments/0/data").asString()))
                .isEqualTo(Bytes.utf8("It is ********"));
        // The mask is half as long as the secret, so the line's second half is blank where it was drawn instead.
        for (JsonNode picture : attempt.path("pictures")) {
            int[] secondHalf = image(Bytes.fromBase64(picture.at("/image/data").asString()))
                    .getRGB(330, 650, 200, 60, null, 0, 200);
            assertThat(secondHalf).containsOnly(Color.WHITE.getRGB());
        }
        assertThat(attempt.path("pictures")).isNotEmpty();
    }

    @Test
    void aPassKeepsOnlyItsStepsAndTimes() {
        Trace trace = record(desk -> desk.open(DESK));

        assertThat(trace.screenshot()).isEmpty();
        assertThat(attempt.path("steps")).hasSize(1);
        assertThat(attempt.at("/steps/0/requests")).isEmpty();
    }

    @Test
    void traceOnKeepsScreenshotsOfAPassAndVideoAddsAFilm() {
        settings = settings.with(Settings.TRACE, "on").with(Settings.VIDEO, true);

        Trace trace = record(desk -> {
            desk.open(DESK);
            desk.button("Switch on").click();
        });

        assertThat(trace.status()).isEqualTo(Status.PASSED);
        assertThat(List.of(lampAfter(0), lampAfter(1))).containsExactly(Color.BLUE, Color.GREEN);
        assertThat(attempt.path("pictures").findValuesAsString("redrawn")).containsOnly("false");
        page.open(directory.resolve(Report.HTML).toUri().toString());
        assertThat(page.css("video")
                        .evaluate("video => Object.assign(video, { muted: true }).play().then(() => video.videoWidth)"))
                .isInstanceOfSatisfying(
                        Integer.class, width -> assertThat(width).isPositive());
    }

    @Test
    void traceOffKeepsNoPictureOfAFailure() {
        settings = settings.with(Settings.TRACE, "off");

        Trace trace = record(desk -> {
            desk.open(DESK);
            throw new AssertionError("It fails");
        });

        assertThat(trace.screenshot()).isEmpty();
    }

    @Test
    void anOpenDialogNeitherHangsTheRecorderNorCostsTheEarlierPictures() {
        record(desk -> {
            desk.open(DESK);
            desk.button("Alert").click();
            desk.button("Ask").click();
        });

        assertThat(attempt.at("/failure/type").asString()).isEqualTo(ErrorCode.DIALOG_OPEN.name());
        assertThat(attempt.path("steps").findValuesAsString("text")).contains("Mind the lamp");
        assertThat(missingAfter(2)).contains("A JavaScript dialog was open");
        assertThat(lampAfter(0)).isEqualTo(Color.BLUE);
    }

    @Test
    void aLargePageKeepsItsPictures() {
        record(desk -> {
            desk.open(DESK);
            desk.evaluate("void (greeting.dataset.bulk = 'x'.repeat(5e6))");
            desk.button("Switch on").click();
            desk.withTimeout(BRIEFLY).button("Switch off").click();
        });

        assertThat(lampAfter(1)).isEqualTo(Color.BLUE);
        assertThat(lampAfter(2)).isEqualTo(Color.GREEN);
    }

    @Test
    void aPageOfTooManyElementsCostsOnlyThePictures() {
        record(desk -> {
            desk.open(DESK);
            desk.evaluate("void (greeting.innerHTML = '<i></i>'.repeat(30_001))");
            desk.button("Switch on").click();
            expect(desk.withTimeout(BRIEFLY).heading("Desk")).toBeHidden();
        });

        assertThat(lampAfter(0)).isEqualTo(Color.BLUE);
        assertThat(attempt.at("/steps/1/after/picture").isInt()).isFalse();
        assertThat(missingAfter(1)).contains("more than 30,000 elements");
        assertThat(attempt.at("/steps/2/status").asString()).isEqualTo("PASSED");
        assertThat(lampAfter(3)).isEqualTo(Color.GREEN);
    }

    @Test
    void aRequestThatNeverEndedIsListedWithTheFailure() {
        record(desk -> {
            desk.open("/first.html");
            desk.evaluate("void fetch('/held')");
            desk.evaluate("fetch('/say').then((reply) => reply.text())");
            throw new AssertionError("It fails");
        });

        assertThat(unanswered(0)).isEmpty();
        assertThat(unanswered(3)).containsExactly("GET " + site.url("/held"));
    }

    @Test
    void aFlowHoldsItsStepsWhicheverUserTheyActAs() {
        record(desk -> {
            recorder.beginStep("Given", "I do a flow", 1);
            recorder.beginInnerStep(new WrittenStep("Given", "I open the desk", 5));
            desk.open(DESK);
            recorder.endStep(Status.PASSED, null);
            recorder.beginInnerStep(new WrittenStep("When", "I light the lamp", 6));
            Page other = desk.browser().user("Bob").page();
            other.open(DESK);
            other.button("Switch on").click();
            recorder.endStep(Status.PASSED, null);
            recorder.endStep(Status.PASSED, null);
            throw new AssertionError("It fails");
        });

        assertThat(attempt.path("steps")).hasSize(2);
        assertThat(attempt.at("/steps/0/steps")
                        .valueStream()
                        .map(step -> step.path("text").asString()))
                .startsWith("I open the desk")
                .endsWith("I light the lamp (as Bob)");
        assertThat(lampAfter(0)).isEqualTo(Color.GREEN);
    }

    private List<String> unanswered(int step) {
        return attempt.path("steps")
                .path(step)
                .path("openRequests")
                .valueStream()
                .filter(request -> !request.path("answered").asBoolean())
                .map(request -> request.path("text").asString())
                .toList();
    }

    private Color lampAfter(int step) {
        return colourAfter(step, 1180, 620);
    }
}

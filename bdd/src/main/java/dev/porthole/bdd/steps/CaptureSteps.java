package dev.porthole.bdd.steps;

import dev.porthole.Locator;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.port.capture.Screenshot;
import io.cucumber.java.en.When;

/** Screenshots, PDFs and video, saved in the report's directory. */
public final class CaptureSteps {
    private final World world = new World();

    @When("(I )save a screenshot as {text}")
    @StepDoc("A PNG of the viewport.")
    public void screenshot(String file) {
        world.page().screenshot().saveTo(world.output(file));
    }

    @When("(I )save a screenshot of the whole page as {text}")
    @StepDoc("A PNG of the full page, not only the viewport.")
    public void screenshotOfPage(String file) {
        world.page().screenshot(Screenshot.FULL_PAGE.is(true)).saveTo(world.output(file));
    }

    @When("(I )save a screenshot of {target} as {text}")
    @StepDoc("A PNG of an element.")
    public void screenshotOf(Locator target, String file) {
        target.screenshot().saveTo(world.output(file));
    }

    @When("(I )save the page as the PDF {text}")
    @StepDoc("The page as it would print.")
    public void pdf(String file) {
        world.page().pdf().saveTo(world.output(file));
    }

    @When("(I )start recording a video")
    @StepDoc("Starts recording this tab.")
    public void startVideo() {
        world.page().startVideo();
    }

    @When("(I )save the video as {text}")
    @StepDoc("Stops the recording, and saves it as WebM.")
    public void saveVideo(String file) {
        world.page().stopVideo().saveTo(world.output(file));
    }
}

package dev.porthole.bdd.steps;

import dev.porthole.Porthole;
import dev.porthole.bdd.Should;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.features.FeatureLocation;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.port.Bytes;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import java.nio.file.Path;
import java.util.UUID;
import java.util.regex.Pattern;

/** Checks on the page as a whole, and printing it. */
public final class PageSteps {
    private final World world = new World();

    @Then("(I ){should} be on {text}")
    @StepDoc("The URL. Its query and fragment are compared only if you give one.")
    public void beOn(Should should, String address) {
        should.expect(world.page()).toBeAt(address);
    }

    @Then("(I ){should} be on (the )homepage")
    @StepDoc("The page is at the base URL.")
    public void beOnHomepage(Should should) {
        should.expect(world.page()).toBeAt("/");
    }

    @Then("the url/URL {should} match {urlPattern}")
    @StepDoc("A regular expression finds a match in the URL. One that starts with ^/ is anchored at the path.")
    public void matchUrl(Should should, Pattern pattern) {
        should.expect(world.page()).toHaveUrl(pattern);
    }

    @Then("the title {should} be {text}")
    @StepDoc("The whole title.")
    public void haveTitle(Should should, String title) {
        should.expect(world.page()).toHaveTitle(title);
    }

    @Then("the response status code {should} be {number}")
    @StepDoc("The HTTP status that this page was served with.")
    public void haveStatus(Should should, int status) {
        should.expect(world.page()).toHaveStatus(status);
    }

    @Then("the response {should} contain {text}")
    @StepDoc("Part of that response's body, as the server sent it.")
    public void containInResponse(Should should, String text) {
        should.expect(world.page()).toHaveResponseContaining(text);
    }

    @Then("there should be no console errors")
    @StepDoc("No console error or uncaught exception since the scenario began.")
    public void haveNoConsoleErrors() {
        Porthole.expect(world.page()).not().toHaveConsoleErrors();
    }

    @When("(I )wait for the page to settle")
    @StepDoc("Waits for the requests and rendering that the last action began. Checks and actions wait by themselves.")
    public void settle() {
        world.page().settle();
    }

    @Then("print current URL")
    @StepDoc("Prints the URL.")
    public void printUrl() {
        world.print(world.page().url());
    }

    @Then("print last response")
    @StepDoc("Prints the URL and the page's HTML.")
    public void printResponse() {
        world.print(world.page().url() + "\n\n" + world.page().html());
    }

    @Then("show last response")
    @StepDoc("Saves the page's HTML in the report's directory, and prints where.")
    public void showResponse() {
        Path file = world.output("responses/" + UUID.randomUUID() + ".html");
        Bytes.utf8(world.browser().secrets().mask(world.page().html())).saveTo(file);
        world.print("The page is in " + FeatureLocation.show(file));
    }

    @Then("print the accessibility tree")
    @StepDoc("Prints the roles and names that targets are matched against.")
    public void printSnapshot() {
        world.print(world.page().snapshot());
    }
}

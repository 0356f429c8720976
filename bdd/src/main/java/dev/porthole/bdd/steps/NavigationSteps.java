package dev.porthole.bdd.steps;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.port.Problem;
import dev.porthole.shared.NetworkAdvice;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.When;
import java.util.Optional;

/** Going to addresses, and through the history. */
public final class NavigationSteps {
    private final World world = new World();

    @Given("(I )am on {text}")
    @When("(I )go to {text}")
    @StepDoc("Opens a URL, which may be relative to the base URL, and waits until it has loaded.")
    public void open(String address) {
        try {
            world.page().open(address);
        } catch (PortholeException failure) {
            throw withBaseUrlAdvice(failure, address);
        }
    }

    @Given("(I )am on (the )homepage")
    @When("(I )go to (the )homepage")
    @StepDoc("Opens the base URL.")
    public void openHomepage() {
        open("/");
    }

    @When("(I )reload the page")
    @StepDoc("Loads the page again.")
    public void reload() {
        world.page().reload();
    }

    @When("(I )reload the page without the cache")
    @StepDoc("Loads the page and its files again, ignoring the cache.")
    public void reloadWithoutCache() {
        world.page().reloadWithoutCache();
    }

    @When("(I )go back")
    @When("(I )move backward one page")
    @StepDoc("Goes back in the history.")
    public void back() {
        world.page().back();
    }

    @When("(I )go forward")
    @When("(I )move forward one page")
    @StepDoc("Goes forward in the history.")
    public void forward() {
        world.page().forward();
    }

    @Given("(I )use basic authentication as {text} with password {text}")
    @StepDoc("Answers the site's request for a user and password from now on.")
    public void authenticate(String user, String password) {
        world.browser().authenticate(user, password);
    }

    @Given("(I )use basic authentication as {text} with password {text} for {text}")
    @StepDoc("The same, for the origin of this URL.")
    public void authenticateFor(String user, String password, String address) {
        world.browser().authenticate(address, user, password);
    }

    private PortholeException withBaseUrlAdvice(PortholeException failure, String address) {
        Optional<String> base = world.browser().settings().find(Settings.BASE_URL);
        if (failure.code() != ErrorCode.NAVIGATION_FAILED
                || base.isEmpty()
                || address.contains("://")
                || NetworkAdvice.of(failure.problem(), world.browser().settings())
                        .isPresent()) {
            return failure;
        }
        String advice =
                "Is the application running at the base URL, " + base.get() + "? Start it, or change --base-url.";
        String reason =
                failure.problem().get(Problem.REASON).map(cause -> cause + ". ").orElse("");
        return new PortholeException(failure.problem().with(Problem.REASON, reason + advice), failure.getCause());
    }
}

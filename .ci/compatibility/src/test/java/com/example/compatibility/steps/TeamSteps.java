package com.example.compatibility.steps;

import static dev.porthole.Porthole.expect;

import com.example.compatibility.OtherApplication;
import com.google.inject.Inject;
import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.bdd.World;
import io.cucumber.java.Before;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;

/** Each class asks the object factory for other things. Only Guice needs the annotation. */
public final class TeamSteps {
    private TeamSteps() {}

    public static class WithWorld {
        private final World world;

        @Inject
        public WithWorld(World world, Page unusedAndSoNotOpened) {
            this.world = world;
        }

        @Before("@other")
        public void useTheOtherApplication() {
            world.useBaseUrl(OtherApplication.url());
        }

        @Given("the team's own step")
        public void pass() {}

        @Then("the team's step fails with {string}")
        public void fail(String message) {
            throw new AssertionError(message);
        }
    }

    public static class WithPage {
        private final Page page;
        private final Browser browser;

        @Inject
        public WithPage(Page page, Browser browser) {
            this.page = page;
            this.browser = browser;
        }

        @Then("the team's page and browser see {text}")
        public void see(String text) {
            expect(page).toContainText(text);
            expect(browser.page()).toContainText(text);
        }
    }
}

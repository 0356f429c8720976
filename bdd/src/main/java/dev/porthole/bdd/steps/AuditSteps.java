package dev.porthole.bdd.steps;

import dev.porthole.Locator;
import dev.porthole.audit.Accessibility;
import dev.porthole.audit.Appearance;
import dev.porthole.audit.Category;
import dev.porthole.audit.Impact;
import dev.porthole.audit.Lighthouse;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.glue.StepDoc;
import io.cucumber.java.en.Then;

/** Accessibility, Lighthouse's scores, and comparing with baseline images. */
public final class AuditSteps {
    private final World world = new World();

    @Then("the page should be accessible")
    @StepDoc("axe-core finds no violation, frames included.")
    public void accessible() {
        Accessibility.of(world.page()).check();
    }

    @Then("{target} should be accessible")
    @StepDoc("The same, inside an element.")
    public void accessiblePart(Locator target) {
        Accessibility.of(target).check();
    }

    @Then("the page should be accessible except for {text}")
    @StepDoc("Skips these rules. Separate them with commas.")
    public void accessibleExcept(String rules) {
        Accessibility.of(world.page())
                .except(StepArguments.list(rules).toArray(String[]::new))
                .check();
    }

    @Then("the page should pass the accessibility rule(s) {text}")
    @StepDoc("Runs these rules alone.")
    public void accessibleBy(String rules) {
        Accessibility.of(world.page())
                .only(StepArguments.list(rules).toArray(String[]::new))
                .check();
    }

    @Then("the page should have no {word} accessibility problems")
    @StepDoc("Finds no violation of this impact or worse: minor, moderate, serious or critical.")
    public void accessibleFrom(String impact) {
        Accessibility.of(world.page())
                .atLeast(StepArguments.oneOf(Impact.class, impact))
                .check();
    }

    @Then("the performance score should be at least {number}")
    @StepDoc("Lighthouse loads the page afresh, and scores it from 0 to 100. It is installed on first use, with npm.")
    public void performanceScore(int least) {
        score(Category.PERFORMANCE, least);
    }

    @Then("the accessibility score should be at least {number}")
    @StepDoc("The same, for Lighthouse's category of accessibility.")
    public void accessibilityScore(int least) {
        score(Category.ACCESSIBILITY, least);
    }

    @Then("the best practices score should be at least {number}")
    @Then("the best-practices score should be at least {number}")
    @StepDoc("The same, for best practices.")
    public void bestPracticesScore(int least) {
        score(Category.BEST_PRACTICES, least);
    }

    @Then("the SEO/seo score should be at least {number}")
    @StepDoc("The same, for search engines.")
    public void seoScore(int least) {
        score(Category.SEO, least);
    }

    @Then("the page should look like {text}")
    @StepDoc("Compares the viewport with the baseline of this name.")
    public void lookLike(String name) {
        ofPage().check(name);
    }

    @Then("the whole page should look like {text}")
    @StepDoc("Compares the full page, not only the viewport.")
    public void wholePageLooksLike(String name) {
        ofPage().fullPage().check(name);
    }

    @Then("{target} should look like {text}")
    @StepDoc("Compares an element.")
    public void partLooksLike(Locator target, String name) {
        Appearance.of(target).baselinesBeside(world.directory()).check(name);
    }

    @Then("the page should look like {text} except for {target}")
    @StepDoc("Masks what matches before comparing.")
    public void lookLikeExcept(String name, Locator masked) {
        ofPage().masking(masked).check(name);
    }

    @Then("the page should look like {text} within {word} percent")
    @StepDoc("Lets this share of the pixels differ.")
    public void lookLikeWithin(String name, String percent) {
        ofPage().tolerance(StepArguments.decimal(percent)).check(name);
    }

    private void score(Category category, int least) {
        int score = Lighthouse.of(world.page()).check(category, least).score();
        world.print("The " + category + " score is " + score + ".");
    }

    private Appearance ofPage() {
        return Appearance.of(world.page()).baselinesBeside(world.directory());
    }
}

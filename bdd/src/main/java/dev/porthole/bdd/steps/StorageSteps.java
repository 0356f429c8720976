package dev.porthole.bdd.steps;

import dev.porthole.bdd.Should;
import dev.porthole.bdd.World;
import dev.porthole.bdd.internal.glue.StepDoc;
import dev.porthole.port.storage.StorageArea;
import io.cucumber.java.en.Given;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;

/** Cookies, web storage, and the signed-in state. */
public final class StorageSteps {
    private final World world = new World();

    @Given("(I )set the cookie {text} to {text}")
    @StepDoc("For the current page's host, or before the first page for the base URL's.")
    public void setCookie(String name, String value) {
        world.browser().setCookie(name, value);
    }

    @When("(I )delete the cookie {text}")
    @StepDoc("Deletes the cookies of this name.")
    public void deleteCookie(String name) {
        world.browser().deleteCookie(name);
    }

    @When("(I )delete all cookies")
    @StepDoc("Deletes them all.")
    public void deleteCookies() {
        world.browser().deleteCookies();
    }

    @Then("the cookie {text} {should} be {text}")
    @StepDoc("Its whole value.")
    public void haveCookie(String name, Should should, String value) {
        should.expect(world.page()).toHaveCookie(name, value);
    }

    @Then("the cookie {text} {should} exist")
    @StepDoc("With any value.")
    public void haveAnyCookie(String name, Should should) {
        should.expect(world.page()).toHaveCookie(name);
    }

    @Given("(I )set the {storageArea} item {text} to {text}")
    @StepDoc("For the current page's origin.")
    public void setItem(StorageArea area, String key, String value) {
        world.page().storage(area).set(key, value);
    }

    @When("(I )delete the {storageArea} item {text}")
    @StepDoc("Deletes one item.")
    public void deleteItem(StorageArea area, String key) {
        world.page().storage(area).remove(key);
    }

    @When("(I )clear the {storageArea}")
    @StepDoc("Deletes all its items.")
    public void clear(StorageArea area) {
        world.page().storage(area).clear();
    }

    @Then("the {storageArea} item {text} {should} be {text}")
    @StepDoc("Its whole value.")
    public void haveItem(StorageArea area, String key, Should should, String value) {
        should.expect(world.page()).toHaveStored(area, key, value);
    }

    @Then("the {storageArea} item {text} {should} exist")
    @StepDoc("With any value.")
    public void haveAnyItem(StorageArea area, String key, Should should) {
        should.expect(world.page()).toHaveStored(area, key);
    }

    @When("(I )save the signed-in state as {text}")
    @StepDoc("Writes cookies and storage to a file that only you can read, named relative to the feature.")
    public void saveState(String file) {
        world.browser().saveState(world.fileToWrite(file));
    }

    @Given("(I )load the signed-in state from {text}")
    @StepDoc("Loads such a file, or Playwright's storageState.")
    public void loadState(String file) {
        world.browser().loadState(world.file(file));
    }
}

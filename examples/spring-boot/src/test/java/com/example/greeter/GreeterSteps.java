package com.example.greeter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.springframework.boot.test.context.SpringBootTest.WebEnvironment.RANDOM_PORT;

import dev.porthole.Page;
import io.cucumber.java.en.Then;
import io.cucumber.java.en.When;
import io.cucumber.spring.CucumberContextConfiguration;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.test.context.SpringBootTest;

/** Spring injects the scenario's page as it does the application's beans. */
@CucumberContextConfiguration
@SpringBootTest(webEnvironment = RANDOM_PORT)
public class GreeterSteps {
    @Autowired
    private Page page;

    @Autowired
    private Greeter greeter;

    @When("I introduce myself as {string}")
    public void introduce(String name) {
        page.field("Name").fill(name);
        page.button("Greet").click();
    }

    @Then("the greeter remembers {string}")
    public void remembers(String name) {
        assertThat(greeter.visitors()).contains(name);
    }
}

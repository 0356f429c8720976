package com.example.greeter;

import static dev.porthole.Porthole.expect;
import static org.springframework.boot.test.context.SpringBootTest.WebEnvironment.RANDOM_PORT;

import dev.porthole.Page;
import dev.porthole.junit.PortholeTest;
import org.junit.jupiter.api.Test;
import org.springframework.boot.test.context.SpringBootTest;

/** The random port and the context path make the base URL, with nothing to set. */
@SpringBootTest(webEnvironment = RANDOM_PORT)
@PortholeTest
class GreetingTest {
    @Test
    void greetsByName(Page page) {
        page.open("/");
        page.field("Name").fill("Ada");
        page.button("Greet").click();
        expect(page).toContainText("Hello, Ada");
    }
}

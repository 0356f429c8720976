package dev.porthole.cli.debug;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A person uses {@code run --debug} and {@code try} on a copy of the example shop. */
@Tag("ci")
@Tag("browser")
class PromptTest {
    private static final Path SHOP = Path.of("..", "examples", "shop");
    private static final String OUTLINE_STYLE =
            "the script \"getComputedStyle(document.querySelector('form button')).outlineStyle\" should return ";

    @TempDir
    Path project;

    @BeforeEach
    void copyTheShop() throws IOException {
        try (Stream<Path> files = Files.walk(SHOP)) {
            for (Path file : files.toList()) {
                Files.copy(file, project.resolve("shop").resolve(SHOP.relativize(file)));
            }
        }
        Files.createDirectory(project.resolve("features"));
        Files.writeString(project.resolve("porthole.properties"), "serve=shop\n");
    }

    @Test
    void aRenamedButtonIsRepairedWithoutRunningTheEarlierStepsAgain() throws Exception {
        replace(project.resolve("shop/cart.html"), ">Apply<", ">Redeem<");
        String written = """
                # Café
                Feature: The cart

                  Scenario: A coupon
                    Given I am on the homepage
                    And I press "Add to cart" in the "Teapot" list item
                    And I follow "Cart"
                    And I fill in "Coupon code" with "WELCOME10"
                    When I press "Apply"
                    Then I should see "Discount $6.80"
                \tAnd  I press "Remoev"
                    And I should not see "Teapot"
                """.replace("\n", "\r\n");
        Path feature = Files.writeString(project.resolve("features/cart.feature"), written, ISO_8859_1);

        try (var terminal = new Tmux(project, "run", "--debug")) {
            terminal.await("features/cart.feature:9  When I press \"Apply\"");
            terminal.awaitPromptAfter("Save the feature to go on");
            // The discount that the feature expects is for two, which a second start would forget.
            terminal.enter("I fill in \"Quantity\" with \"2\"", "ok      When I fill in \"Quantity\"");
            terminal.type("I pres\t");
            terminal.awaitShown("debug> I press");
            terminal.press("C-c");
            terminal.type(":show \"Rede\t");
            terminal.awaitShown(":show \"Redeem\"");
            terminal.enter("", "button \"Redeem\" at ");
            terminal.enter(OUTLINE_STYLE + "\"solid\"", "ok      Then the script");
            terminal.enter(OUTLINE_STYLE + "\"none\"", "ok      Then the script");

            replace(feature, "\"Apply\"", "\"Redeem\"");
            terminal.await("Going on from line 9.");
            terminal.await("ok      Then I should see \"Discount $6.80\"");
            terminal.awaitPromptAfter("Ctrl-Y runs: I press \"Remove\"");
            terminal.press("C-y");
            terminal.awaitPromptAfter("ok      When I press \"Remove\"");
            assertThat(feature).content(ISO_8859_1).contains("Remoev");

            terminal.type(":write\r");
            terminal.await("Line 11 has run at the prompt.");
            terminal.await("1 scenario: 1 repaired");
            terminal.await("exit code 1");
            assertThat(terminal.screen()).doesNotContain("Starting the scenario again");
        }

        assertThat(feature)
                .hasBinaryContent(written.replace("Apply", "Redeem")
                        .replace("Remoev", "Remove")
                        .getBytes(ISO_8859_1));
        assertThat(project.resolve("porthole-report/junit.xml"))
                .content()
                .contains("failures=\"1\"", "Repaired under --debug");
        assertThat(project.resolve("porthole-report/cucumber.json")).content().contains("\"failed\"");
    }

    @Test
    void aScenarioStartsAgainIfAnEarlierStepChangedOrTheFailedOneReachedThePage() throws Exception {
        Path flows = Files.writeString(project.resolve("features/flows.feature"), """
                Feature: Flows
                  @flow
                  Scenario: Buy a teapot
                    When I press "Add to cart" in the "Teapot" list item
                    And I wonder
                """);
        Path feature = Files.writeString(project.resolve("features/cart.feature"), """
                Feature: The cart
                  Scenario: Edited
                    Given I am on "/orders.html"
                    When I hesitate
                    Then I should see "Cart (1)"

                  Scenario: Sound
                    Given I am on the homepage

                  Scenario: Given up
                    When I despair

                  Scenario: Never begun
                    Given I am on the homepage
                """);

        try (var terminal = new Tmux(project, "run", "--debug")) {
            terminal.awaitPromptAfter("This step is undefined");
            terminal.enter(":write", "No sentence has worked here yet");
            replace(feature, "When I hesitate", "Wen I hesitate");
            terminal.awaitPromptAfter("features/cart.feature:4");
            save(
                    feature,
                    "# Every line moves.\n"
                            + Files.readString(feature)
                                    .replace("/orders.html", "/")
                                    .replace("Wen I hesitate", "When I do \"Buy a teapot\""));
            terminal.await("An earlier step has changed. Starting the scenario again.");
            terminal.awaitPromptAfter("This step reached the page");

            replace(flows, "And I wonder", "");
            terminal.await("The failed step had reached the page. Starting the scenario again.");
            terminal.await("repaired   features/cart.feature:2  Edited");
            terminal.await("passed     features/cart.feature:7  Sound");
            terminal.awaitPromptAfter("features/cart.feature:12  When I despair");
            terminal.press("C-d");
            terminal.await("4 scenarios: 1 passed, 1 repaired, 1 undefined, 1 skipped");
            terminal.await("exit code 1");
        }

        assertThat(project.resolve("porthole-report/junit.xml")).content().contains("Started again under --debug");
    }

    @Test
    void tryingSavesWhatWorkedAndKeepsSecretsOffTheScreenAndTheDisk() throws Exception {
        Files.writeString(project.resolve("features/flows.feature"), """
                Feature: Flows
                  @flow
                  Scenario: Open the sign-in page
                    When I go to "/sign-in.html"
                """);

        try (var terminal = new Tmux(project, "try", "/")) {
            terminal.awaitPromptAfter("Opened http://127.0.0.1:");
            terminal.enter("I do \"Open\t", "ok      When I do \"Open the sign-in page\"");
            terminal.enter("I fill in the following:\r| Email | é!@example.com |\r", "| Email | é!@example.com |");
            terminal.enter("I fill in \"Password\" with \"tide-table-77\"", "with \"********\"");
            terminal.press("Up");
            terminal.awaitShown("try> I fill in the following:");
            terminal.press("C-c");
            terminal.enter("I shuold see \"Email\"", "Ctrl-Y runs: I should see \"Email\"");
            terminal.press("C-y");
            terminal.awaitPromptAfter("ok      Then I should see \"Email\"");
            terminal.enter(":save features/new.feature Signing in", "A secret became ${env.PASSWORD}");
            terminal.press("C-c");
            terminal.await("exit code 0");
            assertThat(terminal.screen()).doesNotContain("tide-table");
        }

        assertThat(project.resolve("features/new.feature")).content(UTF_8).isEqualTo("""
                Feature: new

                  Scenario: Signing in
                    Given I am on "/"
                    When I do "Open the sign-in page"
                    When I fill in the following:
                      | Email | é!@example.com |
                    When I fill in "Password" with "${env.PASSWORD}"
                    Then I should see "Email"
                """);
        assertThat(project.resolve("porthole-report")).doesNotExist();
    }

    @Test
    void anOutlineKeepsItsRowAndItsPageThroughEditsAndASkippedStepIsNoRepair() throws Exception {
        Path flows = Files.writeString(project.resolve("features/flows.feature"), """
                Feature: Flows
                  @flow
                  Scenario: Buy a teapot
                    When I press "Add to cart" in the "Teapot" list item
                """);
        Path feature = Files.writeString(project.resolve("features/cart.feature"), """
                Feature: The cart
                  Background:
                    Given I am on the homepage
                    And I do "Buy a teapot"

                  Scenario Outline: Rows
                    When I hesitate
                    Then I should see "<text>"
                    Examples:
                      | text     |
                      | Cart (1) |

                  Scenario: Skipped
                    When I despair
                    Then I should see "Cart (1)"

                  Scenario: Given up
                    When I despair
                """);

        try (var terminal = new Tmux(project, "run", "--debug")) {
            terminal.awaitPromptAfter("Stopped in \"Rows\" (line 11)");
            replace(flows, "When I press", "Wen I press");
            terminal.awaitPromptAfter("features/flows.feature:4");
            replace(flows, "Wen I press", "When I press");
            terminal.awaitPromptAfter("Going on from line 7.");
            replace(feature, "| Cart (1) |", "| Another |\n| Cart (1) |");
            terminal.awaitPromptAfter("Stopped in \"Rows\" (line 12)");
            replace(feature, "When I hesitate", "");
            terminal.await("ok      Then I should see \"Cart (1)\"");
            terminal.await("repaired ");

            terminal.awaitPromptAfter("Stopped in \"Skipped\"");
            terminal.type(":skip\r");
            terminal.await("ok      Then I should see \"Cart (1)\"");
            terminal.await("It stays failed, because a step was skipped.");
            terminal.awaitPromptAfter("Stopped in \"Given up\"");
            assertThat(terminal.screen()).doesNotContain("Starting the scenario again");
            terminal.enter(":restart", "Stopped in \"Given up\"");
            terminal.type(":next\r");
            terminal.await("3 scenarios: 1 repaired, 2 undefined");
            terminal.await("exit code 1");
        }
    }

    @Test
    void ctrlCCancelsATypedSentenceAndEndsARunningScenarioWithItsReports() throws Exception {
        String endless = "I should see \"Never\" within 600 seconds";
        Path feature = Files.writeString(project.resolve("features/cart.feature"), """
                Feature: The cart
                  Scenario: Waiting
                    Given I am on the homepage
                    When I hesitate
                """);

        try (var terminal = new Tmux(project, "run", "--debug")) {
            terminal.awaitPromptAfter("This step is undefined");
            terminal.type(endless + "\r\3");
            terminal.awaitPromptAfter("failed  Then " + endless);
            terminal.enter("I should see \"Teapot\"", "ok      Then I should see \"Teapot\"");

            replace(feature, "I hesitate", endless);
            terminal.await("Going on from line 4.");
            terminal.press("C-c");
            terminal.await("Interrupted.");
            terminal.await("exit code 130");
        }

        assertThat(project.resolve("porthole-report/junit.xml")).content().contains("I hesitate");
    }

    private static void replace(Path file, String old, String replacement) throws IOException {
        String text = Files.readString(file, ISO_8859_1);
        assertThat(text).contains(old);
        save(file, text.replace(old, replacement));
    }

    /** In one step, so that no half-written file is ever seen. */
    private static void save(Path file, String text) throws IOException {
        Path draft = Files.writeString(file.resolveSibling("draft"), text, ISO_8859_1);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }
}

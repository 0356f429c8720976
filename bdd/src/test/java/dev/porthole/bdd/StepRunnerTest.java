package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.Text;
import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.Variables;
import dev.porthole.bdd.shared.StepRunner;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("browser")
class StepRunnerTest {
    @AutoClose
    private static final ShopServer SHOP = new ShopServer();

    @AutoClose
    private static final Porthole PORTHOLE = Porthole.start(
            Settings.defaults().with(Settings.BASE_URL, SHOP.url()).with(Settings.TIMEOUT, Duration.ofMillis(700)));

    @AutoClose
    private final Browser browser = PORTHOLE.newBrowser();

    private final StepRunner stepRunner = new StepRunner(browser, Map.of("PIN", "tide-4711")::get);

    @Test
    void aStepThatIsNotUnderstoodDoesNotGiveItsPasswordAway() {
        var result = stepRunner.run("I fil in \"Password\" with \"misspelt-Heron\"");

        assertThat(result.failure().orElseThrow())
                .hasMessageContaining("undefined")
                .hasMessageNotContaining("Heron");
    }

    @Test
    void aStepMayBeTriedOrHaveItsOwnTimeout() {
        var result = stepRunner.run("""
                go to "/form.html" within 20 seconds
                try to fill in "Age" with "1000"
                I should never see "Sent" within 20 seconds
                I should see "Sent" within 0.2 seconds
                """);

        assertThat(result.passed()).hasSize(3);
        assertThat(result.failure().orElseThrow()).hasMessageContaining("within 200 ms");
    }

    @Test
    void keywordsAreOptionalAndValuesAreKeptBetweenCalls() {
        stepRunner.run("go to '/form.html'\nI remember \"Ada\" as \"who\"");

        StepRunner.Result result =
                stepRunner.run("when I fill in the following:\n| Name | ${who} |\n\"Name\" should contain \"Ada\"");

        assertThat(result.failure()).isEmpty();
        assertThat(result.passed())
                .containsExactly(
                        "When I fill in the following:\n  | Name | ${who} |", "Then \"Name\" should contain \"Ada\"");
    }

    @Test
    void nothingRunsUnlessEverySentenceIsUnderstood() {
        StepRunner.Result result = stepRunner.run("I go to \"/form.html\"\nI pres \"Send\"");

        assertThat(result.failure().orElseThrow()).hasMessageContaining("When I press \"Send\"");
        assertThat(browser.page().url()).isEqualTo("about:blank");
    }

    @Test
    void theCallerDecidesWhatTheEnvironmentHolds() {
        assertThat(stepRunner.run("print \"${env.PIN}\"").printed()).containsExactly(Text.MASK);
        assertThat(stepRunner.run("print \"${env.PATH}\"").failure().orElseThrow())
                .hasMessageContaining("is not set");
    }

    @Test
    void anUnreachableBaseUrlIsNamedWithItsFlag() {
        var gone = new ShopServer();
        gone.close();

        try (Browser elsewhere = PORTHOLE.newBrowser(PORTHOLE.settings().with(Settings.BASE_URL, gone.url()))) {
            assertThat(new StepRunner(elsewhere, name -> null)
                            .run("I am on the homepage")
                            .failure()
                            .orElseThrow())
                    .hasMessageContainingAll("running at the base URL, " + gone.url(), "--base-url");
        }
    }

    @Test
    void aSuggestedSentenceWorksAsItStands() {
        browser.page().open("/orders.html");

        String failure =
                stepRunner.run("I press \"12 items\"").failure().orElseThrow().getMessage();

        assertThat(failure).contains("When I click \"12 items\"");
        assertThat(stepRunner.run("When I click \"12 items\"").failure()).isEmpty();
    }

    @Test
    void textReachesThePageUnchanged() {
        String text = "\"q\" 'r' “s” C:\\new\\\\ ${x} $& </script> 😀 |  é.\\";
        String written = Variables.escape(text);
        String echo = "\nI press \"Echo the notes\"\nI wait for the page to settle\n";
        SHOP.echoes.clear();

        StepRunner.Result result = stepRunner.run("I am on \"/form.html\"\n"
                + "I fill in \"Notes\" with " + Quoted.write(written) + echo
                + "I fill in \"Notes\" with:" + StandaloneSteps.docString("", written + "\n\"\"\"") + echo
                + "I fill in the following:" + StandaloneSteps.table(List.of(List.of("Notes", "a\n" + written)))
                + echo);

        assertThat(result.failure()).isEmpty();
        assertThat(SHOP.echoes).containsExactly(text, text + "\n\"\"\"", "a\n" + text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "I should not see \"12 items\"",
                "I should see 3 rows",
                "the \"Export\" link should be disabled",
                "the \"Export\" link is hidden",
                "the \"p.note\" element should not contain \"<b>\"",
                "the url should match \"/order/\"",
                "the \"Orders\" table should contain:\n| Order |\n| 9 |",
                "the script \"1 + 1\" should not return \"2\""
            })
    void aCheckThatDoesNotHoldFails(String check) {
        browser.page().open("/orders.html");

        assertThat(stepRunner.run(check).failure().map(PortholeException::code)).contains(ErrorCode.CHECK_FAILED);
    }

    @Test
    void aNamedUserLastsFromCallToCall() {
        assertThat(stepRunner.run("I am the user \"Grace\"").printed()).isEmpty();
        assertThat(stepRunner.run("I go to \"/form.html\"").failure()).isEmpty();

        assertThat(stepRunner.user().id()).isEqualTo(browser.user("Grace").id());
        assertThat(browser.user("Grace").page().url()).endsWith("/form.html");
        assertThat(browser.tabs()).isEmpty();
    }
}

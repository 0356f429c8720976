package dev.porthole.bdd.internal.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SentenceFormsTest {
    private final SentenceForms forms = new SentenceForms(List.of(
            "(I )fill in {target} with {input}",
            "(I )accept/dismiss the dialog",
            "{target} {shouldBe} {elementState}",
            "I own {int} teapot(s)",
            "^a (regular|plain) expression$"));

    @Test
    void wordsAreOfferedUpToTheNextValue() {
        assertThat(forms.after("I ")).containsExactly("accept the dialog", "dismiss the dialog", "fill in \"", "own ");
    }

    @Test
    void aSentenceGoesOnAfterItsValues() {
        assertThat(forms.after("I fill in the \"Name\" field in the \"Sign in\" form "))
                .containsExactly("with \"");
        assertThat(forms.after("I own 2 ")).containsExactly("teapot", "teapots");
        assertThat(forms.after("the \"Save\" button should not ")).contains("be enabled", "be hidden");
    }

    @Test
    void aRegularExpressionIsNotOffered() {
        assertThat(forms.after("")).noneMatch(words -> words.contains("regular"));
    }
}

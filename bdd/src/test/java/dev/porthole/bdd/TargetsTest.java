package dev.porthole.bdd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.porthole.bdd.internal.grammar.Quoted;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TargetsTest {
    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            the checkbox "Terms" => the "Terms" checkbox
            the second 'Edit' radio button => the 2nd "Edit" radio
            the “Ada” row  in the "Users" table. => the "Ada" row in the "Users" table
            a "css=p > b" element => the "p > b" element
            a button next to 'Ada' in the table => the button next to "Ada" in the table
            e12 => the "ref=e12" element
            css=a[href="/"] => the "a[href=\\"/\\"]" element
            Save the world => "Save the world"
            "Save" button => the "Save" button
            """)
    void otherSpellingsMeanTheSame(String typed, String usual) {
        assertThat(Targets.parseLoosely(typed)).hasToString(usual);
    }

    @Test
    void aBackslashEscapesOnlyAQuoteOrABackslash() {
        assertThat(Targets.parse("\"C:\\tmp \\\"x\\\" \\\\\"").last().text()).isEqualTo("C:\\tmp \"x\" \\");
    }

    @Test
    void aVeryLongNameIsReadAndAVeryDeepTargetRefused() {
        assertThat(Targets.parse(Quoted.write("\"".repeat(100_000))).last().text())
                .hasSize(100_000);
        assertThatThrownBy(() -> Targets.parse("the row" + " in the row".repeat(10_000)))
                .hasMessageContaining("at most 50 parts");
    }

    @Test
    void thereIsNoPositionZero() {
        assertThatThrownBy(() -> Targets.parse("the 0th row")).hasMessageContaining("count from 1");
    }
}

package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.SCRIPT_FAILED;
import static dev.porthole.ErrorCode.TIMEOUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.FrameContext;
import java.util.List;
import java.util.Map;

final class ScriptsCases extends Cases {

    @Case
    void aScriptIsAnExpressionAFunctionOrABody() {
        assertThat(article().evaluate("1 + 2")).isEqualTo(3);
        assertThat(page.evaluate("() => document.title")).isEqualTo("Article");
        assertThat(page.evaluate("const a = 2; return a * 4;")).isEqualTo(8);
    }

    @Case
    void valuesComeBackAsJsonWouldCarryThem() {
        assertThat(article().evaluate("({a: [1, 1.5, 2 ** 40, 'x', true], b: {}})"))
                .isEqualTo(Map.of("a", List.of(1, 1.5, 1L << 40, "x", true), "b", Map.of()));
        assertThat(page.evaluate("undefined")).isNull();
    }

    @Case
    void argumentsStayData() {
        String awkward = "\"); throw 1; // `${x}` </script> \\ \n 😀";
        assertThat(article().evaluate("(text, more) => [text, more.n]", awkward, Map.of("n", 2)))
                .isEqualTo(List.of(awkward, 2));
    }

    @Case
    void aFunctionGetsItsElementFirst() {
        assertThat(article().css("#count").evaluate("(element, end) => element.id + end", "!"))
                .isEqualTo("count!");
    }

    @Case
    void aPromiseIsAwaited() {
        assertThat(article().evaluate("async () => (await fetch('/say?text=Hi')).text()"))
                .isEqualTo("Hi");
    }

    @Case
    void anIsolatedScriptSharesTheDomAndNoVariables() {
        assertThat(article().evaluate("typeof pageHelper")).isEqualTo("function");
        assertThat(page.evaluateIsolated("[typeof pageHelper, document.title]"))
                .isEqualTo(List.of("undefined", "Article"));
    }

    @Case
    void scriptsRunUnderAStrictPolicy() {
        controlsIn(FrameContext.STRICT_POLICY);
        assertThat(page.evaluate("n => n + 1", 1)).isEqualTo(2);
        assertThat(page.evaluate("const n = 3; return n;")).isEqualTo(3);
    }

    @Case
    void aScriptThatThrowsFailsAndRanOnce() {
        article();
        assertThat(fails(
                        SCRIPT_FAILED,
                        () -> page.evaluate("window.runs = (window.runs ?? 0) + 1; throw new SyntaxError('No tea');")))
                .hasMessageContaining("No tea");
        assertThat(page.evaluate("runs")).isEqualTo(1);
    }

    @Case
    void aRejectedPromiseAndBadSyntaxFail() {
        article();
        assertThat(fails(SCRIPT_FAILED, () -> page.evaluate("Promise.reject(new Error('Refused'))")))
                .hasMessageContaining("Refused");
        fails(SCRIPT_FAILED, () -> page.evaluate("1 +* 2"));
    }

    @Case
    void aScriptWhosePageGoesAwayFails() {
        article();
        fails(SCRIPT_FAILED, () -> page.evaluate("new Promise(() => location.assign('/second.html'))"));
    }

    @Case
    void aScriptThatNeverEndsTimesOutAndTheTabGoesOn() {
        article();
        fails(TIMEOUT, () -> shortTimeoutPage.evaluate("new Promise(() => {})"));
        assertThat(page.evaluate("2")).isEqualTo(2);
    }
}

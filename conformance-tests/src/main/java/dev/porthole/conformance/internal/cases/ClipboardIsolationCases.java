package dev.porthole.conformance.internal.cases;

import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.Scope;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Capability;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.interaction.MouseButton;
import java.util.List;

/** A session pastes what it copied itself, and never what another copied. */
final class ClipboardIsolationCases extends Cases {
    private static final String PAGE = "/clipboard.html";
    private static final String PASTE = "ControlOrMeta+V";

    @Case
    void textCopiedByKeysStays() {
        Page other = openTwoSessions();
        copy(page, "mine");
        for (String keys : List.of(PASTE, "Shift+Insert", "ControlOrMeta+Shift+V")) {
            assertThat(paste(other, keys)).as(keys).isEmpty();
        }
        assertThat(paste(page, PASTE)).isEqualTo("mine");

        browser.close();
        Page later = anotherBrowser().page();
        later.open(PAGE);
        assertThat(paste(later, PASTE)).isEmpty();
        assertThat(later.evaluate("pasted.text")).isEqualTo("");
    }

    @Case
    void aSessionPastesItsOwnCopyAfterAnotherHasCopied() {
        Page other = openTwoSessions();
        for (String keys : List.of("ControlOrMeta+C", "ControlOrMeta+X")) {
            select(page, "mine by " + keys);
            page.press(keys);
            copy(other, "theirs");

            assertThat(paste(page, PASTE)).isEqualTo("mine by " + keys);
            assertThat(page.evaluate("pasted.text")).isEqualTo("mine by " + keys);
            assertThat(paste(other, PASTE)).isEqualTo("theirs");
        }
    }

    @Case
    void aCopyReachesTheSessionsOtherPagesFramesAndTabs() {
        needs(Capability.ISOLATED_SESSIONS);
        page.open(PAGE);
        copy(page, "mine");
        try (Browser other = anotherBrowser()) {
            other.page().open(PAGE);
            copy(other.page(), "theirs");
        }

        page.open(Site.framing("Inner", site.otherUrl(PAGE)));
        assertThat(paste(page.frame("Inner"), PASTE)).isEqualTo("mine");
        Page tab = browser.newPage();
        tab.open(PAGE);
        assertThat(paste(tab, PASTE)).isEqualTo("mine");
    }

    @Case
    void richTextKeepsItsMarkup() {
        Page other = openTwoSessions();
        page.css("#rich").press("ControlOrMeta+A");
        page.press("ControlOrMeta+C");
        copy(other, "theirs");

        page.css("#editor").press(PASTE);

        expect(page.css("#editor")).toHaveText("Bold words");
        expect(page.css("#editor b")).toHaveText("Bold");
    }

    @Case
    void whatAPageCopiesByACommandStays() {
        Page other = openTwoSessions();
        staysAfterClicking("Run command", other);
        staysAfterClicking("Set data", other);
        assertThat(page.evaluate("pasted.order")).isEqualTo("7");
        assertThat(other.evaluate("pasted.order")).isEqualTo("");
    }

    @Case
    void whatAPageWritesToTheClipboardStays() {
        Page other = openTwoSessions();
        staysAfterClicking("Write text", other);
        staysAfterClicking("Write item", other);
        assertThat(page.evaluate("pasted.files")).isEqualTo(1);
        assertThat(other.evaluate("pasted.files")).isEqualTo(0);
    }

    @Case
    void theMiddleButtonDoesNotPasteAnotherSessionsSelection() {
        Page other = openTwoSessions();
        page.css("#source").fill("mine");
        page.css("#source").click(Click.COUNT.is(3));

        other.css("#target").click(Click.BUTTON.is(MouseButton.MIDDLE));

        assertThat(other.css("#target").value()).isEmpty();
    }

    private Page openTwoSessions() {
        needs(Capability.ISOLATED_SESSIONS);
        page.open(PAGE);
        Page other = anotherBrowser().page();
        other.open(PAGE);
        return other;
    }

    private void staysAfterClicking(String button, Page other) {
        page.open(PAGE);
        page.css("#source").fill(button);
        page.button(button).click();
        awaitLog(page, "copied");
        assertThat(paste(other, PASTE)).isNotEqualTo(button);
        assertThat(paste(page, PASTE)).isEqualTo(button);
        copy(other, "theirs");
        assertThat(paste(page, PASTE)).isEqualTo(button);
    }

    private static void select(Page in, String text) {
        in.css("#source").fill(text);
        in.press("ControlOrMeta+A");
    }

    private static void copy(Page in, String text) {
        select(in, text);
        in.press("ControlOrMeta+C");
    }

    private static String paste(Scope in, String keys) {
        in.css("#target").fill("");
        in.css("#target").press(keys);
        return in.css("#target").value();
    }
}

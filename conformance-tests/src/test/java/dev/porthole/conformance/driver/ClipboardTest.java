package dev.porthole.conformance.driver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.port.emulation.Permission;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the suite's clipboard cases cannot show, because they do not know who else copies, or which browser runs. */
class ClipboardTest extends WithSuccessiveSessions {
    @BeforeEach
    void openThePage() {
        page.open("/clipboard.html");
    }

    @Test
    void theBrowserItselfPastesWhileNoOtherSessionCopies() {
        page.css("#rich").press("ControlOrMeta+A");
        page.press("ControlOrMeta+C");
        page.css("#editor").press("ControlOrMeta+V");

        assertThat(page.evaluate("pasted.trusted")).isEqualTo(true);
        assertThat(page.css("#editor b").text()).isEqualTo("Bold");
    }

    @Test
    void aCopyThatThePageHidesFromOtherListenersIsStillPasted() {
        page.evaluate("""
                document.addEventListener('copy', event => {
                  event.clipboardData.setData('text/plain', 'hidden');
                  event.preventDefault();
                  event.stopImmediatePropagation();
                })""");

        assertThat(copyAndPaste(page, "mine", "ControlOrMeta+C", "ControlOrMeta+V"))
                .isEqualTo("hidden");
    }

    @Test
    void controlAndMetaBothEditWhateverTheSystem() {
        assertThat(copyAndPaste(page, "one", "Control+C", "Control+V")).isEqualTo("one");
        assertThat(copyAndPaste(page, "two", "Meta+C", "Meta+V")).isEqualTo("two");
    }

    @Test
    void aWriteThatTheBrowserRefusesCopiesNothing() {
        copyAndPaste(page, "mine", "ControlOrMeta+C", "ControlOrMeta+V");
        assertThat(page.evaluate(
                        "navigator.clipboard.write([new ClipboardItem({'text/x-odd': 'odd'})]).catch(e => e.name)"))
                .isEqualTo("NotAllowedError");

        page.css("#target").press("ControlOrMeta+V");

        assertThat(page.css("#target").value()).isEqualTo("minemine");
    }

    @Test
    void aPageReadsOnlyItsSessionsCopy() {
        Browser other = anotherBrowser();
        for (Browser each : List.of(browser, other)) {
            each.grant(Permission.CLIPBOARD);
            each.page().open("/clipboard.html");
        }
        String read = "navigator.clipboard.readText()";
        copyAndPaste(page, "mine", "ControlOrMeta+C", "ControlOrMeta+V");
        assertThat(other.page().evaluate(read)).isEqualTo("");
        other.page().evaluate("navigator.clipboard.writeText('theirs')");

        page.reload();

        assertThat(page.evaluate(read)).isEqualTo("mine");
        assertThat(page.evaluate(
                        "async () => (await (await navigator.clipboard.read())[0].getType('text/plain')).text()"))
                .isEqualTo("mine");
        assertThat(other.page().evaluate(read)).isEqualTo("theirs");
    }

    @Test
    void twoSessionsCopyAndPasteAtTheSameTime() {
        Page other = anotherBrowser().page();
        other.open("/clipboard.html");

        var theirs = CompletableFuture.runAsync(() -> keepsItsOwn(other, "theirs", "Control+Insert", "Shift+Insert"));
        keepsItsOwn(page, "mine", "Shift+Delete", "Control+Shift+V");
        theirs.join();
    }

    private static void keepsItsOwn(Page in, String name, String copy, String paste) {
        for (int round = 0; round < 40; round++) {
            assertThat(copyAndPaste(in, name + round, copy, paste)).isEqualTo(name + round);
            assertThat(in.evaluate("pasted.text")).isEqualTo(name + round);
        }
    }

    private static String copyAndPaste(Page in, String text, String copy, String paste) {
        in.css("#source").fill(text);
        in.press("ControlOrMeta+A");
        in.press(copy);
        in.css("#target").fill("");
        in.css("#target").press(paste);
        return in.css("#target").value();
    }
}

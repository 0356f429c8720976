package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.STALE_REF;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.NameTarget;
import dev.porthole.port.extraction.Snapshot;
import java.util.List;
import java.util.regex.Pattern;

/** Snapshots, their refs, and the targets that refs are turned into. */
final class SnapshotCases extends Cases {
    private static final Pattern REF = Pattern.compile("\\[ref=(e\\d+)]");

    private static List<String> refsIn(String snapshot) {
        return REF.matcher(snapshot).results().map(ref -> ref.group(1)).toList();
    }

    private String refOf(String start) {
        String snapshot = page.snapshot();
        return refsIn(snapshot.substring(snapshot.indexOf(start))).get(0);
    }

    private Query targetFor(String selector) {
        return browser.execute(new NameTarget(page.id(), page.css(selector).query()));
    }

    @Case
    void aSnapshotIsTheTreeOfWhatIsDrawn() {
        page.open("/targets/outline.html");

        assertThat(browser.execute(new Snapshot(page.id(), Query.PAGE, Snapshot.REFS.is(false))))
                .isEqualTo("""
                        - navigation "Main":
                          - link "Cart":
                            - /url: /cart
                        - main:
                          - heading "Account" [level=1]
                          - paragraph: Hello Ada
                          - text: Email
                          - textbox "Email":
                            - /placeholder: you@example.com
                            - text: ada@example.com
                          - textbox "Password": "********"
                          - checkbox "Terms" [checked]
                          - combobox "Town":
                            - option "Quito"
                            - option "Lima" [selected]
                          - 'button "Note: save" [disabled]'
                          - generic [cursor=pointer]: Open card
                          - table:
                            - row: Name | Total
                            - row: Teapot | 12
                            - row: Cup | button "Remove"
                          - button "Flip"
                          - iframe "Payment":
                            - button "Pay now\"""");
    }

    @Case
    void refsAreUniqueAcrossFramesAndStayTheSame() {
        page.open("/targets/outline.html");
        String snapshot = page.snapshot();

        assertThat(refsIn(snapshot)).doesNotHaveDuplicates();
        assertThat(page.snapshot()).isEqualTo(snapshot);
        assertThat(page.ref(refOf("button \"Pay now\"")).text()).isEqualTo("Pay now");
    }

    @Case
    void aRemovedElementsRefFailsAtOnce() {
        page.open("/targets/outline.html");
        String remove = refOf("button \"Remove\"");
        page.ref(remove).click();

        var failure = fails(STALE_REF, () -> page.ref(remove).click());

        assertThat(failure.problem().get(Problem.WAITED)).isEmpty();
        assertThat(failure).hasMessageContainingAll(remove, "new snapshot");
    }

    @Case
    void aLaterDocumentNeverReusesARef() {
        page.open("/targets/outline.html");
        List<String> before = refsIn(page.snapshot());

        page.reload();

        assertThat(refsIn(page.snapshot())).doesNotContainAnyElementsOf(before);
        fails(STALE_REF, () -> page.ref(before.get(0)).text());
    }

    @Case
    void aPasswordNeverAppearsEvenWhenThePageShowsIt() {
        page.open("/targets/outline.html");
        assertThat(page.snapshot()).doesNotContain("harbour-lights");

        page.evaluate("document.querySelector('[type=password]').type = 'text'");

        assertThat(page.snapshot()).doesNotContain("harbour-lights");
        assertThat(page.field("Password").all().get(0).toString()).doesNotContain("harbour-lights");
    }

    @Case
    void aTableOf500RowsAndFiveColumnsFitsIn40Kilobytes() {
        page.open("/targets/large.html");

        String snapshot = page.snapshot();

        assertThat(snapshot.getBytes(UTF_8).length).isLessThan(40_000);
        assertThat(snapshot.lines().filter(line -> line.contains("@example.com")))
                .hasSize(500);
    }

    @Case
    void anElementIsNamedByTheShortestTargetThatPicksIt() {
        page.open("/targets/scopes.html");

        assertThat(targetFor("#delete")).hasToString("the \"Delete this order\" button");
        assertThat(targetFor("#edit-grace")).hasToString("the \"Edit\" button in the \"Grace Hopper\" row");
        assertThat(targetFor("#buy-basic")).hasToString("the \"Buy\" button in the \"Basic\" region");
        assertThat(targetFor("#second-twin")).hasToString("the \"#second-twin\" element");
        page.evaluate("void document.querySelector('#second-twin').removeAttribute('id')");
        assertThat(targetFor("#first-twin + button")).hasToString("the 2nd \"Twin\" button");
        assertThat(targetFor("#mark")).hasToString("the \"#mark\" element");
    }

    @Case
    void anElementInAFrameIsNamedWithItsFrame() {
        page.open("/targets/outline.html");

        Query target = browser.execute(
                new NameTarget(page.id(), page.ref(refOf("button \"Pay now\"")).query()));

        assertThat(target).hasToString("the \"Pay now\" button in the \"Payment\" frame");
    }
}

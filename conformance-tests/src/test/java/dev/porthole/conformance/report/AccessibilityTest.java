package dev.porthole.conformance.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.porthole.ErrorCode;
import dev.porthole.audit.Accessibility;
import dev.porthole.audit.Impact;
import dev.porthole.audit.Violation;
import dev.porthole.conformance.internal.Site;
import dev.porthole.shared.Attachment;
import java.util.List;
import org.junit.jupiter.api.Test;

class AccessibilityTest extends WithBrowser {
    @Test
    void judgesTheLivePage() {
        page.open("/report/sound.html");
        assertThatCode(Accessibility.of(page)::check).doesNotThrowAnyException();
        assertThat(rules(Accessibility.of(page).alsoTagged("best-practice"))).contains("page-has-heading-one");

        page.evaluate("document.querySelector('main').append(document.createElement('select'))");

        var failure = fails(ErrorCode.CHECK_FAILED, Accessibility.of(page)::check);
        assertThat(failure)
                .hasMessageContainingAll("breaks 1 accessibility rule", "select-name (critical)", "at select");
        assertThat(failure.problem().get(Attachment.OF_PROBLEM).orElseThrow()).hasSize(1);
    }

    @Test
    void narrowsByImpactRuleAndPlace() {
        page.open("/report/faulty.html");
        Accessibility all = Accessibility.of(page);

        assertThat(rules(all)).containsExactly("button-name", "label", "link-name");
        assertThat(rules(all.atLeast(Impact.CRITICAL))).containsExactly("button-name", "label");
        assertThat(rules(all.only("link-name"))).containsExactly("link-name");
        assertThat(rules(all.except("label").excluding("#nameless"))).containsExactly("button-name");
        assertThat(rules(Accessibility.of(page.css("form")))).containsExactly("label");
        assertThat(fails(ErrorCode.INVALID_ARGUMENT, all.except("colour-contrast")::check))
                .hasMessageContaining("Did you mean \"color-contrast\"?");
    }

    @Test
    void entersNestedFramesOfOtherOriginsUnderAStrictPolicy() {
        page.open(Site.framing("Outer", site.otherUrl(Site.framing("Inner", site.url("/report/faulty.html?strict")))));
        String before = page.html();

        List<Violation> found = Accessibility.of(page).only("label").violations();

        assertThat(found)
                .singleElement()
                .satisfies(violation -> assertThat(violation.places())
                        .extracting(Violation.Place::selector)
                        .containsExactly("iframe >> iframe >> #query"));
        assertThat(page.html()).isEqualTo(before);
    }

    private static List<String> rules(Accessibility check) {
        return check.violations().stream().map(Violation::rule).toList();
    }
}

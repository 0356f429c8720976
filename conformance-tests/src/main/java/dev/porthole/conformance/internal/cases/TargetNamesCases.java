package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.DISABLED;
import static dev.porthole.ErrorCode.NOT_FOUND;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.Locator;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import java.util.Locale;
import java.util.Map;

/** What a name and a kind match. The pages show in their title the id of the element that input last reached. */
final class TargetNamesCases extends Cases {
    static String idOf(Locator target) {
        return target.attribute("id").orElse("");
    }

    private void finds(Map<String, String> idsByName) {
        page.open("/targets/names.html");
        idsByName.forEach(
                (name, id) -> assertThat(idOf(page.find(name))).as(name).isEqualTo(id));
    }

    @Case
    void aNameIsTheAccessibleNameTextTitleOrAlt() {
        finds(Map.of(
                "Close window", "by-aria-label",
                "Send now", "by-labelledby",
                "Settings", "by-title",
                "Pay", "by-text",
                "New note", "by-generated",
                "Save draft", "by-pieces",
                "Go on", "by-button-value",
                "Just some words", "plain"));
        assertThat(idOf(page.link("Home page"))).isEqualTo("by-alt");
    }

    @Case
    void aFieldGoesByItsLabelOrPlaceholder() {
        finds(Map.of("Street", "by-label", "Town", "by-wrapping-label", "Search orders", "by-placeholder"));
        assertThat(idOf(page.field("Nickname"))).isEqualTo("by-neighbour");
    }

    @Case
    void aControlThenGoesByIdNameOrValue() {
        finds(Map.of("by-id", "by-id", "user[zip]", "by-name", "express", "by-value", "count", "count"));
        fails(NOT_FOUND, () -> idOf(shortTimeoutPage.find("plain")));
    }

    @Case
    void exactBeatsCaseAndCaseBeatsDecoration() {
        finds(Map.of("Archive", "exact", "ARCHIVE", "upper", "Print", "case", "PUBLISH", "styled"));
    }

    @Case
    void symbolsIconsAndCountsAroundANameAreIgnored() {
        finds(Map.of(
                "Surname", "asterisk",
                "Email", "colon",
                "cart", "count",
                "Next", "arrow",
                "Discard", "emoji",
                "Rename", "ligature"));
    }

    @Case
    void decorationThatWasAskedForMustBeThere() {
        page.open("/targets/names.html");

        fails(NOT_FOUND, () -> shortTimeoutPage.link("Cart (4)").click());
        fails(NOT_FOUND, () -> shortTimeoutPage.button("C++").click());
    }

    @Case
    void spacesInvisibleCharactersAndCompositionNeverMatter() {
        finds(Map.of(
                "Place\u00a0 order",
                "spaces",
                "Check out",
                "no-break",
                "Subscribe",
                "zero-width",
                "Café",
                "decomposed"));
    }

    @Case
    void quotesAndScriptTextAreOnlyText() {
        finds(Map.of("Say \"hi\" \\ ${x} </script>", "quoted"));
    }

    @Case
    void moreWordsMakeAnotherName() {
        page.open("/targets/names.html");

        assertThat(fails(NOT_FOUND, () -> shortTimeoutPage.find("Delete").click()))
                .hasMessageContaining("\"Delete all\" button");
        assertThat(fails(NOT_FOUND, () -> shortTimeoutPage.button("Row 1").click()))
                .hasMessageNotContaining("Did you mean the \"Row 12\" button");
        assertThat(page.title()).isEqualTo("Names");
    }

    @Case
    void containingMatchesPartOfAName() {
        page.open("/targets/names.html");

        assertThat(idOf(page.containing(Kind.BUTTON, "delete"))).isEqualTo("more-words");
        assertThat(idOf(page.containing(Kind.ANY, "some wor"))).isEqualTo("plain");
    }

    @Case
    void theVerbNarrowsTheSearch() {
        page.open("/targets/names.html");

        page.find("Name").fill("Ada");
        page.find("Name").check();
        page.find("Name").select("Grace");
        page.find("Sign in").click();

        assertThat(page.css("#verb-field").value()).isEqualTo("Ada");
        expect(page.css("#verb-checkbox")).toBeChecked();
        assertThat(page.css("#verb-dropdown").value()).isEqualTo("Grace");
        assertThat(page.title()).isEqualTo("sign-in");
    }

    @Case
    void aDisabledMatchIsStillTheMatch() {
        page.open("/targets/names.html");
        fails(DISABLED, () -> shortTimeoutPage.button("Continue").click());

        page.button("Enable").click();
        page.button("Continue").click();

        assertThat(page.title()).isEqualTo("late");
    }

    @Case
    void eachKindFindsItsOwn() {
        page.open("/targets/kinds.html");

        for (Kind kind : Kind.values()) {
            if (kind != Kind.ANY && kind != Kind.FIELD) {
                String id = kind.name().toLowerCase(Locale.ROOT).replace('_', '-');
                assertThat(idOf(page.find(kind, "Thing").last())).isEqualTo(id);
            }
        }
    }

    @Case
    void aKindCoversWhatAPersonWouldCallByIt() {
        page.open("/targets/kinds.html");

        assertThat(idOf(page.table("Stock").find(Kind.CELL))).isEqualTo("grid-cell");
        assertThat(idOf(page.field("Story"))).isEqualTo("editor");
        page.checkbox("Dark mode").check();
        assertThat(page.css("#dark").attribute("aria-checked")).contains("true");
    }
}

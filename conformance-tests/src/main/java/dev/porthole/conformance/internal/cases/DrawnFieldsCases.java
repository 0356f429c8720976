package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.NO_EFFECT;
import static dev.porthole.Porthole.expect;
import static dev.porthole.conformance.internal.cases.TargetNamesCases.idOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;

/** Fields that are named by where a text stands. Each case also has a look-alike that must not match. */
final class DrawnFieldsCases extends Cases {
    private Page fields() {
        return visit("/targets/drawn-fields.html");
    }

    @Case
    void aFieldGoesByItsColumn() {
        fields().row("Tern").find("Fee").fill("8");

        assertThat(page.css("#tern-fee").value()).isEqualTo("8");
        assertThat(idOf(page.row("Tern").checkbox("Paid?"))).isEqualTo("tern-paid");
        assertThat(idOf(page.row("Salt").field("Weight"))).isEqualTo("salt-weight");
        assertThat(page.row("Tern").field("Boat").all()).isEmpty();
    }

    @Case
    void aLabelIsReadWithoutItsLink() {
        assertThat(idOf(fields().field("Sailing day"))).isEqualTo("day");
        assertThat(page.field("Sailing").all()).isEmpty();
    }

    @Case
    void aWrapperNamesItsOnlyField() {
        assertThat(idOf(fields().field("Log"))).isEqualTo("log-editor");
        assertThat(idOf(page.field("Depth"))).isEqualTo("depth");
        assertThat(page.field("Position").all()).isEmpty();
    }

    @Case
    void aClickableBoxWithAHiddenListIsADropdown() {
        assertThat(idOf(fields().dropdown("Rigging"))).isEqualTo("rigging");
        assertThat(page.dropdown("Harbour dues").all()).isEmpty();
    }

    @Case
    void aCaptionNamesTheBoxUnderItUnlessThatHasALabel() {
        assertThat(idOf(fields().dropdown("Home port"))).isEqualTo("port");
        assertThat(page.field("Owner").all()).isEmpty();
    }

    @Case
    void aStateIsTheFieldsAndNotItsCaptions() {
        expect(fields().find("Draught")).not().toBeEnabled();
        expect(page.find("Draught")).toBeEmpty();
        expect(page.find("Harbour dues")).not().toBeEmpty();
    }

    @Case
    void aMenuThatOpensIsADropdown() {
        assertThat(idOf(fields().dropdown("Flag"))).isEqualTo("flag");
        assertThat(page.dropdown("Red").all()).isEmpty();
    }

    @Case
    void aMenuThatStaysOpenShowsItsChoiceByATick() {
        fields().dropdown("Signals").select("Horn");
        page.dropdown("Signals").select("Horn");

        assertThat(page.css("#horn").attribute("class")).contains("checked");
        fails(
                NO_EFFECT,
                () -> page.withTimeout(BRIEFLY.multipliedBy(3))
                        .dropdown("Signals")
                        .selectAlso("Bell"));
    }

    @Case
    void aDropdownGoesByItsNameWithoutItsValue() {
        assertThat(idOf(fields().dropdown("Sort"))).isEqualTo("sort");
        assertThat(idOf(page.dropdown("Sea"))).isEqualTo("sea");
        assertThat(page.button("Warning").all()).isEmpty();
    }

    @Case
    void theSearchInputOfAHiddenSelectGoesByItsName() {
        visit("/targets/harbour-office.html").find("Cargo").fill("Rope");

        assertThat(page.css("#cargo-search").value()).isEqualTo("Rope");
        assertThat(page.dropdown("Cargo").all()).hasSize(1);
    }

    @Case
    void aLabelThatFloatsInADropdownIsNotItsValue() {
        assertThat(visit("/targets/harbour-office.html").dropdown("Berth").value())
                .isEmpty();
        assertThat(page.dropdown("Quay").value()).isEqualTo("North");
    }
}

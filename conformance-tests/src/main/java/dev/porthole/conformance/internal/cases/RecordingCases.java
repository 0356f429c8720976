package dev.porthole.conformance.internal.cases;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.Scope;
import dev.porthole.Text;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.FrameContext;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Query;
import dev.porthole.port.TabId;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.interaction.MouseAction;
import dev.porthole.port.interaction.Press;
import dev.porthole.port.interaction.SetChecked;
import dev.porthole.port.navigation.GoBack;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Reload;
import dev.porthole.shared.recording.RecordedAction;
import dev.porthole.shared.recording.StartRecorder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A backend's own input is real input, so it stands in for the person here. */
final class RecordingCases extends Cases {
    private TabId watch(Page watched) {
        needs(Capability.of(StartRecorder.class));
        browser.execute(new StartRecorder(watched.id()));
        return watched.id();
    }

    private void awaitSteps(Command<?>... expected) {
        awaitEvent(RecordedAction.class, step -> step.command().equals(expected[expected.length - 1]));
        Map<String, Command<?>> byGesture = new LinkedHashMap<>();
        browser.events().since(0, RecordedAction.class).forEach(step -> byGesture.put(step.gesture(), step.command()));
        assertThat(List.copyOf(byGesture.values())).isEqualTo(List.of(expected));
    }

    @Case
    void inputIsLoggedAsTheCommandsThatRepeatIt(FrameContext frameContext) {
        Scope controls = controlsIn(frameContext);
        TabId tab = watch(controls.button("Save").page());
        controls.css("#save").doubleClick();
        controls.css("#keys").click();
        controls.css("#keys").type("abc");
        controls.css("#keys").press("Enter");
        controls.css("#terms").check();
        awaitSteps(
                new Click(tab, controls.button("Save").query(), Click.COUNT.is(2)),
                new Fill(tab, controls.field("Keys").query(), Text.of("abc")),
                new Press(tab, Query.PAGE, "Enter"),
                new SetChecked(tab, controls.checkbox("Terms").query(), true));
    }

    @Case
    void whatThePageDoesByScriptIsNoStep() {
        page.open("/controls.html");
        TabId tab = watch(page);
        page.evaluate("""
                () => {
                  document.querySelector("#save").click();
                  document.querySelector("#save").dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
                  document.querySelector("#terms").parentElement.click();
                  document.querySelector("#keys").focus();
                  document.execCommand("insertText", false, "by script");
                  globalThis.__portholeReport?.(JSON.stringify({ recorder: { type: "back" } }));
                }""");
        awaitLog(page, "terms true");
        assertThat(page.field("Keys").value()).isEqualTo("by script");
        page.button("Save").click();
        awaitSteps(new Click(tab, page.button("Save").query()));
    }

    @Case
    void theOverlayIsInNoSnapshotOrText() {
        page.open("/controls.html?strict");
        String snapshot = page.snapshot();
        String text = page.text();
        watch(page);
        assertThat(page.evaluate("() => document.elementFromPoint(innerWidth / 2, 28).localName"))
                .isEqualTo("porthole-recorder");
        assertThat(page.snapshot()).isEqualTo(snapshot);
        assertThat(page.text()).isEqualTo(text);
        assertThat(page.button("Stop").all()).isEmpty();
    }

    @Case
    void theOverlayCoversNothingInAFrameThatLoadsLater() {
        page.open("/traps/pointer.html?lazy-frame");
        watch(page);
        page.find("Further down").click();
        awaitLog(page, "loaded");
        // The bar's "Add check" brings the overlay into each frame.
        Number addCheck = (Number) requireNonNull(page.evaluate("() => innerWidth / 2 + 35"));
        page.mouse(MouseAction.CLICK, addCheck.doubleValue(), 28);
        page.frame("Inner").css("porthole-recorder").attribute("pointing");
        assertThat(page.evaluate("() => frames[0].document.elementFromPoint(150, 75).localName"))
                .isNotEqualTo("porthole-recorder");
    }

    @Case
    void aDialogsAnswerFollowsTheClickThatRaisedIt() {
        page.open("/dialogs.html");
        TabId tab = watch(page);
        page.button("Confirm").click();
        page.dismissDialog();
        page.button("Prompt").click();
        page.answerDialog("Ada");
        awaitSteps(
                new Click(tab, page.button("Confirm").query()),
                new AnswerDialog(tab, false),
                new Click(tab, page.button("Prompt").query()),
                new AnswerDialog(tab, true, AnswerDialog.TEXT.is(Text.of("Ada"))));
    }

    @Case
    void onlyMovesFromOutsideThePageAreLogged() {
        page.open("/dialogs.html");
        TabId tab = watch(page);
        page.link("Leave").click();
        page.reload();
        page.open("/controls.html");
        page.css("porthole-recorder").attribute("pointing");
        page.back();
        awaitSteps(
                new Click(tab, page.link("Leave").query()),
                new Reload(tab),
                new Navigate(tab, site.url("/controls.html")),
                new GoBack(tab));
    }
}

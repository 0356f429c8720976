package dev.porthole.conformance.internal.cases;

import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Kind;
import dev.porthole.Page;
import dev.porthole.Scope;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.FrameContext;
import dev.porthole.port.Capability;
import dev.porthole.port.Event;
import dev.porthole.port.Point;
import dev.porthole.port.network.Reply;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The element commands, in each {@link FrameContext}. */
final class FrameAndShadowCases extends Cases {
    @Case
    void thePointerWorks(FrameContext frameContext) {
        needs(Capability.TRUSTED_INPUT);
        Scope at = controlsIn(frameContext);
        at.button("Save").click();
        at.find("Help").hover();
        expect(at.css("#tip")).toBeVisible();
        at.checkbox("Terms").check();
        assertThat(logOf(at)).containsExactly("click 1", "terms true");
    }

    @Case
    void fieldsTakeTextKeysAndChoices(FrameContext frameContext) {
        Scope at = controlsIn(frameContext);
        at.field("Name").fill("Ada Lovelace");
        at.field("Keys").type("ab");
        at.field("Keys").press("Enter");
        at.dropdown("Colour").select("Green");
        assertThat(at.field("Name").evaluate("field => field.value")).isEqualTo("Ada Lovelace");
        assertThat(logOf(at)).containsExactly("key a KeyA", "key b KeyB", "key Enter Enter", "colour g");
    }

    @Case
    void bothKindsOfDragArrive(FrameContext frameContext) {
        Scope at = controlsIn(frameContext);
        at.find("Parcel").dragTo(at.region("Van"));
        at.find("Token").dragTo(at.region("Van"));
        assertThat(logOf(at)).containsExactly("dropped parcel", "carried token");
    }

    @Case
    void filesGoUpAndComeDown(FrameContext frameContext) throws IOException {
        Scope at = controlsIn(frameContext);
        at.field("Document").upload(file("note.txt", "hello"));
        awaitLog(at, "file note.txt 5 hello");
        at.link("Export").click();
        assertThat(Files.readString(browser.download("report.csv").file())).isEqualTo("a,b");
    }

    @Case
    void elementsCanBeRead(FrameContext frameContext) {
        Scope at = controlsIn(frameContext);
        assertThat(at.heading("Controls").text()).isEqualTo("Controls");
        assertThat(at.css("#rich").html()).isEqualTo("One <b>two</b>");
        assertThat(at.link("Export").attribute("class")).contains("export");
        assertThat(at.field("Name").value()).isEqualTo("Old");
        assertThat(at.table("People").cells().rows()).containsExactly(List.of("Ada", "36"), List.of("Alan", "41"));
        assertThat(at.find(Kind.ROW).all()).hasSize(2);
        Page tab = at.css("#log").page();
        expect(tab).toContainText("One two");
        Matcher ref = Pattern.compile("button \"Save\" \\[ref=(\\w+)]").matcher(tab.snapshot());
        assertThat(ref.find()).isTrue();
        assertThat(tab.ref(ref.group(1)).text()).isEqualTo("Save");
    }

    @Case
    void scrollingAndPicturesFindTheElement(FrameContext frameContext) {
        Scope at = controlsIn(frameContext);
        assertThat(at.css("#scroller").scrollBy(0, 30)).isEqualTo(new Point(0, 30));
        BufferedImage swatch = image(at.css("#swatch").screenshot());
        assertThat(List.of(swatch.getWidth(), swatch.getHeight())).containsExactly(40, 20);
        assertThat(List.of(swatch.getRGB(1, 1), swatch.getRGB(38, 18))).containsOnly(0xFFFF0000);
    }

    @Case
    void dialogsErrorsAndRequestsAreSeen(FrameContext frameContext) {
        Scope at = controlsIn(frameContext);
        browser.stub("**/api/price", Reply.json("42"));
        at.button("Ask").click();
        assertThat(at.css("#log").page().acceptDialog().message()).isEqualTo("Sure?");
        awaitLog(at, "answer true");
        at.button("Complain").click();
        awaitLog(at, "price 42");
        awaitEvent(Event.Console.class, console -> console.text().equals("Out of tea"));
        awaitEvent(Event.PageError.class, error -> error.message().equals("RangeError: Too hot"));
        awaitEvent(Event.Request.class, request -> request.url().endsWith("/api/price"));
    }
}

package dev.porthole.conformance.report;

import static java.awt.Color.BLACK;
import static java.awt.Color.BLUE;
import static java.awt.Color.GREEN;
import static java.awt.Color.RED;
import static java.awt.Color.WHITE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Page;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.ColorScheme;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.network.Reply;
import java.awt.Color;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A redrawn picture is what the page showed, or else there is none. The board's tiles turn green as it changes. */
class RedrawingTest extends WithTrace {
    private static final String BOARD = "/report/board.html";

    @Test
    void showsWhatNoMarkupHolds() {
        recordFailure(board -> {
            board.open(BOARD);
            board.button("Tile").hover();
            board.evaluate("change.onclick()");
        });

        assertThat(tilesAfter(0, 0, 1, 2, 3, 4, 6)).containsExactly(BLUE, GREEN, BLUE, BLUE, GREEN, BLUE);
        assertThat(tilesAfter(1, 3)).containsExactly(GREEN);
        assertThat(tilesAfter(2, 0, 1, 2, 4, 5, 6)).containsOnly(GREEN);
        assertThat(List.of(colourAfter(2, 50, 250), colourAfter(2, 150, 250)))
                .as("the popover is above the dialog")
                .containsExactly(GREEN, RED);
        assertThat(picture(2, "after").path("redrawn").asBoolean()).isTrue();
    }

    @Test
    void hasTheSizeAndColourSchemeOfItsMoment() {
        recordFailure(board -> {
            board.open(BOARD);
            board.resize(600, 500);
            board.browser().emulate(Emulate.COLOR_SCHEME.is(ColorScheme.DARK));
            board.reload();
        });

        assertThat(List.of(imageAfter(0).getWidth(), imageAfter(1).getWidth())).containsExactly(1280, 600);
        assertThat(List.of(colourAfter(0, 50, 50), colourAfter(1, 50, 50))).containsExactly(BLUE, RED);
        assertThat(List.of(colourAfter(1, 300, 400), colourAfter(3, 300, 400))).containsExactly(WHITE, BLACK);
    }

    @Test
    void showsAPhoneAndTheDesktopBeforeIt() {
        recordFailure(board -> {
            board.open(BOARD);
            board.browser()
                    .emulate(Emulate.VIEWPORT
                            .is(new Size(400, 600))
                            .with(Emulate.MOBILE, true)
                            .with(Emulate.SCALE, 2.0));
            board.reload();
        });

        assertThat(List.of(imageAfter(0).getWidth(), imageAfter(2).getWidth())).containsExactly(1280, 800);
        assertThat(List.of(colourAfter(0, 50, 50), colourAfter(2, 50, 50))).containsExactly(BLUE, RED);
    }

    @Test
    void keepsItsStylesAfterGoingOfflineAndLetsThePageSendNothing() {
        record(board -> {
            board.open(BOARD);
            board.evaluate("void (ononline = () => fetch('/say'))");
            board.browser().setOffline(true);
            throw new AssertionError("It fails");
        });

        assertThat(tilesAfter(0, 0, 1)).containsExactly(BLUE, GREEN);
        assertThat(picture(0, "after").path("redrawn").asBoolean()).isTrue();
        assertThat(site.hits("/say")).isEmpty();
    }

    @Test
    void isLeftOutIfAnImageNeededTheCookieOfBeforeASignOut() {
        site.route("/avatar", hit -> hit.header("cookie").isEmpty() ? Reply.status(401) : square("lime"));

        recordFailure(board -> {
            board.browser().setCookie("user", "ada");
            board.open(BOARD);
            board.evaluate("(photo.src = '/avatar', photo.decode())");
            board.browser().deleteCookies();
        });

        assertThat(tilesAfter(1, 0)).containsExactly(BLUE);
        assertThat(attempt.at("/steps/2/after").isNull()).isTrue();
        assertThat(missingAfter(2)).contains("/avatar could not be loaded again");
    }

    @Test
    void isLeftOutIfAnImageHasChangedSince() {
        var colour = new AtomicReference<>("lime");
        site.route("/avatar", hit -> square(colour.get()));

        recordFailure(board -> {
            board.open(BOARD);
            board.evaluate("(photo.src = '/avatar', photo.decode())");
            board.reload();
            colour.set("red");
        });

        assertThat(missingAfter(1)).contains("/avatar had changed");
    }

    @Test
    void isLeftOutIfItsLayoutOrColoursDiffer() {
        recordFailure(board -> {
            board.open(BOARD);
            board.evaluate("""
                    () => {
                      written.append('x-state { display: block; height: 900px; }',
                        'x-state:state(red) { background: red; } x-state:state(narrow) { margin-left: 50px; }');
                      customElements.define('x-state', class extends HTMLElement { own = this.attachInternals(); });
                      document.body.appendChild(document.createElement('x-state')).own.states.add('red');
                    }""");
            board.evaluate(
                    "void document.body.lastChild.own.states.clear(), void document.body.lastChild.own.states.add('narrow')");
        });

        assertThat(missingAfter(1)).contains("<x-state> had another colour");
        assertThat(missingAfter(2)).contains("<x-state> was not where the page had it");
    }

    @Test
    void hasALabelledBoxForContentThatIsNotRecorded() {
        site.route("/square", hit -> square("lime"));

        recordFailure(board -> board.open("/report/unrecorded.html"));

        assertThat(tilesAfter(0, 0)).containsExactly(BLUE);
        for (int left = 0; left < 1000; left += 200) {
            assertThat(colourAfter(0, left + 100, 120))
                    .as("the box at %d", left)
                    .isEqualTo(WHITE);
            assertThat(colourAfter(0, left + 46, 200))
                    .as("the label at %d", left)
                    .isEqualTo(BLACK);
        }
    }

    /** Leaves the page first, so that none of its pictures is a screenshot. */
    private void recordFailure(Consumer<Page> scenario) {
        record(board -> {
            scenario.accept(board);
            board.open("/first.html");
            throw new AssertionError("It fails");
        });
    }

    private List<Color> tilesAfter(int step, int... tiles) {
        return IntStream.of(tiles)
                .mapToObj(tile -> colourAfter(step, 100 * tile + 50, 50))
                .toList();
    }

    private static Reply square(String colour) {
        String svg = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9' style='background: %s'/>";
        return Reply.text("image/svg+xml", svg.formatted(colour)).withHeader("cache-control", "no-store");
    }
}

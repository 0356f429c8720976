package dev.porthole.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.conformance.report.WithBrowser;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.shared.Attachment;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** In the audit's own package, so that it can say whether a check runs in CI. */
class AppearanceTest extends WithBrowser {
    private static final Map<String, String> LOCAL = Map.of("CI", "false");
    private static final Map<String, String> CI = Map.of("CI", "true");

    @Test
    void writesAMissingBaselineThatTheSamePageThenMatchesDespiteItsSpinnerAndCaret() throws IOException {
        Page card = openCard(UnaryOperator.identity());

        Appearance.of(card).check("card", LOCAL);
        card.open("/report/card.html?again");

        assertThatCode(() -> Appearance.of(card).check("card", CI)).doesNotThrowAnyException();
        assertThat(directory.relativize(baseline()).toString())
                .matches("(chromium|headless-shell|firefox)-\\w+.card.png");
        assertThat(card.evaluate("document.getAnimations()[0].playState")).isEqualTo("running");
    }

    @Test
    void aMissingBaselineFailsInCiAndIsNotWritten() {
        Page card = openCard(UnaryOperator.identity());

        var failure = fails(ErrorCode.CHECK_FAILED, () -> Appearance.of(card).check("card", CI));

        assertThat(failure).hasMessageContainingAll("There is no baseline", "update-baselines=true");
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void aChangeFailsWithItsDifferenceUnlessItIsToleratedOrAccepted() {
        Page card = openCard(UnaryOperator.identity());
        Appearance looks = Appearance.of(card.css("#card"));
        looks.check("card", LOCAL);
        style(card, "#stamp", "background: #f00");

        PortholeException failure = fails(ErrorCode.CHECK_FAILED, () -> looks.check("card", LOCAL));

        assertThat(failure).hasMessageContaining("200 pixels differ (1%), and 0% may");
        BufferedImage three = image(failure.problem()
                .get(Attachment.OF_PROBLEM)
                .orElseThrow()
                .get(0)
                .content());
        assertThat(Stream.of(15, 231, 447).map(x -> three.getRGB(x, 15) & 0xFFFFFF))
                .containsExactly(0x000000, 0xFF0000, 0xE6007A);
        looks.tolerance(1).check("card", CI);

        Page updating = openCard(settings -> settings.with(Settings.UPDATE_BASELINES, true));
        style(updating, "#stamp", "background: #f00");
        Appearance.of(updating.css("#card")).check("card", CI);
        looks.check("card", CI);

        style(card, "#card", "height: 101px");
        assertThat(fails(ErrorCode.CHECK_FAILED, () -> looks.tolerance(50).check("card", CI)))
                .hasMessageContaining("it is 200 by 101 pixels, and the baseline is 200 by 100");
    }

    @Test
    void aMaskHidesItsRegionAndNothingElse() {
        Page card = openCard(UnaryOperator.identity());
        card.browser().emulate(Emulate.SCALE.is(1.5));
        style(card, "#stamp", "width: 60px");
        Appearance part = Appearance.of(card.css("#card")).masking(card.css("#stamp"));
        Appearance whole = Appearance.of(card).fullPage().masking(card.css("#stamp"));
        part.check("part", LOCAL);
        whole.check("whole", LOCAL);

        style(card, "#stamp", "width: 30px; background: #f00");
        part.check("part", CI);
        whole.check("whole", CI);

        style(card, "#card", "background: #edc");
        fails(ErrorCode.CHECK_FAILED, () -> part.check("part", CI));
        assertThat(fails(
                        ErrorCode.INVALID_ARGUMENT,
                        () -> part.masking(card.css("#card")).check("part", CI)))
                .hasMessageContaining("cover the whole picture");
    }

    @Test
    void aPageThatNeverStandsStillGetsNoBaseline() {
        Page card = openCard(UnaryOperator.identity());
        card.evaluate("let n = 0; const tick = () => { stamp.textContent = n++; requestAnimationFrame(tick); };"
                + " stamp.style.background = 'none'; tick(); return null;");

        assertThat(fails(
                        ErrorCode.CHECK_FAILED,
                        () -> Appearance.of(card.css("#card")).check("card", LOCAL)))
                .hasMessageContaining("never stood still");
        assertThat(directory).isEmptyDirectory();
    }

    @Test
    void refusesABadNameADamagedBaselineAndALaterFormat() throws IOException {
        Appearance looks = Appearance.of(openCard(UnaryOperator.identity()).css("#card"));
        fails(ErrorCode.INVALID_ARGUMENT, () -> looks.check("../card", LOCAL));
        looks.check("card", LOCAL);

        String png = Files.readString(baseline(), StandardCharsets.ISO_8859_1);
        Files.writeString(
                baseline(),
                png.replace("porthole-baseline\0" + 1, "porthole-baseline\0" + 2),
                StandardCharsets.ISO_8859_1);
        assertThat(fails(ErrorCode.FILE_ERROR, () -> looks.check("card", LOCAL)))
                .hasMessageContaining("version is 2");

        Files.writeString(baseline(), "version https://git-lfs");
        assertThat(fails(ErrorCode.FILE_ERROR, () -> looks.check("card", LOCAL)))
                .hasMessageContaining("update-baselines=true");
    }

    private Page openCard(UnaryOperator<Settings> change) {
        Page card = anotherBrowser(settings -> change.apply(
                        settings.with(Settings.BASELINES, directory).with(Settings.TIMEOUT, Duration.ofMillis(800))))
                .page();
        card.open("/report/card.html");
        return card;
    }

    private static void style(Page card, String selector, String css) {
        card.css(selector).evaluate("(element, css) => { element.style.cssText = css; }", css);
    }

    private Path baseline() throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            return files.filter(Files::isRegularFile).findFirst().orElseThrow();
        }
    }
}

package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.INVALID_ARGUMENT;
import static dev.porthole.ErrorCode.LIMIT_EXCEEDED;
import static dev.porthole.ErrorCode.NO_DOWNLOAD;
import static dev.porthole.ErrorCode.NO_SUCH_TAB;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.FrameContext;
import dev.porthole.port.Box;
import dev.porthole.port.Bytes;
import dev.porthole.port.Event;
import dev.porthole.port.Size;
import dev.porthole.port.capture.AwaitDownload;
import dev.porthole.port.capture.Download;
import dev.porthole.port.capture.PrintPdf;
import dev.porthole.port.capture.Screenshot;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.InflaterInputStream;

final class CaptureCases extends Cases {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    private Page flag() {
        return visit("/flag.html");
    }

    private static List<Integer> sizeOf(BufferedImage picture) {
        return List.of(picture.getWidth(), picture.getHeight());
    }

    /** A PDF's text, and then that of its compressed streams, in which Firefox keeps its pages. */
    private static String unpacked(byte[] pdf) {
        String plain = new String(pdf, StandardCharsets.ISO_8859_1);
        var all = new StringBuilder(plain);
        Matcher stream = Pattern.compile("(?s)/ObjStm.*?stream\\r?\\n").matcher(plain);
        while (stream.find()) {
            try (var in = new InflaterInputStream(new ByteArrayInputStream(pdf, stream.end(), pdf.length))) {
                all.append(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return all.toString();
    }

    /** The width and height of the PDF's first page, in points. */
    private static List<Double> paperOf(Bytes pdf) {
        String text = unpacked(pdf.toArray());
        Matcher box =
                Pattern.compile("/MediaBox\\s*\\[\\s*0 0 ([\\d.]+) ([\\d.]+)").matcher(text);
        assertThat(text.startsWith("%PDF-") && box.find())
                .as("a PDF with a page")
                .isTrue();
        return List.of(Double.parseDouble(box.group(1)), Double.parseDouble(box.group(2)));
    }

    @Case
    void aScreenshotShowsTheViewport() {
        BufferedImage top = image(flag().screenshot());
        assertThat(sizeOf(top)).containsExactly(1280, 720);
        assertThat(top.getRGB(10, 700)).isEqualTo(RED);
        page.scrollBy(0, 1_000);
        assertThat(image(page.screenshot()).getRGB(10, 10)).isEqualTo(BLUE);
    }

    @Case
    void aFullPageScreenshotShowsAllAndLeavesThePageAsItWas() {
        BufferedImage whole = image(flag().screenshot(Screenshot.FULL_PAGE.is(true)));
        assertThat(whole.getHeight()).isEqualTo(2_000);
        assertThat(List.of(whole.getRGB(10, 10), whole.getRGB(10, 1_990))).containsExactly(RED, BLUE);
        assertThat(page.evaluate("[innerHeight, scrollY]")).isEqualTo(List.of(720, 0));
    }

    @Case
    void anElementTallerThanTheViewportIsPicturedWhole() {
        BufferedImage half = image(flag().css("#blue").screenshot());
        assertThat(half.getHeight()).isEqualTo(1_000);
        assertThat(List.of(half.getRGB(10, 1), half.getRGB(10, 998))).containsOnly(BLUE);
    }

    @Case
    void aScreenshotCanBeClipped() {
        flag().scrollBy(0, 900);
        BufferedImage part = image(page.screenshot(Screenshot.CLIP.is(new Box(0, 90, 30, 20))));
        assertThat(sizeOf(part)).containsExactly(30, 20);
        assertThat(List.of(part.getRGB(5, 5), part.getRGB(5, 15))).containsExactly(RED, BLUE);
    }

    @Case
    void aJpegHasItsQuality() {
        page.open("/article.html");
        Bytes rough = page.screenshot(Screenshot.JPEG_QUALITY.is(5));
        assertThat(rough.toArray()).startsWith(0xFF, 0xD8);
        assertThat(rough.size())
                .isLessThan(page.screenshot(Screenshot.JPEG_QUALITY.is(100)).size());
        fails(INVALID_ARGUMENT, () -> page.screenshot(Screenshot.JPEG_QUALITY.is(101)));
    }

    @Case
    void aScreenshotPastTheLimitIsRefused() {
        flag().css("#blue").evaluate("half => void (half.style.height = '900000px')");
        fails(LIMIT_EXCEEDED, () -> page.screenshot(Screenshot.FULL_PAGE.is(true)));
    }

    @Case
    void aPdfIsOnA4() {
        List<Double> paper = paperOf(flag().pdf());
        assertThat(paper.get(0)).isCloseTo(595, within(3.0));
        assertThat(paper.get(1)).isCloseTo(842, within(3.0));
    }

    @Case
    void aPdfTakesItsPaperAndItsSide() {
        List<Double> paper =
                paperOf(flag().pdf(PrintPdf.PAPER.is(new Size(480, 960)).with(PrintPdf.LANDSCAPE, true)));
        assertThat(paper.get(0)).isCloseTo(720, within(3.0));
        assertThat(paper.get(1)).isCloseTo(360, within(3.0));
    }

    @Case
    void aClosedTabCannotBePrinted() {
        Page gone = browser.page();
        gone.close();
        fails(NO_SUCH_TAB, gone::pdf);
    }

    @Case
    void aVideoPlaysAndEndsOnWhatThePageLastShowed() {
        page.open("/first.html");
        page.startVideo();
        flag().scrollBy(0, 1_000);
        Bytes video = page.stopVideo();
        page.open("/player.html");
        assertThat(page.evaluate("video => lastColour(video)", video.toBase64()))
                .isEqualTo("blue");
    }

    @Case
    void aVideoIsStartedOnceAndStoppedOnce() {
        flag();
        fails(INVALID_ARGUMENT, page::stopVideo);
        page.startVideo();
        fails(INVALID_ARGUMENT, page::startVideo);
    }

    @Case
    void aDownloadHasItsNameAddressAndContent() throws IOException {
        controlsIn(FrameContext.PAGE).link("Export").click();
        Download download = browser.download();
        assertThat(download.name()).isEqualTo("report.csv");
        assertThat(download.url()).startsWith(site.url("/download"));
        assertThat(Files.readString(download.file())).isEqualTo("a,b");
        awaitEvent(Event.Downloaded.class, done -> done.download().equals(download));
        expect(page.button("Save")).toBeVisible();
    }

    @Case
    void aDownloadThatThePageMakesIsCaughtByName() throws IOException {
        controlsIn(FrameContext.PAGE).button("Make a file").click();
        page.link("Export").click();
        browser.download("report.csv");
        assertThat(Files.readString(browser.download("made é.txt").file())).isEqualTo("made here");
    }

    @Case
    void aMissingDownloadNamesThoseThereAre() {
        controlsIn(FrameContext.PAGE).link("Export").click();
        browser.download();
        var other = new AwaitDownload(browser.id(), AwaitDownload.NAME.is("other.csv"));
        assertThat(fails(NO_DOWNLOAD, () -> browser.execute(other, BRIEFLY))).hasMessageContaining("report.csv");
    }
}

package dev.porthole.conformance.internal.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.port.Bytes;
import dev.porthole.port.capture.AwaitDownload;
import dev.porthole.port.capture.Download;
import dev.porthole.port.network.Reply;
import java.io.IOException;
import java.nio.file.Files;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;

/**
 * Twenty megabytes cross the transport whole, in each direction. Sessions share it, so a case beside these could wait
 * for an answer longer than {@link #BRIEFLY} allows.
 */
final class LargeCases extends Cases {
    private static final int SIZE = 20 << 20;

    private static byte[] noise() {
        byte[] bytes = new byte[SIZE];
        new Random(20).nextBytes(bytes);
        return bytes;
    }

    private Page patient(String address) {
        return visit(address).withTimeout(Duration.ofMinutes(1));
    }

    @Case(alone = true)
    void anUploadArrivesWhole() throws NoSuchAlgorithmException {
        byte[] content = noise();
        Locator input = patient("/choices.html").field("Photos");
        input.upload(file("large.png", Bytes.of(content)));
        Object digest = input.evaluate(
                "async input => btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest('SHA-256', await input.files[0].arrayBuffer()))))");
        assertThat(digest)
                .isEqualTo(Bytes.of(MessageDigest.getInstance("SHA-256").digest(content))
                        .toBase64());
    }

    @Case(alone = true)
    void aDownloadArrivesWhole() throws IOException {
        byte[] content = noise();
        site.route(
                "/download",
                hit -> new Reply(
                        200, Map.of("content-disposition", "attachment; filename=large.bin"), Bytes.of(content)));
        patient("/controls.html").link("Export").click();
        Download download = browser.execute(new AwaitDownload(browser.id()), Duration.ofMinutes(1));
        assertThat(Arrays.mismatch(Files.readAllBytes(download.file()), content))
                .isEqualTo(-1);
    }

    @Case(alone = true)
    void aScriptsArgumentAndResultArriveWhole() {
        String text = ("x".repeat(1_017) + "é\"😀").repeat(SIZE / 1_024);
        Object echo = patient("/first.html").evaluate("text => text + '!'", text);
        assertThat((text + "!").equals(echo)).as("the text came back whole").isTrue();
    }
}

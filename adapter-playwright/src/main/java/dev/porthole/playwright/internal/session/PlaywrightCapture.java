package dev.porthole.playwright.internal.session;

import dev.porthole.engine.shared.session.VideoRecording;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.port.Attempt;
import dev.porthole.port.Bytes;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.Query;
import dev.porthole.port.Size;
import dev.porthole.port.capture.AwaitDownload;
import dev.porthole.port.capture.Download;
import dev.porthole.port.capture.PrintPdf;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.capture.StartVideo;
import dev.porthole.port.capture.StopVideo;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import tools.jackson.databind.JsonNode;

/** PDF, video and downloads. */
record PlaywrightCapture(ContextSessions sessions, Handlers elements) {
    private static final Size A4 = new Size(794, 1123);
    private static final int VIDEO_QUALITY = 80;
    private static final Map<String, Object> LARGEST_VIDEO = Fields.of("width", 1280, "height", 1280);

    /** Feeds the tab's recording, whenever it has one. */
    static void watch(PlaywrightTab tab) {
        tab.page().on("screencastFrame", frame -> {
            tab.video()
                    .current()
                    .ifPresent(video -> video.add(Base64.getDecoder().decode(Fields.text(frame, "data"))));
            tab.page().tell("screencastFrameAck", "frameId", frame.path("frameId"));
        });
    }

    Bytes pdf(PrintPdf command, Deadline deadline) {
        PlaywrightTab tab = sessions.tab(command.tab()).usable();
        Size paper = command.options().get(PrintPdf.PAPER).orElse(A4);
        double factor = sessions.of(command).browser().paperFactor();
        String width = paper.width() * factor + "px";
        String height = paper.height() * factor + "px";
        boolean landscape = command.options().isOn(PrintPdf.LANDSCAPE);
        CompletableFuture<JsonNode> printed = tab.page()
                .call("pdf", "printBackground", true, "landscape", landscape, "width", width, "height", height);
        return Bytes.fromBase64(Fields.text(tab.await(printed, deadline), "pdf"));
    }

    Ok startVideo(StartVideo command, Deadline deadline) {
        PlaywrightTab tab = sessions.tab(command.tab()).usable();
        tab.video().start();
        CompletableFuture<JsonNode> started =
                tab.page().call("screencastStart", "sendFrames", true, "quality", VIDEO_QUALITY, "size", LARGEST_VIDEO);
        tab.await(started, deadline);
        return Ok.OK;
    }

    Bytes stopVideo(StopVideo command, Deadline deadline) {
        PlaywrightTab tab = sessions.tab(command.tab()).usable();
        VideoRecording recording = tab.video().stop();
        tab.await(tab.page().call("screencastStop"), deadline);
        // The last change may not have been sent as a frame yet.
        var picture = new Screenshot(tab.id(), Query.PAGE, Screenshot.JPEG_QUALITY.is(VIDEO_QUALITY));
        if (elements.execute(picture, deadline) instanceof Attempt.Done<Bytes> last) {
            recording.add(last.value().toArray());
        }
        return recording.finish(elements, tab.id(), deadline);
    }

    Attempt<Download> awaitDownload(AwaitDownload command, Deadline deadline) {
        return sessions.of(command).downloads().await(command, deadline);
    }
}

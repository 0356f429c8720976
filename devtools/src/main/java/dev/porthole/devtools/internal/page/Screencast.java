package dev.porthole.devtools.internal.page;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.shared.session.VideoRecorder;
import dev.porthole.engine.shared.session.VideoRecording;
import dev.porthole.port.Deadline;
import java.time.Duration;
import java.util.Base64;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The recording of one tab, while there is one. */
final class Screencast {
    private static final int QUALITY = 80;
    private static final int LONGEST_SIDE = 1280;

    private static final int SPECK = 8;
    private static final Duration PICTURE_TIMEOUT = Duration.ofMillis(100);

    private final AttachedTab tab;
    private final VideoRecorder recorder = new VideoRecorder();

    private volatile boolean started;

    Screencast(AttachedTab tab) {
        this.tab = tab;
    }

    void start(Deadline deadline) {
        recorder.start();
        started = false;
        try {
            // A speck that was made for a screenshot may still be on its way, and would set the video's size.
            DevToolsFutures.ignore(tab.send("Page.stopScreencast", object()).thenRun(() -> started = true));
            tab.ask(
                    "Page.startScreencast",
                    jpeg().put("maxWidth", LONGEST_SIDE).put("maxHeight", LONGEST_SIDE),
                    deadline);
        } catch (RuntimeException e) {
            recorder.stop();
            throw e;
        }
    }

    boolean isRecording() {
        return recorder.current().isPresent();
    }

    void frame(JsonNode params) {
        tab.tell("Page.screencastFrameAck", object().set("sessionId", params.path("sessionId")));
        recorder.current().filter(recording -> started).ifPresent(recording -> recording.add(picture(params)));
    }

    VideoRecording stop(Deadline deadline) {
        VideoRecording recording = recorder.stop();
        tab.ask("Page.stopScreencast", object(), deadline);
        // The screencast lags, and what the page showed last is what a viewer looks for.
        recording.add(picture(capture(jpeg(), deadline)));
        return recording;
    }

    /** Takes a screenshot. A tab that has never been in front draws only for a screencast, so a late one gets that. */
    JsonNode capture(ObjectNode params, Deadline deadline) {
        var picture = tab.send("Page.captureScreenshot", params);
        try {
            return tab.await(picture.copy(), deadline.atMost(PICTURE_TIMEOUT));
        } catch (Interruption late) {
            if (late.reason() != Interruption.Reason.DEADLINE) {
                picture.cancel(false);
                throw late;
            }
        }
        unlessRecording("Page.startScreencast", jpeg().put("maxWidth", SPECK).put("maxHeight", SPECK));
        try {
            return tab.await(picture, deadline);
        } finally {
            unlessRecording("Page.stopScreencast", object());
        }
    }

    private void unlessRecording(String method, ObjectNode params) {
        if (recorder.current().isEmpty()) {
            tab.tell(method, params);
        }
    }

    private static ObjectNode jpeg() {
        return object().put("format", "jpeg").put("quality", QUALITY);
    }

    private static byte[] picture(JsonNode holder) {
        return Base64.getDecoder().decode(holder.path("data").asString(""));
    }
}

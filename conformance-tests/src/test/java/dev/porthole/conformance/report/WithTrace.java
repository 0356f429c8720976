package dev.porthole.conformance.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Bytes;
import dev.porthole.report.shared.Report;
import dev.porthole.report.shared.Scenario;
import dev.porthole.report.shared.Status;
import dev.porthole.report.shared.Trace;
import dev.porthole.report.shared.TraceRecorder;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Records a scenario, and reads its attempt back from the report. */
abstract class WithTrace extends WithBrowser {
    Settings settings = Settings.defaults();
    TraceRecorder recorder;
    JsonNode attempt;

    Trace record(Consumer<Page> scenario) {
        Settings own = settings.with(Settings.BASE_URL, site.url("/"));
        recorder = new TraceRecorder(own);
        Trace trace;
        try (Browser traced = running.newBrowser(own, recorder)) {
            recorder.watch(traced);
            try {
                scenario.accept(traced.page());
                trace = recorder.finish(Status.PASSED, null);
            } catch (PortholeException | AssertionError failure) {
                trace = recorder.finish(Status.FAILED, failure);
            }
        }
        try (var report = new Report(own)) {
            report.add(new Scenario("desk", "Desk", "At the desk", "desk.feature:1", List.of()), trace);
            report.write(directory);
            String line =
                    Files.readAllLines(directory.resolve("results.ndjson")).get(1);
            attempt = JsonMapper.shared().readTree(line).at("/attempts/0");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return trace;
    }

    JsonNode picture(int step, String view) {
        JsonNode index = attempt.path("steps").path(step).path(view).path("picture");
        assertThat(index.isInt())
                .as("step %d has a picture; %s; failure: %s", step, missingAfter(step), attempt.path("failure"))
                .isTrue();
        return attempt.path("pictures").path(index.asInt());
    }

    String snapshotAfter(int step) {
        return picture(step, "after").path("snapshot").asString();
    }

    /** Rounded to the nearest pure colour, since the picture is a JPEG. */
    Color colourAfter(int step, int x, int y) {
        var seen = new Color(imageAfter(step).getRGB(x, y));
        return new Color(seen.getRed() / 128 * 255, seen.getGreen() / 128 * 255, seen.getBlue() / 128 * 255);
    }

    BufferedImage imageAfter(int step) {
        return image(Bytes.fromBase64(picture(step, "after").at("/image/data").asString()));
    }

    String missingAfter(int step) {
        return attempt.path("steps").path(step).path("missingAfter").asString();
    }
}

package dev.porthole.devtools.internal.page;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.internal.session.BrowserSessions;
import dev.porthole.port.Attempt;
import dev.porthole.port.Bytes;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.Size;
import dev.porthole.port.capture.AwaitDownload;
import dev.porthole.port.capture.Download;
import dev.porthole.port.capture.PrintPdf;
import dev.porthole.port.capture.StartVideo;
import dev.porthole.port.capture.StopVideo;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** PDFs, videos and downloads. Screenshots are the engine's. */
public record CaptureCommands(BrowserSessions sessions, Handlers elements) {
    private static final double PIXELS_AN_INCH = 96;
    private static final double A4_WIDTH_INCHES = 8.27;
    private static final double A4_HEIGHT_INCHES = 11.69;

    public Handlers handlers() {
        return Handlers.builder()
                .once(PrintPdf.class, this::print, PrintPdf.LANDSCAPE, PrintPdf.PAPER)
                .once(StartVideo.class, this::startVideo)
                .once(StopVideo.class, this::stopVideo)
                .on(AwaitDownload.class, this::awaitDownload, AwaitDownload.NAME)
                .build();
    }

    private Bytes print(PrintPdf command, Deadline deadline) {
        Optional<Size> paper = command.options().get(PrintPdf.PAPER);
        ObjectNode params = object().put("printBackground", true)
                .put("landscape", command.options().isOn(PrintPdf.LANDSCAPE))
                .put(
                        "paperWidth",
                        paper.map(size -> size.width() / PIXELS_AN_INCH).orElse(A4_WIDTH_INCHES))
                .put(
                        "paperHeight",
                        paper.map(size -> size.height() / PIXELS_AN_INCH).orElse(A4_HEIGHT_INCHES));
        List.of("marginTop", "marginBottom", "marginLeft", "marginRight").forEach(side -> params.put(side, 0));
        JsonNode reply = sessions.tab(command.tab()).ready().ask("Page.printToPDF", params, deadline);
        return Bytes.fromBase64(reply.path("data").asString());
    }

    private Ok startVideo(StartVideo command, Deadline deadline) {
        sessions.tab(command.tab()).ready().screencast().start(deadline);
        return Ok.OK;
    }

    private Bytes stopVideo(StopVideo command, Deadline deadline) {
        return sessions.tab(command.tab())
                .ready()
                .screencast()
                .stop(deadline)
                .finish(elements, command.tab(), deadline);
    }

    private Attempt<Download> awaitDownload(AwaitDownload command, Deadline deadline) {
        return sessions.get(command.session()).downloads().await(command, deadline);
    }
}

package dev.porthole.mcp.internal.bridges.computer;

import static dev.porthole.mcp.internal.bridges.computer.ComputerTools.COORDINATE;
import static dev.porthole.mcp.internal.bridges.computer.ComputerTools.REF;
import static dev.porthole.mcp.internal.bridges.computer.ComputerTools.inTab;
import static java.util.Objects.requireNonNull;

import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.GifRecorder;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Pictures;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Box;
import dev.porthole.port.Bytes;
import dev.porthole.port.Capability;
import dev.porthole.port.Size;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.extraction.Evaluate;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Screenshots and GIFs of the set {@code computer}, and giving them to a page. */
final class ComputerImageTools {
    private static final double LONGEST_ZOOMED_SIDE = 1_024;
    private static final double MOST_ZOOM = 4;
    private static final int RULER = 100;

    private static final Param<String> IMAGE = Param.text("imageId").about("The ID of an earlier screenshot.");
    private static final Param<String> FILENAME = Param.text("filename").optional();
    private static final Param<String> GIF_ACTION =
            Param.choice("action", "start_recording", "stop_recording", "export", "clear");
    private static final Param<Map<String, String>> OVERLAYS =
            Param.dictionary("options").unlisted();

    private ComputerImageTools() {}

    static List<Tool> all() {
        return List.of(
                Tool.acts(
                        "upload_image",
                        "Give a screenshot to a file input by its ref, or drop it at a coordinate.",
                        inTab(ComputerImageTools::upload),
                        IMAGE,
                        REF.optional(),
                        COORDINATE,
                        FILENAME),
                Tool.acts(
                        "gif_creator",
                        "Take a frame after each action, and export them as an animated GIF.",
                        inTab(ComputerImageTools::gif),
                        GIF_ACTION,
                        FILENAME,
                        COORDINATE.about("Where to drop the exported GIF."),
                        Param.flag("download").unlisted(),
                        OVERLAYS));
    }

    /** In CSS pixels, whatever the screen's density, so that a place in it is a coordinate. */
    static ToolResult screenshot(Agent agent) {
        Bytes png = agent.page().screenshot();
        double density = density(agent);
        return shown(agent, "A screenshot", Math.abs(density - 1) < 0.01 ? png : Pictures.scaled(png, 1 / density));
    }

    static ToolResult zoom(Agent agent, List<Double> region) {
        var box = new Box(region.get(0), region.get(1), region.get(2) - region.get(0), region.get(3) - region.get(1));
        if (box.width() < 1 || box.height() < 1) {
            throw Arguments.refusal(
                    "Send \"region\" as [left, top, right, bottom], with right past left and bottom below top.");
        }
        Bytes part = agent.page().screenshot(Screenshot.CLIP.is(box));
        Size size = Pictures.sizeOf(part);
        double factor = Math.min(MOST_ZOOM, LONGEST_ZOOMED_SIDE / Math.max(size.width(), size.height()));
        return shown(agent, "The region", Pictures.scaled(part, Math.max(1, factor)));
    }

    private static ToolResult shown(Agent agent, String what, Bytes png) {
        Size size = Pictures.sizeOf(png);
        String id = agent.session()
                .kept(ScreenshotStore.class, ScreenshotStore::new)
                .add(png);
        return Pictures.reply(
                agent, png, "png", "%s (%dx%d, png) - ID: %s".formatted(what, size.width(), size.height(), id));
    }

    /** Where no script may ask, a picture of a known width tells. */
    private static double density(Agent agent) {
        if (agent.settings().get(Settings.ALLOW_SCRIPTS)
                && agent.browser().supports(Capability.of(Evaluate.ISOLATED))) {
            return agent.exporter()
                    .unrecorded(() ->
                            ((Number) requireNonNull(agent.page().evaluateIsolated("devicePixelRatio"))).doubleValue());
        }
        return Pictures.sizeOf(agent.page().screenshot(Screenshot.CLIP.is(new Box(0, 0, RULER, 1))))
                        .width()
                / (double) RULER;
    }

    private static ToolResult upload(Agent agent, Arguments given) {
        if (given.find(REF).isPresent() == given.find(COORDINATE).isPresent()) {
            throw Arguments.refusal("upload_image needs either \"ref\" or \"coordinate\".");
        }
        Bytes png = agent.session()
                .kept(ScreenshotStore.class, ScreenshotStore::new)
                .get(given.get(IMAGE));
        Path file = agent.savedFiles().handOver(given.find(FILENAME).orElse("image.png"), png);
        return agent.act(page -> given.find(COORDINATE)
                .ifPresentOrElse(
                        at -> page.drop(file, at.x(), at.y()),
                        () -> page.find(given.get(REF)).upload(file)));
    }

    private static ToolResult gif(Agent agent, Arguments given) {
        GifRecorder gif = agent.session().gifRecorder();
        return switch (given.get(GIF_ACTION)) {
            case "start_recording" -> {
                gif.start(agent.page());
                yield ToolResult.of("Taking a frame after each action.");
            }
            case "stop_recording" -> ToolResult.of("Stopped. Frames kept for export: " + gif.stop() + ".");
            case "clear" -> {
                gif.clear();
                yield ToolResult.of("The frames are discarded.");
            }
            default -> export(agent, given, gif.gif());
        };
    }

    private static ToolResult export(Agent agent, Arguments given, Bytes gif) {
        String name = given.find(FILENAME).orElse("recording").replaceFirst("(?i)\\.gif$", "") + ".gif";
        String saved = agent.savedFiles().keep(name, "image/gif", gif);
        String dropped = given.find(COORDINATE)
                .map(at -> agent.act(page -> page.drop(agent.savedFiles().handOver(name, gif), at.x(), at.y()))
                        .text())
                .orElse("");
        return ToolResult.of(
                saved,
                given.find(OVERLAYS).isPresent() ? "It has no overlays: \"options\" has no effect." : "",
                dropped);
    }
}

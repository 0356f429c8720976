package dev.porthole.mcp.internal.sets;

import dev.porthole.Locator;
import dev.porthole.Text;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.GifRecorder;
import dev.porthole.mcp.internal.agent.UntrustedText;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Options;
import dev.porthole.port.capture.Download;
import dev.porthole.port.capture.PrintPdf;
import dev.porthole.port.extraction.FindElements;
import java.util.List;
import java.util.function.Supplier;
import tools.jackson.databind.json.JsonMapper;

/** The set {@code capture}: what can be taken away from a page. */
public final class CaptureTools {
    private static final Param<Boolean> LANDSCAPE = Param.flag("landscape");
    private static final Param<String> VIDEO_ACTION = Param.choice("action", "start", "stop");
    private static final Param<String> GIF_ACTION = Param.choice("action", "start", "stop");
    private static final Param<String> NAME = Param.text("name").optional();
    private static final Param<String> WHAT =
            Param.choice("what", "text", "html", "value", "attribute", "table", "elements");
    private static final Param<String> ATTRIBUTE = Param.text("attribute").optional();

    private CaptureTools() {}

    public static List<Tool> all() {
        return List.of(
                Tool.reads(
                        "browser_pdf_save",
                        "Print the page to a PDF file.",
                        (agent, given) -> ToolResult.of(agent.savedFiles()
                                .keep(
                                        "page.pdf",
                                        "application/pdf",
                                        agent.page().pdf(given.add(Options.none(), PrintPdf.LANDSCAPE, LANDSCAPE)))),
                        LANDSCAPE),
                Tool.reads(
                        "browser_video",
                        "Start recording the tab, or stop and save a WebM.",
                        CaptureTools::video,
                        VIDEO_ACTION),
                Tool.reads(
                        "browser_gif",
                        "Start taking a frame after each action, or stop and save an animated GIF.",
                        CaptureTools::gif,
                        GIF_ACTION),
                Tool.reads(
                        "browser_download",
                        "Wait for a download, the newest if no name is sent, and keep it.",
                        CaptureTools::download,
                        NAME),
                Tool.reads(
                        "browser_extract",
                        "Read the text, HTML, value, an attribute or the table of an element or the page, or list all matching elements with their boxes.",
                        CaptureTools::extract,
                        WHAT,
                        CommonParams.ANY_TARGET,
                        ATTRIBUTE));
    }

    private static ToolResult video(Agent agent, Arguments given) {
        if (given.get(VIDEO_ACTION).equals("stop")) {
            return ToolResult.of(agent.savedFiles()
                    .keep("video.webm", "video/webm", agent.page().stopVideo()));
        }
        agent.page().startVideo();
        return ToolResult.of("Recording.");
    }

    private static ToolResult gif(Agent agent, Arguments given) {
        GifRecorder gif = agent.session().gifRecorder();
        if (given.get(GIF_ACTION).equals("stop")) {
            String saved = agent.savedFiles().keep("actions.gif", "image/gif", gif.gif());
            gif.clear();
            return ToolResult.of(saved);
        }
        gif.start(agent.page());
        return ToolResult.of("Taking a frame after each action.");
    }

    private static ToolResult download(Agent agent, Arguments given) {
        Download download = given.find(NAME).map(agent.browser()::download).orElseGet(agent.browser()::download);
        return ToolResult.of(agent.savedFiles().keep(download.name(), download.file()));
    }

    private static ToolResult extract(Agent agent, Arguments given) {
        Locator element = agent.page().find(CommonParams.targetOrPage(given));
        JsonMapper json = JsonMapper.shared();
        String text = switch (given.get(WHAT)) {
            case "text" -> element.text();
            case "html" -> element.html();
            case "value" -> unlessPassword(element, element::value);
            case "attribute" ->
                unlessPassword(
                        element, () -> element.attribute(given.get(ATTRIBUTE)).orElse("null"));
            case "table" -> json.writeValueAsString(element.cells());
            default ->
                json.writeValueAsString(agent.browser()
                        .execute(new FindElements(
                                agent.page().id(), given.get(CommonParams.TARGET), FindElements.REFS.is(true))));
        };
        return ToolResult.of(UntrustedText.fenced("text", UntrustedText.cut(agent.mask(text), UntrustedText.CAP)));
    }

    private static String unlessPassword(Locator element, Supplier<String> read) {
        return element.attribute("type").filter("password"::equalsIgnoreCase).isPresent() ? Text.MASK : read.get();
    }
}

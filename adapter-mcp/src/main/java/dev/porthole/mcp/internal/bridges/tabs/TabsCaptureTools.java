package dev.porthole.mcp.internal.bridges.tabs;

import static dev.porthole.mcp.internal.bridges.JsonReply.object;
import static dev.porthole.mcp.internal.bridges.TabArgument.TAB_ID;

import dev.porthole.Page;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.SavedFiles;
import dev.porthole.mcp.internal.bridges.JsonReply;
import dev.porthole.mcp.internal.bridges.TabArgument;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Pictures;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Bytes;
import dev.porthole.port.Options;
import dev.porthole.port.TabId;
import dev.porthole.port.capture.Screenshot;
import java.nio.file.Path;
import java.util.List;

/** The tools of the set {@code tabs} that take pictures and videos. */
final class TabsCaptureTools {
    private static final String STREAM = "video-";

    private static final Param<String> FORMAT =
            Param.choice("format", "png", "jpeg").optional();
    private static final Param<Integer> QUALITY =
            Param.whole("quality", 0, 100).optional().about("Of a JPEG; 100 if not sent.");
    private static final Param<Boolean> AUDIO = Param.flag("audio").about("Only false.");
    private static final Param<String> STREAM_ID = Param.text("streamId").about("From browser_capture_video.");

    private TabsCaptureTools() {}

    static List<Tool> all() {
        return List.of(
                Tool.reads(
                        "browser_screenshot",
                        "A picture of the viewport.",
                        TabsCaptureTools::screenshot,
                        TAB_ID,
                        TabsTools.WINDOW_ID,
                        FORMAT,
                        QUALITY),
                Tool.reads(
                        "browser_capture_video",
                        "Start to record a tab, at its own size and pace.",
                        TabsCaptureTools::start,
                        TAB_ID,
                        AUDIO,
                        wish("width"),
                        wish("height"),
                        wish("frameRate")),
                Tool.reads(
                        "browser_stop_video",
                        "End a recording, and save it as a WebM.",
                        TabsCaptureTools::stop,
                        STREAM_ID,
                        TAB_ID.unlisted()));
    }

    private static Param<Integer> wish(String name) {
        return Param.whole(name, 1, 10_000).optional().about("Accepted, and without effect.");
    }

    private static ToolResult screenshot(Agent agent, Arguments given) {
        String format = given.find(FORMAT).orElse("png");
        Options<Screenshot> options = format.equals("jpeg")
                ? Screenshot.JPEG_QUALITY.is(Math.max(1, given.find(QUALITY).orElse(100)))
                : Options.none();
        return ToolResult.picture(
                Pictures.fitted(TabArgument.page(agent, given).screenshot(options)),
                "image/" + format,
                JsonReply.success().text());
    }

    private static ToolResult start(Agent agent, Arguments given) {
        if (given.isOn(AUDIO)) {
            throw Arguments.refusal("Porthole records no sound. Leave out \"audio\".");
        }
        Page page = TabArgument.page(agent, given);
        page.startVideo();
        return JsonReply.of(object(
                "streamId",
                STREAM + agent.session().numbers().of(page.id()),
                "message",
                "Recording the tab at its own size and pace, until browser_stop_video."));
    }

    private static ToolResult stop(Agent agent, Arguments given) {
        String id = given.get(STREAM_ID);
        if (!id.matches(STREAM + "\\d{1,9}")) {
            throw Arguments.refusal(
                    "There is no such recording. Send the \"streamId\" that browser_capture_video gave.");
        }
        TabId tab = agent.session().numbers().tab(Integer.parseInt(id.substring(STREAM.length())));
        Bytes video = agent.browser().page(tab).stopVideo();
        Path file = agent.savedFiles().save("video.webm", "video/webm", video);
        String uri = SavedFiles.URI_PREFIX + file.getFileName();
        return JsonReply.of(
                object("path", file.toString(), "uri", uri, "mimeType", "video/webm", "size", video.size()));
    }
}

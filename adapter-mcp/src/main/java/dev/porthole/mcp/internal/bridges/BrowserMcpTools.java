package dev.porthole.mcp.internal.bridges;

import static dev.porthole.mcp.internal.sets.InputTools.KEY;
import static dev.porthole.mcp.internal.sets.InputTools.SUBMIT;
import static dev.porthole.mcp.internal.sets.InputTools.TEXT;
import static dev.porthole.mcp.internal.sets.InputTools.VALUES;

import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.UntrustedText;
import dev.porthole.mcp.internal.sets.CommonParams;
import dev.porthole.mcp.internal.sets.CompositeActions;
import dev.porthole.mcp.internal.sets.InputTools;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Pictures;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.Query;
import dev.porthole.port.tabs.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The set {@code browsermcp}: BrowserMCP's tools, which answer with the whole snapshot. */
public final class BrowserMcpTools {
    /** In characters. */
    private static final int LONGEST_SNAPSHOT = 1_000_000;

    private static final Param<String> URL = Param.text("url");
    private static final Param<String> ELEMENT = description("element");
    private static final Param<Query> REF = ref("ref", "target");
    private static final Param<Query> START = ref("startRef", "startTarget");
    private static final Param<Query> END = ref("endRef", "endTarget");

    private static final Param<Double> TIME = Param.number("time", 0, 300).about("Seconds.");

    private BrowserMcpTools() {}

    private static Param<String> description(String name) {
        return Param.text(name).optional().about("The element in words, for the user.");
    }

    private static Param<Query> ref(String name, String alias) {
        return CommonParams.target(name, alias).about("From the snapshot, such as e12.");
    }

    public static List<Tool> all() {
        return List.of(
                Tool.moves(
                        "browser_navigate",
                        "Go to a URL.",
                        (agent, given) -> after(agent, page -> page.open(TabArgument.address(agent, given.get(URL)))),
                        URL),
                Tool.moves("browser_go_back", "Go back.", (agent, given) -> after(agent, Page::back)),
                Tool.moves("browser_go_forward", "Go forward.", (agent, given) -> after(agent, Page::forward)),
                Tool.reads(
                        "browser_snapshot",
                        "The page's accessibility tree, with a ref for each element.",
                        BrowserMcpTools::snapshot),
                Tool.acts(
                        "browser_click", "Click an element.", onRef((element, given) -> element.click()), ELEMENT, REF),
                Tool.moves(
                        "browser_hover",
                        "Hover over an element.",
                        onRef((element, given) -> element.hover()),
                        ELEMENT,
                        REF),
                Tool.acts(
                        "browser_type", "Replace a field's text.", onRef(InputTools::type), ELEMENT, REF, TEXT, SUBMIT),
                Tool.acts(
                        "browser_select_option",
                        "Choose a dropdown's options, by name or value.",
                        onRef(InputTools::select),
                        ELEMENT,
                        REF,
                        VALUES),
                Tool.acts(
                        "browser_drag",
                        "Drag one element onto another.",
                        (agent, given) ->
                                after(agent, page -> page.find(given.get(START)).dragTo(page.find(given.get(END)))),
                        description("startElement"),
                        START,
                        description("endElement"),
                        END),
                Tool.acts(
                        "browser_press_key",
                        "Press a key wherever the focus is. Enter and Escape also answer a dialog.",
                        (agent, given) -> after(agent, page -> CompositeActions.pressOrAnswer(page, given.get(KEY))),
                        KEY),
                Tool.reads("browser_wait", "Wait for a time.", BrowserMcpTools::pause, TIME),
                Tool.reads(
                        "browser_get_console_logs",
                        "Console messages and page errors, one JSON object a line.",
                        BrowserMcpTools::logs),
                Tool.reads(
                        "browser_screenshot",
                        "A picture of the viewport.",
                        (agent, given) ->
                                Pictures.reply(agent, agent.page().screenshot(), "png", "A picture of the viewport.")));
    }

    private static ToolResult after(Agent agent, Consumer<Page> action) {
        Page page = agent.page();
        return ToolResult.of(agent.session().wholeAfter(() -> action.accept(page), BrowserMcpTools::wording));
    }

    private static ToolResult snapshot(Agent agent, Arguments given) {
        return ToolResult.of(agent.sessionInTab().whole(BrowserMcpTools::wording));
    }

    private static String wording(Tab tab, List<String> snapshot) {
        return "- Page URL: " + UntrustedText.cut(tab.url(), 2_000)
                + "\n- Page Title: " + UntrustedText.cut(tab.title(), 300).replaceAll("\\R", " ")
                + "\n- Page Snapshot\n"
                + UntrustedText.inFence("yaml", UntrustedText.cut(String.join("\n", snapshot), LONGEST_SNAPSHOT));
    }

    private static Tool.Body onRef(BiConsumer<Locator, Arguments> action) {
        return (agent, given) -> after(agent, page -> action.accept(page.find(given.get(REF)), given));
    }

    private static ToolResult pause(Agent agent, Arguments given) {
        CompositeActions.pause(agent, given.get(TIME));
        return ToolResult.of("Waited for " + JsonReply.number(given.get(TIME)) + " seconds");
    }

    private static ToolResult logs(Agent agent, Arguments given) {
        agent.sessionInTab();
        List<String> lines = new ArrayList<>();
        for (EventLog.Entry entry : agent.browser().events().since(0)) {
            if (entry.event() instanceof Event.Console console) {
                lines.add(log(agent, console.level().name().toLowerCase(Locale.ROOT), entry, console.text()));
            } else if (entry.event() instanceof Event.PageError error) {
                lines.add(log(agent, "exception", entry, error.message()));
            }
        }
        return ToolResult.ofJson(String.join("\n", lines));
    }

    private static String log(Agent agent, String type, EventLog.Entry entry, String message) {
        String shown = UntrustedText.cut(agent.browser().secrets().maskLogged(message), 1_000);
        long time = entry.time().toEpochMilli();
        return JsonReply.line(JsonReply.object("type", type, "timestamp", time, "message", shown));
    }
}

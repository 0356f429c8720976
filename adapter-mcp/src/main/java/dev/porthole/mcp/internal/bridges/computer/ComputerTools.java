package dev.porthole.mcp.internal.bridges.computer;

import static dev.porthole.mcp.internal.bridges.JsonReply.object;
import static dev.porthole.mcp.internal.bridges.TabArgument.TAB_ID;

import dev.porthole.Page;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.TabNumbers;
import dev.porthole.mcp.internal.bridges.JsonReply;
import dev.porthole.mcp.internal.bridges.TabArgument;
import dev.porthole.mcp.internal.sets.CommonParams;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Options;
import dev.porthole.port.Point;
import dev.porthole.port.Query;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The set {@code computer}, and those of its tools that are about tabs. */
public final class ComputerTools {
    static final Param<Query> REF = CommonParams.target("ref", "ref_id").about("From read_page or find, such as e12.");
    static final Param<Point> COORDINATE = point("coordinate").about("[x, y] in the viewport, as in a screenshot.");

    private static final Param<String> URL = Param.text("url");
    private static final Param<Boolean> CREATE = Param.flag("createIfEmpty").about("Open a tab if there is none.");
    private static final Param<Integer> WIDTH = Param.whole("width", 1, 10_000);
    private static final Param<Integer> HEIGHT = Param.whole("height", 1, 10_000);

    private ComputerTools() {}

    static Param<Point> point(String name) {
        return Param.number(name, 0, 10_000)
                .tuple(2)
                .map(pair -> new Point(pair.get(0), pair.get(1)))
                .optional();
    }

    public static List<Tool> all() {
        Stream<Tool> inBrowser = Stream.of(
                        tabs(),
                        ComputerInputTools.all(),
                        ComputerReadingTools.all(),
                        ComputerLogTools.all(),
                        ComputerImageTools.all(),
                        ShortcutTools.all())
                .flatMap(List::stream)
                .map(ComputerTools::acting);
        return Stream.of(inBrowser, ProgressTools.all().stream(), ComputerStatusTools.all().stream())
                .flatMap(tools -> tools)
                .map(ComputerTools::withTabId)
                .toList();
    }

    /** A tool's work in the tab that the call names, which becomes the current one. */
    static Tool.Body inTab(Tool.Body body) {
        return (agent, given) -> {
            TabArgument.follow(agent, given);
            return body.run(agent, given);
        };
    }

    private static Tool acting(Tool tool) {
        return new Tool(tool.name(), tool.description(), tool.effect(), tool.params(), (agent, given) -> {
            ProgressTools.resume(agent);
            return tool.body().run(agent, given);
        });
    }

    private static Tool withTabId(Tool tool) {
        List<Param<?>> params = new ArrayList<>(tool.params());
        params.add(TAB_ID);
        return new Tool(tool.name(), tool.description(), tool.effect(), List.copyOf(params), tool.body());
    }

    private static List<Tool> tabs() {
        return List.of(
                Tool.moves(
                        "navigate",
                        "Go to a URL, or \"back\" or \"forward\". Returns the page's tree.",
                        inTab(ComputerTools::navigate),
                        URL),
                Tool.moves(
                        "tabs_context",
                        "List this client's tabs, and those that the user shared.",
                        (agent, given) -> context(agent, given, UnaryOperator.identity()),
                        CREATE,
                        URL.unlisted()),
                Tool.moves(
                        "tabs_context_mcp",
                        "List only the tabs that this client opened, and their popups.",
                        (agent, given) -> context(agent, given, agent.session().numbers()::own),
                        CREATE,
                        URL.unlisted()),
                Tool.moves(
                        "tabs_create",
                        "Open a tab, and make it the current one.",
                        ComputerTools::create,
                        URL.optional()),
                Tool.moves(
                        "tabs_create_mcp",
                        "Open a tab among this client's own, and make it the current one.",
                        ComputerTools::create,
                        URL.optional()),
                Tool.moves(
                        "resize_window",
                        "Resize the window, so that the page has this size.",
                        inTab((agent, given) -> agent.act(page -> page.resize(given.get(WIDTH), given.get(HEIGHT)))),
                        WIDTH,
                        HEIGHT));
    }

    private static ToolResult navigate(Agent agent, Arguments given) {
        return agent.move(
                switch (given.get(URL).strip().toLowerCase(Locale.ROOT)) {
                    case "back" -> Page::back;
                    case "forward" -> Page::forward;
                    default -> page -> page.open(TabArgument.address(agent, given.get(URL)));
                });
    }

    private static ToolResult context(Agent agent, Arguments given, UnaryOperator<List<Tab>> kept) {
        List<Tab> tabs = kept.apply(agent.browser().tabs());
        if (tabs.isEmpty() && (given.isOn(CREATE) || given.find(URL).isPresent())) {
            TabArgument.open(agent, given.find(URL), Options.none());
            tabs = kept.apply(agent.browser().tabs());
        }
        TabNumbers numbers = agent.session().numbers();
        return JsonReply.of(object(
                "availableTabs", tabs.stream().map(tab -> describe(agent, tab)).toList(),
                "currentTabId",
                        tabs.stream()
                                .filter(Tab::active)
                                .findFirst()
                                .map(tab -> numbers.of(tab.id()))
                                .orElse(null)));
    }

    private static ToolResult create(Agent agent, Arguments given) {
        Page page = TabArgument.open(agent, given.find(URL), Options.none());
        return JsonReply.of(describe(agent, agent.browser().execute(new DescribeTab(page.id()))));
    }

    private static Object describe(Agent agent, Tab tab) {
        return object("tabId", agent.session().numbers().of(tab.id()), "title", tab.title(), "url", tab.url());
    }
}

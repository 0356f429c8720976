package dev.porthole.mcp.internal.sets;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.tabs.Tab;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The default set's navigation and tabs. */
public final class NavigationTools {
    private static final Param<String> URL = Param.text("url");
    private static final Param<String> ACTION = Param.choice("action", "list", "new", "close", "select");
    private static final Param<Integer> INDEX =
            Param.whole("index", 0, 1_000).optional().about("From 0.");
    private static final Param<Boolean> NO_CACHE = Param.flag("bypassCache");
    private static final Param<Integer> WIDTH = Param.whole("width", 1, 10_000);
    private static final Param<Integer> HEIGHT = Param.whole("height", 1, 10_000);

    private NavigationTools() {}

    public static List<Tool> all() {
        return List.of(
                Tool.moves(
                        "browser_navigate",
                        "Go to a URL. Returns the page's snapshot.",
                        (agent, given) -> agent.move(page -> page.open(given.get(URL))),
                        URL),
                Tool.moves("browser_navigate_back", "Go back.", (agent, given) -> agent.move(Page::back)),
                Tool.moves("browser_navigate_forward", "Go forward.", (agent, given) -> agent.move(Page::forward)),
                Tool.moves(
                        "browser_reload",
                        "Reload the page.",
                        (agent, given) -> agent.move(given.isOn(NO_CACHE) ? Page::reloadWithoutCache : Page::reload),
                        NO_CACHE),
                Tool.moves(
                        "browser_tabs",
                        "List, open, close or select tabs.",
                        NavigationTools::tabs,
                        ACTION,
                        INDEX,
                        URL.optional()),
                Tool.moves(
                        "browser_resize",
                        "Resize the page.",
                        (agent, given) -> agent.act(page -> page.resize(given.get(WIDTH), given.get(HEIGHT))),
                        WIDTH,
                        HEIGHT),
                Tool.acts(
                        "browser_close",
                        "Close this session's tabs. The next call starts afresh.",
                        NavigationTools::close));
    }

    private static ToolResult close(Agent agent, Arguments given) {
        agent.closeBrowser();
        return ToolResult.of("Closed. browser_export_feature still has what was done.");
    }

    private static ToolResult tabs(Agent agent, Arguments given) {
        Browser browser = agent.browser();
        switch (given.get(ACTION)) {
            case "new" -> {
                Page opened = browser.newPage();
                return agent.move(page -> given.find(URL).ifPresent(opened::open));
            }
            case "select" -> {
                return agent.move(page -> tabAt(browser, given.get(INDEX)).activate());
            }
            case "close" ->
                given.find(INDEX)
                        .map(index -> tabAt(browser, index))
                        .orElseGet(browser::page)
                        .close();
            default -> {}
        }
        List<Tab> tabs = browser.tabs();
        return ToolResult.of(
                tabs.isEmpty()
                        ? "No tab is open."
                        : IntStream.range(0, tabs.size())
                                .mapToObj(index -> index
                                        + (tabs.get(index).active() ? " (current): " : ": ")
                                        + agent.session().words(tabs.get(index)))
                                .collect(Collectors.joining("\n")));
    }

    private static Page tabAt(Browser browser, int index) {
        List<Tab> tabs = browser.tabs();
        if (index >= tabs.size()) {
            throw Arguments.refusal(
                    tabs.isEmpty()
                            ? "No tab is open. Use the action \"new\"."
                            : "There is no tab " + index + ". Send an index from 0 to " + (tabs.size() - 1) + ".");
        }
        return browser.page(tabs.get(index).id());
    }
}

package dev.porthole.mcp.internal.bridges.tabs;

import static dev.porthole.mcp.internal.bridges.JsonReply.object;
import static dev.porthole.mcp.internal.bridges.TabArgument.TAB_ID;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.bridges.JsonReply;
import dev.porthole.mcp.internal.bridges.TabArgument;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Options;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.Tab;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The set {@code tabs}: the commands of the extension protocol's version 1, each with its result as JSON. */
public final class TabsTools {
    /** The port knows no windows: a client's tabs count as one. */
    static final int WINDOW = 1;

    static final Param<Integer> WINDOW_ID =
            Param.whole("windowId", WINDOW, WINDOW).optional().about("A client has one window, 1.");

    private static final Param<String> URL = Param.text("url");
    private static final Param<Boolean> ACTIVE = Param.flag("active").about("True if not sent.");
    private static final Param<Integer> INDEX =
            Param.whole("index", 0, Integer.MAX_VALUE).optional().about("Only the last place can be had.");
    private static final Param<Boolean> PINNED = Param.flag("pinned").about("Only false.");
    private static final Param<Boolean> NO_CACHE = Param.flag("bypassCache");

    private TabsTools() {}

    public static List<Tool> all() {
        return Stream.of(tabs(), TabsPageTools.all(), TabsCaptureTools.all(), TabsStorageTools.all())
                .flatMap(List::stream)
                .toList();
    }

    /** A tool's work that is done to the tab that the call names, and has nothing to tell but that. */
    static Tool.Body onTab(BiConsumer<Page, Arguments> action) {
        return (agent, given) -> {
            action.accept(TabArgument.page(agent, given), given);
            return JsonReply.success();
        };
    }

    private static List<Tool> tabs() {
        return List.of(
                Tool.reads("browser_list_tabs", "List the tabs.", TabsTools::list),
                Tool.moves(
                        "browser_create_tab",
                        "Open a URL in a new tab.",
                        TabsTools::create,
                        URL,
                        ACTIVE,
                        WINDOW_ID,
                        INDEX,
                        PINNED),
                Tool.acts("browser_close_tab", "Close a tab.", onTab((page, given) -> page.close()), TAB_ID),
                Tool.moves(
                        "browser_activate_tab",
                        "Make a tab the current one.",
                        onTab((page, given) -> page.activate()),
                        TAB_ID),
                Tool.moves("browser_reload", "Reload a tab.", onTab(TabsTools::reload), TAB_ID, NO_CACHE),
                Tool.moves(
                        "browser_navigate",
                        "Go to a URL, and wait until it has loaded.",
                        TabsTools::navigate,
                        TAB_ID,
                        URL),
                Tool.moves("browser_go_back", "Go back.", onTab((page, given) -> page.back()), TAB_ID),
                Tool.moves("browser_go_forward", "Go forward.", onTab((page, given) -> page.forward()), TAB_ID));
    }

    private static ToolResult list(Agent agent, Arguments given) {
        List<Map<String, Object>> listed = new ArrayList<>();
        for (Tab tab : agent.browser().tabs()) {
            Map<String, Object> entry = describe(agent, tab);
            entry.putAll(object("active", tab.active(), "windowId", WINDOW, "index", listed.size()));
            // The port does not know the rest. Clients read them, so they are those of an ordinary tab.
            entry.putAll(object(
                    "pinned", false, "audible", false, "mutedInfo", object("muted", false), "status", "complete"));
            listed.add(entry);
        }
        return JsonReply.of(object("tabs", listed));
    }

    private static Map<String, Object> describe(Agent agent, Tab tab) {
        return object("id", agent.session().numbers().of(tab.id()), "url", tab.url(), "title", tab.title());
    }

    private static ToolResult create(Agent agent, Arguments given) {
        Browser browser = agent.browser();
        if (given.isOn(PINNED)) {
            throw Arguments.refusal("Porthole pins no tabs. Leave out \"pinned\".");
        }
        if (given.find(INDEX).filter(index -> index < browser.tabs().size()).isPresent()) {
            throw Arguments.refusal("A new tab is always the last. Leave out \"index\".");
        }
        Page page = TabArgument.open(
                agent, given.find(URL), given.find(ACTIVE).orElse(true) ? Options.none() : OpenTab.BACKGROUND.is(true));
        return JsonReply.of(describe(agent, browser.execute(new DescribeTab(page.id()))));
    }

    private static void reload(Page page, Arguments given) {
        if (given.isOn(NO_CACHE)) {
            page.reloadWithoutCache();
        } else {
            page.reload();
        }
    }

    private static ToolResult navigate(Agent agent, Arguments given) {
        TabArgument.page(agent, given).open(TabArgument.address(agent, given.get(URL)));
        return JsonReply.success();
    }
}

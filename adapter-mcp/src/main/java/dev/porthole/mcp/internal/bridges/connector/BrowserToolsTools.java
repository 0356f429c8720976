package dev.porthole.mcp.internal.bridges.connector;

import dev.porthole.PortholeException;
import dev.porthole.audit.Category;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.bridges.JsonReply;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Pictures;
import dev.porthole.mcp.internal.tool.Progress;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The set {@code browser-tools}. Its answers are JSON, the same as the connector's routes give. */
public record BrowserToolsTools(Connector connector) {
    private static final Param<Integer> TAB =
            Param.whole("tabId", 1, Integer.MAX_VALUE).optional().about("From listBrowserTabs.");
    private static final Param<List<String>> KEYWORDS =
            Param.text("keywords").list().optional().about("Only entries with one of these words.");
    private static final Param<List<String>> URL_KEYWORDS =
            Param.text("urlKeywords").list().optional().about("Only requests with one of these in their address.");

    public List<Tool> all() {
        return List.of(
                log("getConsoleLogs", "The latest console messages, but errors.", Log.CONSOLE_LOGS, TAB, KEYWORDS),
                log("getConsoleErrors", "The latest console and uncaught errors.", Log.CONSOLE_ERRORS, TAB, KEYWORDS),
                log("getNetworkErrors", "The latest failed requests.", Log.NETWORK_ERRORS, TAB, KEYWORDS, URL_KEYWORDS),
                log(
                        "getNetworkLogs",
                        "The latest successful page, fetch and XHR requests.",
                        Log.NETWORK_SUCCESS,
                        TAB,
                        KEYWORDS,
                        URL_KEYWORDS),
                Tool.reads("takeScreenshot", "Save and show a screenshot of the tab.", guarded(this::screenshot), TAB),
                Tool.reads(
                        "getSelectedElement",
                        "The element that the user selected in DevTools.",
                        json(given -> connector.selectedElement(given.find(TAB))),
                        TAB),
                Tool.moves("wipeLogs", "Empty the logs, for every client.", json(this::wipe)),
                audit("runAccessibilityAudit", Category.ACCESSIBILITY),
                audit("runPerformanceAudit", Category.PERFORMANCE),
                audit("runSEOAudit", Category.SEO),
                audit("runBestPracticesAudit", Category.BEST_PRACTICES),
                Tool.reads("listBrowserTabs", "The open and shared tabs.", json(given -> connector.tabs())),
                Tool.reads(
                        "getPageInfo",
                        "The tab's address and title.",
                        json(given -> connector.tab(given.find(TAB)).info()),
                        TAB),
                Tool.reads(
                        "getConnectionStatus",
                        "Whether a browser is connected, and how far an audit is.",
                        json(given -> connector.status())),
                Tool.moves(
                        "refreshBrowser",
                        "Reload the tab.",
                        json(given -> connector.tab(given.find(TAB)).refresh()),
                        TAB),
                Tool.reads(
                        "getBrowserStorage",
                        "The tab's local and session storage, and its cookies' names.",
                        json(given -> connector.tab(given.find(TAB)).storage()),
                        TAB));
    }

    private Tool log(String name, String description, Log log, Param<?>... params) {
        return Tool.reads(
                name,
                description,
                json(given -> connector.logs(new LogQuery(
                        List.of(log),
                        given.find(TAB),
                        given.find(KEYWORDS).orElse(List.of()),
                        given.find(URL_KEYWORDS).orElse(List.of())))),
                params);
    }

    private Tool audit(String name, Category category) {
        return Tool.reads(
                name,
                "Lighthouse's " + category + " score for the page, and its findings.",
                json(given -> connector.audit(category, given.find(TAB), Progress::report)),
                TAB);
    }

    private Object wipe(Arguments given) {
        connector.wipeLogs();
        return Map.of("status", "ok");
    }

    private ToolResult screenshot(Agent agent, Arguments given) {
        TabView.Shot shot = connector.tab(given.find(TAB)).screenshot(agent.workspace());
        return ToolResult.picture(Pictures.fitted(shot.png()), "image/png", JsonReply.line(shot.place()));
    }

    private Tool.Body json(Function<Arguments, Object> work) {
        return guarded((agent, given) -> ToolResult.ofJson(JsonReply.line(work.apply(given))));
    }

    /** The tab may be another client's, so its failure is no reason to mend the caller's session. */
    private Tool.Body guarded(Tool.Body body) {
        return (agent, given) -> ConnectorTracing.answer(connector, agent, () -> {
            try {
                return body.run(agent, given);
            } catch (PortholeException failure) {
                return ToolResult.failure(connector.withoutSecrets(String.valueOf(failure.getMessage())));
            }
        });
    }
}

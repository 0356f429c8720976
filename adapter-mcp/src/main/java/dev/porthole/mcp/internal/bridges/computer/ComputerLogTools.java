package dev.porthole.mcp.internal.bridges.computer;

import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.EventFormatter;
import dev.porthole.mcp.internal.agent.UntrustedText;
import dev.porthole.mcp.internal.bridges.TabArgument;
import dev.porthole.mcp.internal.sets.SnapshotSearch;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.TabId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/** The console and the requests of one tab, for the set {@code computer}. */
final class ComputerLogTools {
    private static final Param<String> PATTERN =
            Param.text("pattern").optional().about("A regular expression, in any case.");
    private static final Param<String> URL_PART =
            Param.text("urlPattern").optional().about("A part of the URL.");
    private static final Param<Boolean> ONLY_ERRORS = Param.flag("onlyErrors");
    private static final Param<Boolean> CLEAR = Param.flag("clear").about("Forget all so far, once it is read.");
    private static final Param<Integer> LIMIT =
            Param.whole("limit", 1, 1_000_000).optional().about("The newest so many; 100 if not sent.");

    private record Log(TabId tab, Class<?> kind) {}

    /** Where each log was last cleared. The session's own events stay, for its other readers. */
    private static final class Cursors {
        final Map<Log, Long> cleared = new HashMap<>();
    }

    private ComputerLogTools() {}

    static List<Tool> all() {
        return List.of(
                Tool.reads(
                        "read_console_messages",
                        "A tab's console messages and page errors.",
                        ComputerLogTools::console,
                        PATTERN,
                        ONLY_ERRORS,
                        CLEAR,
                        LIMIT),
                Tool.reads(
                        "read_network_requests",
                        "A tab's requests that have ended.",
                        ComputerLogTools::requests,
                        URL_PART,
                        CLEAR,
                        LIMIT));
    }

    private static ToolResult console(Agent agent, Arguments given) {
        SnapshotSearch search =
                SnapshotSearch.forRegex("(?i)" + given.find(PATTERN).orElse(""));
        return read(
                agent,
                given,
                Event.Console.class,
                (event, line) -> (event instanceof Event.Console || event instanceof Event.PageError)
                        && (!given.isOn(ONLY_ERRORS) || EventLog.isTrouble(event))
                        && search.matches(line),
                "No such message was logged.");
    }

    private static ToolResult requests(Agent agent, Arguments given) {
        String part = given.find(URL_PART).orElse("");
        return read(
                agent,
                given,
                Event.Request.class,
                (event, line) -> event instanceof Event.Request request
                        && agent.mask(request.url()).contains(part),
                "No such request has ended.");
    }

    /** Lines are masked before they are filtered, or a filter could spell out a secret. */
    private static ToolResult read(
            Agent agent, Arguments given, Class<?> kind, BiPredicate<Event, String> wanted, String ifNone) {
        var log = new Log(TabArgument.page(agent, given).id(), kind);
        Map<Log, Long> cleared = agent.session().kept(Cursors.class, Cursors::new).cleared;
        List<String> lines = new ArrayList<>();
        for (EventLog.Entry entry : agent.browser().events().since(cleared.getOrDefault(log, 0L))) {
            String line = agent.browser().secrets().maskLogged(EventFormatter.logLine(entry.event()));
            if (log.tab().equals(entry.event().tab()) && wanted.test(entry.event(), line)) {
                lines.add(line);
            }
            if (given.isOn(CLEAR)) {
                cleared.put(log, entry.number() + 1);
            }
        }
        return ToolResult.of(UntrustedText.newest(lines, given.find(LIMIT).orElse(100), ifNone));
    }
}

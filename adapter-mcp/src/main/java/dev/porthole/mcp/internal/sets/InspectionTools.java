package dev.porthole.mcp.internal.sets;

import static dev.porthole.Porthole.expect;

import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.AgentSession;
import dev.porthole.mcp.internal.agent.UntrustedText;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Pictures;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Bytes;
import dev.porthole.port.Event;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.extraction.Snapshot;
import dev.porthole.shared.CallScope;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.json.JsonMapper;

/** The default set's ways to see and to wait. */
public final class InspectionTools {
    private static final Param<Integer> DEPTH = Param.whole("depth", 1, 1_000).optional();
    private static final Param<String> CURSOR = Param.text("cursor").optional().about("From a snapshot that was cut.");
    private static final Param<String> TEXT = Param.text("text").optional();
    private static final Param<String> REGEX = Param.text("regex").optional();
    private static final Param<String> GONE = Param.text("textGone").optional();
    private static final Param<Double> TIME =
            Param.number("time", 0, 300).optional().about("Seconds: the longest wait for the text, or alone a pause.");
    private static final Param<String> FUNCTION =
            Param.text("function").about("() => …, or with a target (element) => …");
    private static final Param<Boolean> FULL = Param.flag("fullPage");
    private static final Param<String> TYPE =
            Param.choice("type", "png", "jpeg").optional();
    private static final Param<Event.Level> LEVEL =
            Param.choice("level", Event.Level.class).optional().about("The least serious to show.");
    private static final Param<String> FILTER = Param.text("filter").optional().about("A part of the URL.");

    private InspectionTools() {}

    public static List<Tool> all() {
        return List.of(
                Tool.reads(
                        "browser_snapshot",
                        "The accessibility tree of the page or of one element, with refs.",
                        InspectionTools::snapshot,
                        CommonParams.ANY_TARGET,
                        DEPTH,
                        CURSOR,
                        CommonParams.ELEMENT),
                Tool.reads(
                        "browser_find",
                        "The snapshot lines that contain a text or match a regex, with refs and their section.",
                        InspectionTools::find,
                        TEXT,
                        REGEX),
                Tool.reads(
                        "browser_wait_for",
                        "Wait until a text shows or is gone. It becomes a check in the export.",
                        InspectionTools::waitFor,
                        TEXT,
                        GONE,
                        TIME),
                Tool.acts(
                        "browser_evaluate",
                        "Run JavaScript in the page. Returns its JSON value.",
                        InspectionTools::evaluate,
                        FUNCTION,
                        CommonParams.ANY_TARGET,
                        CommonParams.ELEMENT),
                Tool.reads(
                        "browser_take_screenshot",
                        "A picture of the viewport, the whole page or one element.",
                        InspectionTools::screenshot,
                        CommonParams.ANY_TARGET,
                        FULL,
                        TYPE,
                        CommonParams.ELEMENT),
                Tool.reads(
                        "browser_console_messages",
                        "Console messages and page errors.",
                        InspectionTools::console,
                        LEVEL),
                Tool.reads(
                        "browser_network_requests",
                        "The requests that have ended.",
                        InspectionTools::requests,
                        FILTER));
    }

    private static ToolResult snapshot(Agent agent, Arguments given) {
        AgentSession agentSession = agent.sessionInTab();
        if (given.find(CURSOR).isPresent()) {
            return ToolResult.of(agentSession.pages().next(given.get(CURSOR)));
        }
        if (given.find(CommonParams.TARGET).isEmpty() && given.find(DEPTH).isEmpty()) {
            return ToolResult.of(agentSession.view());
        }
        return ToolResult.of(agentSession
                .pages()
                .first(agentSession.snapshot(
                        CommonParams.targetOrPage(given), given.add(Options.none(), Snapshot.DEPTH, DEPTH))));
    }

    private static ToolResult find(Agent agent, Arguments given) {
        if (given.find(TEXT).isPresent() == given.find(REGEX).isPresent()) {
            throw Arguments.refusal("browser_find needs either \"text\" or \"regex\".");
        }
        SnapshotSearch search = given.find(TEXT)
                .map(SnapshotSearch::forText)
                .orElseGet(() -> SnapshotSearch.forRegex(given.get(REGEX)));
        return ToolResult.of(UntrustedText.listed(
                search.in(agent.sessionInTab().snapshot(Query.PAGE, Options.none())),
                "Nothing in the snapshot matches."));
    }

    private static ToolResult waitFor(Agent agent, Arguments given) {
        Optional<Duration> time = given.find(TIME).map(seconds -> Duration.ofMillis(Math.round(seconds * 1_000)));
        if (given.find(TEXT).isEmpty() && given.find(GONE).isEmpty()) {
            double seconds = given.find(TIME)
                    .orElseThrow(() -> Arguments.refusal("browser_wait_for needs \"text\", \"textGone\" or \"time\"."));
            return agent.act(page -> CompositeActions.pause(agent, seconds));
        }
        return agent.act(page -> {
            Runnable checks = () -> {
                given.find(GONE).ifPresent(text -> expect(page).not().toContainText(text));
                given.find(TEXT).ifPresent(text -> expect(page).toContainText(text));
            };
            // The export reads the time from this scope.
            time.ifPresentOrElse(longest -> CallScope.within(longest, checks), checks);
        });
    }

    private static ToolResult evaluate(Agent agent, Arguments given) {
        Object value = agent.page().find(CommonParams.targetOrPage(given)).evaluate(given.get(FUNCTION));
        return ToolResult.of(UntrustedText.fenced(
                "json",
                UntrustedText.cut(agent.mask(JsonMapper.shared().writeValueAsString(value)), UntrustedText.CAP)));
    }

    private static ToolResult screenshot(Agent agent, Arguments given) {
        String type = given.find(TYPE).orElse("png");
        Options<Screenshot> options = given.isOn(FULL) ? Screenshot.FULL_PAGE.is(true) : Options.none();
        Bytes image = agent.page()
                .find(CommonParams.targetOrPage(given))
                .screenshot(type.equals("jpeg") ? options.with(Screenshot.JPEG_QUALITY, 80) : options);
        return Pictures.reply(agent, image, type, "A picture of " + CommonParams.targetOrPage(given) + ".");
    }

    private static ToolResult console(Agent agent, Arguments given) {
        Event.Level least =
                given.find(LEVEL).filter(level -> level != Event.Level.INFO).orElse(Event.Level.LOG);
        return ToolResult.of(agent.session()
                .log(
                        event -> event instanceof Event.PageError
                                || (event instanceof Event.Console console
                                        && console.level().compareTo(least) >= 0),
                        "No such message was logged."));
    }

    private static ToolResult requests(Agent agent, Arguments given) {
        String part = given.find(FILTER).orElse("");
        return ToolResult.of(agent.session()
                .log(
                        event -> event instanceof Event.Request request
                                && request.url().contains(part),
                        "No such request has ended."));
    }
}

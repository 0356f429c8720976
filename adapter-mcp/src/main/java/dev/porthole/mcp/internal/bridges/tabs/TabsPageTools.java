package dev.porthole.mcp.internal.bridges.tabs;

import static dev.porthole.Porthole.expect;
import static dev.porthole.mcp.internal.bridges.JsonReply.number;
import static dev.porthole.mcp.internal.bridges.JsonReply.object;
import static dev.porthole.mcp.internal.bridges.TabArgument.TAB_ID;

import dev.porthole.ErrorCode;
import dev.porthole.Kind;
import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.bridges.JsonReply;
import dev.porthole.mcp.internal.bridges.TabArgument;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Box;
import dev.porthole.port.Capability;
import dev.porthole.port.Point;
import dev.porthole.port.Query;
import dev.porthole.port.extraction.FindElements;
import dev.porthole.port.extraction.Found;
import dev.porthole.shared.CallScope;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The tools of the set {@code tabs} that work inside a page, by CSS selectors. */
final class TabsPageTools {
    private static final int LONGEST_TEXT = 100;

    private static final Param<Query> SELECTOR =
            Param.text("selector").map(TabsPageTools::css).about("CSS.");
    private static final Param<String> ANY_SELECTOR =
            Param.text("selector").optional().about("CSS.");
    private static final Param<Integer> INDEX =
            Param.whole("index", 0, 1_000_000).optional().about("Which match, from 0.");
    private static final Param<String> TEXT = Param.scalar("text");
    private static final Param<Boolean> APPEND = Param.flag("append").about("Keep what the field holds.");
    private static final Param<Double> X = Param.number("x", -1e8, 1e8).optional();
    private static final Param<Double> Y = Param.number("y", -1e8, 1e8).optional();
    private static final Param<String> BEHAVIOR = Param.choice("behavior", "smooth", "instant", "auto")
            .optional()
            .about("All end in the same place, at once.");
    private static final Param<Integer> TIMEOUT =
            Param.whole("timeout", 0, 300_000).optional().about("Milliseconds; 10000 if not sent.");
    private static final Param<String> SCRIPT =
            Param.text("script").about("An expression, or a function body that returns.");
    private static final Param<String> WORLD =
            Param.choice("world", "ISOLATED", "MAIN").optional().about("Only MAIN sees the page's variables.");

    /** As the DOM gives a box. */
    private record Rect(
            Number x, Number y, Number width, Number height, Number top, Number right, Number bottom, Number left) {}

    private TabsPageTools() {}

    static List<Tool> all() {
        return List.of(
                Tool.acts(
                        "browser_click",
                        "Click an element.",
                        TabsTools.onTab(TabsPageTools::click),
                        TAB_ID,
                        SELECTOR,
                        INDEX),
                Tool.acts(
                        "browser_type",
                        "Put text into a field.",
                        TabsTools.onTab(TabsPageTools::type),
                        TAB_ID,
                        SELECTOR,
                        TEXT,
                        APPEND),
                Tool.moves(
                        "browser_scroll",
                        "Scroll the page to a position.",
                        TabsPageTools::scroll,
                        TAB_ID,
                        X,
                        Y,
                        BEHAVIOR),
                Tool.reads(
                        "browser_wait_for_element",
                        "Wait until an element is there.",
                        TabsPageTools::await,
                        TAB_ID,
                        SELECTOR,
                        TIMEOUT),
                Tool.reads(
                        "browser_extract_text",
                        "The page's text, or a list of that of each match.",
                        TabsPageTools::text,
                        TAB_ID,
                        ANY_SELECTOR),
                Tool.reads(
                        "browser_find_elements",
                        "Describe all matching elements.",
                        TabsPageTools::elements,
                        TAB_ID,
                        SELECTOR),
                Tool.acts(
                        "browser_execute_script",
                        "Run JavaScript. Returns its JSON value.",
                        TabsPageTools::script,
                        TAB_ID,
                        SCRIPT,
                        WORLD));
    }

    private static Query css(String selector) {
        return Query.of(new Query.Step(Kind.ANY, Query.By.CSS, selector));
    }

    /** An index counts hidden matches too, as {@code browser_find_elements} does; a locator's position does not. */
    private static void click(Page page, Arguments given) {
        Query all = given.get(SELECTOR);
        int index = given.find(INDEX).orElse(0);
        List<Found> found = given.find(INDEX).isPresent() && page.browser().supports(Capability.of(FindElements.REFS))
                ? page.browser().execute(new FindElements(page.id(), all, FindElements.REFS.is(true)))
                : List.of();
        if (index < found.size()) {
            page.ref(found.get(index).ref()).click();
        } else {
            page.find(all).nth(index + 1).click();
        }
    }

    private static void type(Page page, Arguments given) {
        Locator field = page.find(given.get(SELECTOR)).first();
        if (given.isOn(APPEND)) {
            field.type(given.get(TEXT));
        } else {
            field.fill(given.get(TEXT));
        }
    }

    private static ToolResult scroll(Agent agent, Arguments given) {
        Page page = TabArgument.page(agent, given);
        Point from = page.scrollBy(0, 0);
        Point to = page.scrollBy(
                given.find(X).orElse(0.0) - from.x(), given.find(Y).orElse(0.0) - from.y());
        return JsonReply.of(object("x", number(to.x()), "y", number(to.y())));
    }

    /** A hidden element counts as found, but only a visible one ends the wait early, and is a check in the export. */
    private static ToolResult await(Agent agent, Arguments given) {
        long start = System.nanoTime();
        Locator matches = TabArgument.page(agent, given).find(given.get(SELECTOR));
        List<Found> now = matches.all();
        boolean found = (!now.isEmpty() && now.stream().noneMatch(Found::visible))
                || appears(
                        matches,
                        Duration.ofMillis(Math.max(1, given.find(TIMEOUT).orElse(10_000))))
                || !matches.all().isEmpty();
        long elapsed = Duration.ofNanos(System.nanoTime() - start).toMillis();
        return JsonReply.of(object("found", found, "elapsed", elapsed));
    }

    private static boolean appears(Locator matches, Duration timeout) {
        try {
            CallScope.within(timeout, () -> expect(matches).toBeVisible());
            return true;
        } catch (PortholeException failure) {
            if (!Set.of(ErrorCode.CHECK_FAILED, ErrorCode.NOT_FOUND, ErrorCode.NOT_VISIBLE)
                    .contains(failure.code())) {
                throw failure;
            }
            return false;
        }
    }

    private static ToolResult text(Agent agent, Arguments given) {
        Page page = TabArgument.page(agent, given);
        String selector = given.find(ANY_SELECTOR).orElse("");
        Object text = selector.isBlank()
                ? page.text()
                : page.find(css(selector)).all().stream().map(Found::text).toList();
        return JsonReply.of(object("text", text));
    }

    private static ToolResult elements(Agent agent, Arguments given) {
        List<Found> found =
                TabArgument.page(agent, given).find(given.get(SELECTOR)).all();
        var described = IntStream.range(0, found.size()).mapToObj(index -> element(agent, index, found.get(index)));
        return JsonReply.of(object("elements", described.toList()));
    }

    private static Object element(Agent agent, int index, Found found) {
        String text = agent.mask(found.text());

        return object(
                "index", index,
                "tagName", found.element().tag().replaceFirst("(?s)[#.].*", "").toUpperCase(Locale.ROOT),
                "id", found.attributes().getOrDefault("id", ""),
                "className", found.attributes().getOrDefault("class", ""),
                "text", text.substring(0, Math.min(text.length(), LONGEST_TEXT)),
                "attributes", new TreeMap<>(found.attributes()),
                "rect", rect(found.element().box()));
    }

    private static Rect rect(Box box) {
        Number x = number(box.x());
        Number y = number(box.y());
        Number right = number(box.x() + box.width());
        Number bottom = number(box.y() + box.height());
        return new Rect(x, y, number(box.width()), number(box.height()), y, right, bottom, x);
    }

    private static ToolResult script(Agent agent, Arguments given) {
        Page page = TabArgument.page(agent, given).withTimeout(agent.settings().get(Settings.LOAD_TIMEOUT));
        return JsonReply.of(
                given.find(WORLD).orElse("ISOLATED").equals("MAIN")
                        ? page.evaluate(given.get(SCRIPT))
                        : page.evaluateIsolated(given.get(SCRIPT)));
    }
}

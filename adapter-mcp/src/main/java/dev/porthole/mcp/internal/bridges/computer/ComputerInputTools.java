package dev.porthole.mcp.internal.bridges.computer;

import static dev.porthole.mcp.internal.bridges.computer.ComputerTools.COORDINATE;
import static dev.porthole.mcp.internal.bridges.computer.ComputerTools.REF;
import static dev.porthole.mcp.internal.bridges.computer.ComputerTools.inTab;

import dev.porthole.ErrorCode;
import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.agent.UntrustedText;
import dev.porthole.mcp.internal.bridges.JsonReply;
import dev.porthole.mcp.internal.sets.CompositeActions;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Point;
import dev.porthole.port.Query;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.interaction.Modifier;
import dev.porthole.port.interaction.Mouse;
import dev.porthole.port.interaction.MouseAction;
import dev.porthole.port.interaction.MouseButton;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The mouse, the keyboard, forms and scripts of the set {@code computer}. */
final class ComputerInputTools {
    private static final int PIXELS_A_TICK = 100;
    private static final int MOST_KEYS = 1_000;

    private static final Param<String> ACTION = Param.choice(
            "action",
            "left_click",
            "right_click",
            "double_click",
            "triple_click",
            "hover",
            "type",
            "key",
            "screenshot",
            "zoom",
            "wait",
            "scroll",
            "scroll_to",
            "left_click_drag");
    private static final Param<String> TEXT = Param.scalar("text")
            .optional()
            .about("What to type; or keys with spaces between, such as: ctrl+a Backspace");
    private static final Param<Set<Modifier>> MODIFIERS = Param.text("modifiers")
            .about("Keys to hold during a click, such as ctrl+shift.")
            .map(ComputerInputTools::modifiers)
            .optional();
    private static final Param<Integer> REPEAT =
            Param.whole("repeat", 1, 100).optional().about("How often to press the keys.");
    private static final Param<Double> DURATION =
            Param.number("duration", 0, 30).optional().about("Seconds to wait.");
    private static final Param<String> DIRECTION = Param.choice("scroll_direction", "up", "down", "left", "right")
            .alias("direction", UnaryOperator.identity())
            .optional();
    private static final Param<Double> AMOUNT =
            Param.number("scroll_amount", 0, 1_000).optional().about("Ticks of 100 pixels; 3 if not sent.");
    private static final Param<Point> START =
            ComputerTools.point("start_coordinate").about("Where a drag begins.");
    private static final Param<List<Double>> REGION =
            Param.number("region", 0, 10_000).tuple(4).optional().about("[left, top, right, bottom] to zoom in on.");
    private static final Param<String> VALUE =
            Param.scalar("value").about("Text, an option's name or value, or true or false.");
    private static final Param<String> CODE =
            Param.text("text").alias("code", UnaryOperator.identity()).about("Its last expression is the result.");

    private ComputerInputTools() {}

    static List<Tool> all() {
        return List.of(
                Tool.acts(
                        "computer",
                        "Use the mouse and keyboard at a coordinate or a ref, or take a screenshot. An action returns what changed. Enter and Escape also answer a dialog.",
                        inTab(ComputerInputTools::computer),
                        ACTION,
                        COORDINATE,
                        REF.optional(),
                        TEXT,
                        MODIFIERS,
                        REPEAT,
                        DURATION,
                        DIRECTION,
                        AMOUNT,
                        START,
                        REGION),
                Tool.acts(
                        "form_input",
                        "Set a field, dropdown, checkbox or radio.",
                        inTab((agent, given) ->
                                agent.act(page -> CompositeActions.set(page.find(given.get(REF)), given.get(VALUE)))),
                        REF,
                        VALUE),
                Tool.acts(
                        "javascript_tool",
                        "Run JavaScript in the page. Returns its JSON value.",
                        inTab(ComputerInputTools::script),
                        CODE,
                        Param.choice("action", "javascript_exec").optional()));
    }

    private static ToolResult computer(Agent agent, Arguments given) {
        return switch (given.get(ACTION)) {
            case "screenshot" -> ComputerImageTools.screenshot(agent);
            case "zoom" -> ComputerImageTools.zoom(agent, given.get(REGION));
            default -> agent.act(page -> act(agent, page, given));
        };
    }

    private static void act(Agent agent, Page page, Arguments given) {
        switch (given.get(ACTION)) {
            case "left_click" -> click(page, given, MouseButton.LEFT, 1);
            case "right_click" -> click(page, given, MouseButton.RIGHT, 1);
            case "double_click" -> click(page, given, MouseButton.LEFT, 2);
            case "triple_click" -> click(page, given, MouseButton.LEFT, 3);
            case "hover" -> aim(page, given, Locator::hover, at -> page.mouse(MouseAction.MOVE, at.x(), at.y()));
            case "type" ->
                page.withTimeout(page.browser().settings().get(Settings.LOAD_TIMEOUT))
                        .find(given.find(REF).orElse(Query.PAGE))
                        .type(given.get(TEXT));
            case "key" -> keys(given).forEach(key -> CompositeActions.pressOrAnswer(page, key));
            case "wait" -> CompositeActions.pause(agent, given.find(DURATION).orElse(1.0));
            case "scroll" -> scroll(page, given);
            case "scroll_to" -> page.find(given.get(REF)).scrollIntoView();
            default -> CompositeActions.drag(page, given.get(START), given.get(COORDINATE));
        }
    }

    /** A ref wins over a coordinate, since only a ref lets the engine make sure of its element. */
    private static void aim(Page page, Arguments given, Consumer<Locator> byRef, Consumer<Point> byPlace) {
        if (given.find(REF).isPresent()) {
            byRef.accept(page.find(given.get(REF)));
        } else {
            byPlace.accept(given.find(COORDINATE)
                    .orElseThrow(() -> Arguments.refusal(given.get(ACTION) + " needs \"coordinate\" or \"ref\".")));
        }
    }

    private static void click(Page page, Arguments given, MouseButton button, int count) {
        aim(
                page,
                given,
                element -> element.click(
                        given.add(Click.BUTTON.is(button).with(Click.COUNT, count), Click.MODIFIERS, MODIFIERS)),
                at -> page.mouse(
                        MouseAction.CLICK,
                        at.x(),
                        at.y(),
                        given.add(Mouse.BUTTON.is(button).with(Mouse.COUNT, count), Mouse.MODIFIERS, MODIFIERS)));
    }

    private static void scroll(Page page, Arguments given) {
        double pixels = given.find(AMOUNT).orElse(3.0) * PIXELS_A_TICK;
        Point by = switch (given.get(DIRECTION)) {
            case "up" -> new Point(0, -pixels);
            case "down" -> new Point(0, pixels);
            case "left" -> new Point(-pixels, 0);
            default -> new Point(pixels, 0);
        };
        given.find(COORDINATE)
                .ifPresentOrElse(
                        at -> page.mouse(MouseAction.WHEEL, at.x(), at.y(), Mouse.DELTA.is(by)),
                        () -> page.find(given.find(REF).orElse(Query.PAGE)).scrollBy(by.x(), by.y()));
    }

    /** Also by the names that xdotool has for them, such as Page_Down and super. */
    private static List<String> keys(Arguments given) {
        String text = given.get(TEXT);
        List<String> keys = Pattern.compile("\\s+")
                .splitAsStream(
                        text.isBlank() && !text.isEmpty()
                                ? "Space"
                                : text.strip().replaceAll("(?<=\\w) ?\\+ ?(?=\\w)", "+"))
                .map(key -> key.replaceAll("(?<=\\w)_(?=\\w)", "").replaceAll("(?i)\\b(super|windows)\\b", "Meta"))
                .toList();
        int times = given.find(REPEAT).orElse(1);
        if ((long) keys.size() * times > MOST_KEYS) {
            throw Arguments.refusal(
                    "One call presses at most " + MOST_KEYS + " keys. To enter text, use the action type.");
        }
        return Collections.nCopies(times, keys).stream().flatMap(List::stream).toList();
    }

    private static Set<Modifier> modifiers(String names) {
        return Pattern.compile("[+,\\s]+")
                .splitAsStream(names.toLowerCase(Locale.ROOT))
                .filter(name -> !name.isEmpty())
                .map(name -> switch (name) {
                    case "ctrl", "control" -> Modifier.CONTROL;
                    case "shift" -> Modifier.SHIFT;
                    case "alt", "option" -> Modifier.ALT;
                    case "cmd", "command", "meta", "win", "windows", "super" -> Modifier.META;
                    default -> throw Arguments.refusal("Send \"modifiers\" as ctrl, shift, alt or cmd, joined by +.");
                })
                .collect(Collectors.toUnmodifiableSet());
    }

    private static ToolResult script(Agent agent, Arguments given) {
        Page page = agent.page().withTimeout(agent.settings().get(Settings.LOAD_TIMEOUT));
        String json = JsonReply.line(valueOf(page, given.get(CODE)));
        return ToolResult.of(
                UntrustedText.fenced("json", UntrustedText.cut(agent.mask(json), ComputerReadingTools.LONGEST)));
    }

    /** Only eval gives the last value of several statements. It takes no return or await, and says so before it runs any. */
    private static @Nullable Object valueOf(Page page, String code) {
        if (!code.strip().matches("(?s).*[;\\n].+")) {
            return page.evaluate(code);
        }
        try {
            return page.evaluate("(0, eval)(" + JsonReply.line(code) + ")");
        } catch (PortholeException failure) {
            if (failure.code() != ErrorCode.SCRIPT_FAILED
                    || !String.valueOf(failure.getMessage())
                            .matches("(?s)[^\\n]*threw (SyntaxError: [^\"\\n]*\\b(return|await)\\b|EvalError).*")) {
                throw failure;
            }
            return page.evaluate(code);
        }
    }
}

package dev.porthole.mcp.internal.sets;

import dev.porthole.mcp.internal.agent.Agent;
import dev.porthole.mcp.internal.tool.Arguments;
import dev.porthole.mcp.internal.tool.Param;
import dev.porthole.mcp.internal.tool.Tool;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Options;
import dev.porthole.port.Point;
import dev.porthole.port.interaction.Mouse;
import dev.porthole.port.interaction.MouseAction;
import java.util.List;

/** The set {@code vision}: the pointer by coordinates, in the CSS pixels of the viewport. */
public final class VisionTools {
    private static final Param<Double> X = coordinate("x");
    private static final Param<Double> Y = coordinate("y");
    private static final Param<Double> START_X = coordinate("startX");
    private static final Param<Double> START_Y = coordinate("startY");
    private static final Param<Double> END_X = coordinate("endX");
    private static final Param<Double> END_Y = coordinate("endY");
    private static final Param<Integer> COUNT = Param.whole("clickCount", 1, 3).optional();
    private static final Param<Double> RIGHT = Param.number("deltaX", -1e6, 1e6).optional();
    private static final Param<Double> DOWN = Param.number("deltaY", -1e6, 1e6).optional();

    private VisionTools() {}

    private static Param<Double> coordinate(String name) {
        return Param.number(name, 0, 10_000);
    }

    public static List<Tool> all() {
        return List.of(
                Tool.moves(
                        "browser_mouse_move_xy",
                        "Move the pointer to a place in the viewport.",
                        (agent, given) -> agent.act(page -> page.mouse(MouseAction.MOVE, given.get(X), given.get(Y))),
                        X,
                        Y),
                Tool.acts(
                        "browser_mouse_click_xy",
                        "Click at a place in the viewport.",
                        VisionTools::click,
                        X,
                        Y,
                        CommonParams.BUTTON,
                        COUNT,
                        CommonParams.MODIFIERS,
                        CommonParams.ELEMENT),
                Tool.acts(
                        "browser_mouse_drag_xy",
                        "Drag from one place in the viewport to another.",
                        VisionTools::drag,
                        START_X,
                        START_Y,
                        END_X,
                        END_Y,
                        CommonParams.ELEMENT),
                Tool.moves(
                        "browser_mouse_wheel",
                        "Turn the wheel over a place in the viewport.",
                        (agent, given) -> agent.act(page -> page.mouse(
                                MouseAction.WHEEL, given.get(X), given.get(Y), Mouse.DELTA.is(delta(given)))),
                        X,
                        Y,
                        RIGHT,
                        DOWN),
                Tool.moves(
                        "browser_scroll",
                        "Scroll the page or an element by pixels; with no delta, scroll the element into view.",
                        VisionTools::scroll,
                        CommonParams.ANY_TARGET,
                        RIGHT,
                        DOWN));
    }

    private static Point delta(Arguments given) {
        return new Point(given.find(RIGHT).orElse(0.0), given.find(DOWN).orElse(0.0));
    }

    private static ToolResult click(Agent agent, Arguments given) {
        Options<Mouse> options = given.add(
                given.add(given.add(Options.none(), Mouse.BUTTON, CommonParams.BUTTON), Mouse.COUNT, COUNT),
                Mouse.MODIFIERS,
                CommonParams.MODIFIERS);
        return agent.act(page -> page.mouse(MouseAction.CLICK, given.get(X), given.get(Y), options));
    }

    private static ToolResult drag(Agent agent, Arguments given) {
        var from = new Point(given.get(START_X), given.get(START_Y));
        var to = new Point(given.get(END_X), given.get(END_Y));
        return agent.act(page -> CompositeActions.drag(page, from, to));
    }

    private static ToolResult scroll(Agent agent, Arguments given) {
        if (given.find(RIGHT).isEmpty() && given.find(DOWN).isEmpty()) {
            return agent.act(page -> page.find(given.get(CommonParams.TARGET)).scrollIntoView());
        }
        return agent.act(page -> page.find(CommonParams.targetOrPage(given))
                .scrollBy(delta(given).x(), delta(given).y()));
    }
}

package dev.porthole.devtools.internal.input;

import static dev.porthole.engine.shared.Json.object;

import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.engine.InputEvent;
import java.util.List;
import java.util.Locale;
import tools.jackson.databind.node.ObjectNode;

/** The DevTools command for each piece of mouse, touch and keyboard input. */
final class InputCalls {
    private static final int NUMBER_PAD = 3;

    private InputCalls() {}

    static boolean isKeyboard(InputEvent event) {
        return event instanceof InputEvent.KeyDown
                || event instanceof InputEvent.KeyUp
                || event instanceof InputEvent.InsertText;
    }

    static MethodCall of(InputEvent event) {
        if (event instanceof InputEvent.InsertText insert) {
            return new MethodCall("Input.insertText", object().put("text", insert.text()));
        }
        return isKeyboard(event)
                ? new MethodCall("Input.dispatchKeyEvent", key(event))
                : new MethodCall("Input.dispatchMouseEvent", mouse(event));
    }

    static List<MethodCall> tap(InputEvent.MouseDown at) {
        ObjectNode start = object().put("type", "touchStart");
        start.putArray("touchPoints").addObject().put("x", at.x()).put("y", at.y());
        ObjectNode end = object().put("type", "touchEnd");
        end.putArray("touchPoints");
        return List.of(
                new MethodCall("Input.dispatchTouchEvent", start), new MethodCall("Input.dispatchTouchEvent", end));
    }

    private static ObjectNode mouse(InputEvent event) {
        if (event instanceof InputEvent.MouseMove move) {
            ObjectNode params = at("mouseMoved", move.x(), move.y(), move.modifiers());
            return move.dragging() ? held(params, InputEvent.Button.LEFT) : params;
        }
        if (event instanceof InputEvent.MouseDown down) {
            return held(at("mousePressed", down.x(), down.y(), down.modifiers()), down.button())
                    .put("clickCount", down.clickCount());
        }
        if (event instanceof InputEvent.MouseUp up) {
            return at("mouseReleased", up.x(), up.y(), up.modifiers())
                    .put("button", name(up.button()))
                    .put("buttons", 0)
                    .put("clickCount", up.clickCount());
        }
        var wheel = (InputEvent.Wheel) event;
        return at("mouseWheel", wheel.x(), wheel.y(), 0)
                .put("deltaX", wheel.deltaX())
                .put("deltaY", wheel.deltaY());
    }

    private static ObjectNode at(String type, double x, double y, int modifiers) {
        return object().put("type", type).put("x", x).put("y", y).put("modifiers", modifiers);
    }

    private static ObjectNode held(ObjectNode params, InputEvent.Button button) {
        int bit = switch (button) {
            case LEFT -> 1;
            case RIGHT -> 2;
            case MIDDLE -> 4;
        };
        return params.put("button", name(button)).put("buttons", bit).put("force", 0.5);
    }

    private static String name(InputEvent.Button button) {
        return button.name().toLowerCase(Locale.ROOT);
    }

    private static ObjectNode key(InputEvent event) {
        if (event instanceof InputEvent.KeyUp up) {
            return key("keyUp", up.key(), up.modifiers());
        }
        var down = (InputEvent.KeyDown) event;
        ObjectNode params = key(down.text().isEmpty() ? "rawKeyDown" : "keyDown", down.key(), down.modifiers())
                .put("text", down.text())
                .put("unmodifiedText", down.text());
        if (!down.command().isEmpty()) {
            params.putArray("commands").add(down.command());
        }
        return params;
    }

    private static ObjectNode key(String type, InputEvent.Key key, int modifiers) {
        return object().put("type", type)
                .put("modifiers", modifiers)
                .put("key", key.key())
                .put("code", key.code())
                .put("windowsVirtualKeyCode", key.keyCode())
                .put("location", key.location())
                .put("isKeypad", key.location() == NUMBER_PAD);
    }
}

package dev.porthole.engine.internal.act;

import dev.porthole.engine.internal.EngineHandlers;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.interaction.Drag;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.interaction.Hover;
import dev.porthole.port.interaction.Mouse;
import dev.porthole.port.interaction.Press;
import dev.porthole.port.interaction.Scroll;
import dev.porthole.port.interaction.ScrollTo;
import dev.porthole.port.interaction.Select;
import dev.porthole.port.interaction.SetChecked;
import dev.porthole.port.interaction.Type;
import dev.porthole.port.interaction.Upload;
import java.util.function.BiConsumer;

/** The table of the interaction commands. */
public final class ActCommands {
    private ActCommands() {}

    public static void register(EngineHandlers engineHandlers) {
        engineHandlers.on(
                Click.class, action(Clicking::click), Click.BUTTON, Click.COUNT, Click.MODIFIERS, Click.POSITION);
        engineHandlers.on(Hover.class, action(Clicking::hover));
        engineHandlers.on(Fill.class, entry(Filling::fill), Fill.ANY_CONTROL);
        engineHandlers.on(Type.class, action(Typing::type));
        engineHandlers.on(Press.class, action(Typing::press));
        engineHandlers.on(SetChecked.class, entry(SetCheckedAction::setChecked));
        engineHandlers.on(Select.class, entry(Selecting::select), Select.ADD);
        engineHandlers.on(Drag.class, action(Dragging::drag));
        engineHandlers.on(Upload.class, entry(Uploading::upload));
        engineHandlers.on(ScrollTo.class, action(Scrolling::scrollTo));
        engineHandlers.on(Scroll.class, Scrolling::scroll);
        engineHandlers.on(Mouse.class, CoordinateMouse::act, Mouse.BUTTON, Mouse.COUNT, Mouse.MODIFIERS, Mouse.DELTA);
    }

    private static <C> EngineHandlers.Handler<C, Acted> entry(BiConsumer<C, Action> steps) {
        return action(steps.andThen((command, action) -> action.entered()));
    }

    private static <C> EngineHandlers.Handler<C, Acted> action(BiConsumer<C, Action> steps) {
        return (command, context) -> new Action(context).run(action -> steps.accept(command, action));
    }
}

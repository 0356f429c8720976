package dev.porthole.engine.internal.act;

import dev.porthole.engine.internal.EngineHandlers;
import dev.porthole.port.Trait;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.interaction.Click;
import dev.porthole.port.interaction.Drag;
import dev.porthole.port.interaction.DragBy;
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
import dev.porthole.shared.ReadNotices;
import java.util.function.BiConsumer;

/** The table of the interaction commands. */
public final class ActCommands {
    private ActCommands() {}

    public static void register(EngineHandlers engineHandlers) {
        engineHandlers.on(
                Click.class,
                action(Clicking::click),
                Click.BUTTON,
                Click.COUNT,
                Click.MODIFIERS,
                Click.POSITION,
                Click.UNVERIFIED);
        engineHandlers.on(Hover.class, action(Clicking::hover));
        engineHandlers.on(Fill.class, entry(Filling::fill), Fill.ANY_CONTROL, Fill.UNVERIFIED);
        engineHandlers.on(Type.class, action(Typing::type), Type.UNVERIFIED);
        engineHandlers.on(Press.class, action(Typing::press));
        engineHandlers.on(SetChecked.class, entry(SetCheckedAction::setChecked), SetChecked.UNVERIFIED);
        engineHandlers.on(Select.class, entry(Selecting::select), Select.ADD, Select.UNVERIFIED);
        engineHandlers.on(Drag.class, action(Dragging::drag), Drag.UNVERIFIED);
        engineHandlers.on(DragBy.class, action(Dragging::dragBy), DragBy.UNVERIFIED);
        engineHandlers.on(Upload.class, entry(Uploading::upload), Upload.UNVERIFIED);
        engineHandlers.on(ScrollTo.class, action(Scrolling::scrollTo));
        engineHandlers.on(Scroll.class, Scrolling::scroll);
        engineHandlers.on(Mouse.class, CoordinateMouse::act, Mouse.BUTTON, Mouse.COUNT, Mouse.MODIFIERS, Mouse.DELTA);
        engineHandlers.onAnyTab(
                ReadNotices.class, (command, context) -> context.tab().reports().notices());
    }

    private static <C> EngineHandlers.Handler<C, Acted> entry(BiConsumer<C, Action> steps) {
        return action((command, action) -> {
            action.waiving(() -> steps.accept(command, action));
            action.entered();
        });
    }

    private static <C> EngineHandlers.Handler<C, Acted> action(BiConsumer<C, Action> steps) {
        return (command, context) -> new Action(context, command instanceof Trait.Verified each && each.isUnverified())
                .run(action -> steps.accept(command, action));
    }
}

package dev.porthole.engine.internal.act;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.InputEvent.Grab;
import dev.porthole.engine.InputEvent.InsertText;
import dev.porthole.engine.InputEvent.MouseMove;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.act.ClickPointResolver.Aimed;
import dev.porthole.engine.internal.script.PageApi.AwaitChange;
import dev.porthole.engine.internal.script.PageApi.AwaitFrames;
import dev.porthole.engine.internal.script.PageApi.ClickOn;
import dev.porthole.engine.internal.script.PageApi.EnterText;
import dev.porthole.engine.internal.script.PageApi.Finished;
import dev.porthole.engine.internal.script.PageApi.LetGo;
import dev.porthole.engine.internal.script.PageApi.Move;
import dev.porthole.engine.internal.script.PageApi.MoveHeld;
import dev.porthole.engine.internal.script.PageApi.PressKeys;
import dev.porthole.engine.internal.script.PageApi.TakeHold;
import dev.porthole.port.Deadline;
import dev.porthole.port.Point;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sends the inputs that a procedure of the page script asks for, one after another, until it has finished. */
final class Procedure {
    private final Action action;
    private final CommandContext context;
    private final FrameId frame;
    private @Nullable Point pressedAt;
    private @Nullable Point pointer;

    /** The procedure must have been begun in this frame. */
    Procedure(Action action, FrameId frame) {
        this.action = action;
        this.frame = frame;
        context = action.context();
    }

    /** Returns the element that the procedure ended at; empty if it names none, or time ran out. */
    Optional<PageElement> run() {
        Deadline deadline = context.lastAttempt() ? context.deadline().withGrace() : context.deadline();
        try {
            for (After after = After.NOTHING; !deadline.expired(); ) {
                Move move = NotReadyException.unless(context.page(frame, after).nextMove());
                if (move instanceof Finished finished) {
                    return Optional.ofNullable(finished.handle()).map(handle -> new PageElement(frame, handle));
                }
                after = make(move);
            }
        } catch (NotReadyException | PortholeException failure) {
            abandon();
            throw failure;
        }
        abandon();
        return Optional.empty();
    }

    private void abandon() {
        letGo();
        context.page(frame).abandonProcedure();
    }

    /** Returns what the page may do before it is asked for the next move. */
    private After make(Move move) {
        if (move instanceof AwaitFrames) {
            return After.FRAMES;
        } else if (move instanceof AwaitChange) {
            context.awaitChange();
            return After.NOTHING;
        } else if (move instanceof PressKeys press) {
            action.prepare(press.keys().stream()
                    .flatMap(key -> Keyboard.press(key, action::primaryModifier).stream())
                    .toList());
        } else if (move instanceof EnterText enter) {
            action.prepare(List.of(new InsertText(enter.text())));
        } else if (move instanceof ClickOn click) {
            Target target = element(click.handle());
            action.until(() -> {
                Clicking.press(action, target, aim(target, click.offset()), MouseGesture.PLAIN, true);
                return true;
            });
        } else if (move instanceof TakeHold hold) {
            action.until(() -> {
                letGo();
                takeHold(aim(element(hold.handle()), hold.offset()).point());
                return true;
            });
        } else if (move instanceof MoveHeld held) {
            Point from = Objects.requireNonNull(pressedAt);
            pointer = new Point(from.x() + held.by().x(), from.y() + held.by().y());
            action.input(List.of(new MouseMove(pointer.x(), pointer.y(), true, 0)));
        } else if (move instanceof LetGo) {
            action.touch(true);
            letGo();
        }
        return After.TASK;
    }

    private Aimed aim(Target target, @Nullable Point offset) {
        return ClickPointResolver.at(action, target, args -> ELEMENT.aimClick(args, true, false, offset));
    }

    private void takeHold(Point at) {
        pressedAt = at;
        pointer = at;
        action.prepare(List.of(MouseGesture.move(at), new Grab(at.x(), at.y())));
        Clicking.concludeHold(action);
    }

    private void letGo() {
        if (pointer != null) {
            action.input(List.of(MouseGesture.PLAIN.up(pointer, 1)));
            pointer = null;
        }
    }

    private Target element(String handle) {
        return Target.of(action, new PageElement(frame, handle));
    }
}

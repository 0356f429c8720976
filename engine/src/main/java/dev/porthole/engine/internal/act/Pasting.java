package dev.porthole.engine.internal.act;

import dev.porthole.engine.FrameId;
import dev.porthole.engine.InputEvent;
import dev.porthole.engine.InputEvent.KeyDown;
import dev.porthole.engine.PageDriver;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.tab.Clipboards.Copy;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Deadline;
import dev.porthole.port.interaction.MouseButton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Gives a page what its session has copied, when it is about to paste or asks to read the clipboard. */
public final class Pasting {
    private static final Duration READ_TIMEOUT = Duration.ofSeconds(30);

    private Pasting() {}

    /** Sends a chord. Only one that pastes costs a further call. */
    static void send(Action action, List<InputEvent> chord) {
        if (chord.stream().noneMatch(event -> event instanceof KeyDown down && pastes(down))) {
            action.send(chord);
            return;
        }
        boolean plain = chord.stream()
                .anyMatch(event ->
                        event instanceof KeyDown down && down.key().key().equals("V"));
        action.context().tab().clipboard().paste(copy -> {
            if (copy != null) {
                expect(action, copy, plain);
            }
            action.send(chord);
        });
    }

    /** On Linux the middle button pastes the text that was last selected, in any session. */
    static void beforeMouse(Action action, MouseGesture gesture) {
        if (gesture.button() == MouseButton.MIDDLE && action.context().driver().hasSessionClipboard()) {
            expect(action, null, false);
        }
    }

    private static boolean pastes(KeyDown down) {
        return switch (down.key().code()) {
            case "KeyV" -> (down.modifiers() & (InputEvent.CONTROL | InputEvent.META)) != 0;
            case "Insert" -> (down.modifiers() & InputEvent.SHIFT) != 0;
            default -> false;
        };
    }

    private static void expect(Action action, @Nullable Copy copy, boolean plain) {
        action.page().expectPaste(copy, plain, action.guards().args().lifetime());
    }

    /** A page's request does not name its frame, so each is answered. One that has gone needs no answer. */
    public static void answerReads(PageDriver driver, TabState tab, Copy copy) {
        for (FrameId frame : tab.read(() -> tab.loads().frames())) {
            var context = new CommandContext(driver, tab, Deadline.after(READ_TIMEOUT));
            var unused = CompletableFuture.runAsync(() -> context.page(frame).answerClipboardReads(copy.contents()));
        }
    }
}

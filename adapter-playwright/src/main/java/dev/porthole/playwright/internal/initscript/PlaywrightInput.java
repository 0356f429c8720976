package dev.porthole.playwright.internal.initscript;

import dev.porthole.engine.InputEvent;
import dev.porthole.playwright.internal.wire.RemoteObject;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;

/** Real input through Playwright's mouse and keyboard, which keep track of what is held. */
final class PlaywrightInput {
    private PlaywrightInput() {}

    static CompletableFuture<?> send(RemoteObject page, InputEvent event) {
        if (event instanceof InputEvent.MouseMove move) {
            return page.call("mouseMove", "x", move.x(), "y", move.y());
        }
        if (event instanceof InputEvent.MouseDown down) {
            return page.call("mouseDown", "button", name(down.button()), "clickCount", down.clickCount());
        }
        if (event instanceof InputEvent.MouseUp up) {
            return page.call("mouseUp", "button", name(up.button()), "clickCount", up.clickCount());
        }
        if (event instanceof InputEvent.Wheel wheel) {
            return page.call("mouseWheel", "deltaX", wheel.deltaX(), "deltaY", wheel.deltaY());
        }
        if (event instanceof InputEvent.KeyDown down) {
            return down.key().code().isEmpty()
                    ? page.call("keyboardInsertText", "text", down.text())
                    : page.call("keyboardDown", "key", name(down.key()));
        }
        if (event instanceof InputEvent.KeyUp up) {
            return up.key().code().isEmpty()
                    ? CompletableFuture.allOf()
                    : page.call("keyboardUp", "key", name(up.key()));
        }
        if (event instanceof InputEvent.InsertText insert) {
            return page.call("keyboardInsertText", "text", insert.text());
        }
        if (event instanceof InputEvent.DragOver over) {
            return page.call("mouseMove", "x", over.x(), "y", over.y());
        }
        if (event instanceof InputEvent.Drop drop) {
            return drop.cancel()
                    ? page.call("keyboardPress", "key", "Escape").thenCompose(none -> page.call("mouseUp"))
                    : page.call("mouseUp");
        }
        return page.call("mouseDown");
    }

    private static String name(InputEvent.Button button) {
        return button.name().toLowerCase(Locale.ROOT);
    }

    // Playwright knows a character's key by the character, and any other by its code.
    private static String name(InputEvent.Key key) {
        return key.key().length() == 1 && key.location() == 0 ? key.key() : key.code();
    }
}

package dev.porthole.port.interaction;

import dev.porthole.port.Ok;
import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Point;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import java.util.Set;

/**
 * Moves the pointer to a place in the viewport, and acts there on whatever is under it. Fails with {@code
 * INVALID_ARGUMENT} outside the viewport.
 */
public record Mouse(TabId tab, MouseAction action, Point at, Options<Mouse> options)
        implements TabCommand<Ok>, Trait.Action {
    /** Which button; the left unless set. */
    public static final Option<Mouse, MouseButton> BUTTON = Option.of(Mouse.class, "button");

    /** How many clicks in a row, from 1 to 3. */
    public static final Option<Mouse, Integer> COUNT = Option.of(Mouse.class, "count");

    /** The keys to hold. */
    public static final Option<Mouse, Set<Modifier>> MODIFIERS = Option.of(Mouse.class, "modifiers");

    /** How far the wheel scrolls, right and down. */
    public static final Option<Mouse, Point> DELTA = Option.of(Mouse.class, "delta");

    public Mouse(TabId tab, MouseAction action, Point at) {
        this(tab, action, at, Options.none());
    }
}

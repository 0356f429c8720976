package dev.porthole.engine.internal.act;

import static java.util.Objects.requireNonNull;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.InputEvent;
import dev.porthole.engine.InputEvent.InsertText;
import dev.porthole.engine.InputEvent.KeyDown;
import dev.porthole.engine.InputEvent.KeyUp;
import dev.porthole.port.interaction.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns text and chords into key events. */
final class Keyboard {
    private static final Pattern CHARACTER = Pattern.compile("\\X");
    /** A plus sign separates keys, unless it is the key: "+" or "Control++". */
    private static final Pattern SEPARATOR = Pattern.compile("(?<=[^+])\\+(?=.)");

    /** macOS runs these only when told, and never for Control. Named with either modifier, a chord edits everywhere. */
    private static final Map<String, String> EDITING_COMMANDS =
            Map.of("a", "selectAll", "c", "copy", "x", "cut", "v", "paste", "z", "undo", "Z", "redo");

    private static final Map<String, Modifier> MODIFIERS =
            Map.of("Alt", Modifier.ALT, "Control", Modifier.CONTROL, "Meta", Modifier.META, "Shift", Modifier.SHIFT);

    private Keyboard() {}

    /** Splits text into what a person sees as characters, so that an emoji or an accent is never cut. */
    static List<String> characters(String text) {
        return CHARACTER.matcher(text).results().map(MatchResult::group).toList();
    }

    /** Types one character. A line break is Enter, and a tab is Tab. */
    static List<InputEvent> type(String character) {
        if (character.equals("\n") || character.equals("\r\n") || character.equals("\r")) {
            return press("Enter");
        }
        if (character.equals("\t")) {
            return press("Tab");
        }
        KeyLayout.Cap cap = KeyLayout.capOf(character);
        if (cap != null) {
            return stroke(cap.as(character), 0);
        }
        // A key event carries one UTF-16 unit of text reliably, and a control character would act as a command.
        boolean fitsAKey = character.length() == 1 && !Character.isISOControl(character.charAt(0));
        return fitsAKey ? stroke(new InputEvent.Key(character, "", 0, 0), 0) : List.of(new InsertText(character));
    }

    /** As {@link #type}, but nothing submits a form or moves the focus. */
    static List<InputEvent> enter(String character) {
        return character.chars().anyMatch(Character::isISOControl)
                ? List.of(new InsertText(character))
                : type(character);
    }

    /** Presses a key or a chord, such as {@code Control+Shift+Z}. */
    static List<InputEvent> press(String chord) {
        return press(chord, () -> Modifier.CONTROL);
    }

    /** @param primary gives what {@code ControlOrMeta} means, and is asked only if the chord holds that */
    static List<InputEvent> press(String chord, Supplier<Modifier> primary) {
        String[] names = SEPARATOR.split(chord.isBlank() ? chord : chord.strip(), -1);
        List<Modifier> held = new ArrayList<>();
        for (int i = 0; i < names.length - 1; i++) {
            String name = names[i].strip();
            Modifier modifier = name.equalsIgnoreCase("ControlOrMeta") ? primary.get() : modifierNamed(name);
            if (modifier == null) {
                throw unknown(chord, "Only Control, Shift, Alt, Meta and ControlOrMeta can be held.");
            }
            if (!held.contains(modifier)) {
                held.add(modifier);
            }
        }
        String last = names[names.length - 1];
        return whileHeld(held, stroke(keyFor(chord, last.isBlank() ? last : last.strip(), held), maskOf(held)));
    }

    static List<InputEvent> selectAll(Supplier<Modifier> primary) {
        return press("ControlOrMeta+A", primary);
    }

    private static InputEvent.Key keyFor(String chord, String name, List<Modifier> held) {
        InputEvent.Key named = name.length() > 1 ? KeyLayout.named(name) : null;
        KeyLayout.Cap cap = KeyLayout.capOf(named == null ? name : named.key());
        if (cap != null && (named == null || named.location() == 0)) {
            // In "Control+A" the capital is only how the key is labelled.
            boolean label = !held.isEmpty() && cap.code().startsWith("Key");
            return cap.as(held.contains(Modifier.SHIFT) ? cap.shifted() : label || named != null ? cap.plain() : name);
        }
        if (named != null) {
            return named;
        }
        if (name.length() == 1 && !Character.isISOControl(name.charAt(0))) {
            return new InputEvent.Key(name, "", 0, 0);
        }
        throw unknown(
                chord, "Name one such as Enter, Escape, Tab, ArrowDown, F5 or Control+A; to enter text, type it.");
    }

    private static PortholeException unknown(String chord, String advice) {
        return new PortholeException(ErrorCode.INVALID_ARGUMENT, "There is no key \"" + chord + "\". " + advice);
    }

    private static List<InputEvent> stroke(InputEvent.Key key, int modifiers) {
        String typed = key.key().equals("Enter") ? "\r" : key.key().length() == 1 ? key.key() : "";
        boolean isShortcut = (modifiers & ~InputEvent.SHIFT) != 0;
        int besidesShift = modifiers & ~InputEvent.SHIFT;
        boolean edits = besidesShift == InputEvent.META || besidesShift == InputEvent.CONTROL;
        Modifier itself = MODIFIERS.get(key.key());
        return List.of(
                new KeyDown(
                        key,
                        isShortcut ? "" : typed,
                        modifiers | (itself == null ? 0 : maskOf(List.of(itself))),
                        edits ? EDITING_COMMANDS.getOrDefault(key.key(), "") : ""),
                new KeyUp(key, modifiers));
    }

    /** Puts events between the presses and the releases of some modifiers. */
    static List<InputEvent> whileHeld(List<Modifier> held, List<InputEvent> events) {
        List<InputEvent> all = new ArrayList<>();
        for (int i = 0; i < held.size(); i++) {
            all.add(new KeyDown(keyOf(held.get(i)), "", maskOf(held.subList(0, i + 1)), ""));
        }
        all.addAll(events);
        for (int i = held.size() - 1; i >= 0; i--) {
            all.add(new KeyUp(keyOf(held.get(i)), maskOf(held.subList(0, i))));
        }
        return all;
    }

    static int maskOf(Collection<Modifier> held) {
        int mask = 0;
        for (Modifier modifier : held) {
            mask |= switch (modifier) {
                case ALT -> InputEvent.ALT;
                case CONTROL -> InputEvent.CONTROL;
                case META -> InputEvent.META;
                case SHIFT -> InputEvent.SHIFT;
            };
        }
        return mask;
    }

    private static InputEvent.Key keyOf(Modifier modifier) {
        return requireNonNull(KeyLayout.named(modifier.name()));
    }

    private static @Nullable Modifier modifierNamed(String name) {
        InputEvent.Key key = KeyLayout.named(name);
        return key == null ? null : MODIFIERS.get(key.key());
    }
}

package dev.porthole.engine.internal.act;

import dev.porthole.engine.InputEvent;
import dev.porthole.engine.InputEvent.InsertText;
import dev.porthole.engine.internal.script.ElementApi.Control;
import dev.porthole.engine.internal.script.ElementApi.How;
import dev.porthole.engine.internal.script.PageApi.Next;
import dev.porthole.port.interaction.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The input that puts a text into a field.
 *
 * @param lead what selects or erases the old text
 * @param strokes each a key or an insertion, as the page script counts them
 * @param mayRetry whether {@link #toRetry} would give the page other input than this
 */
record Keystrokes(List<InputEvent> lead, List<List<InputEvent>> strokes, boolean isKeyByKey, boolean mayRetry) {
    /** A person would paste more, and typing it would outlast the timeout. */
    private static final int MAX_KEYS = 300;

    private static final Pattern AROUND_LINE_BREAKS = Pattern.compile("(?<=\\n)(?!\\z)|(?=\\n)");

    /** An editor answers a typed bracket, quote or markup sign with more of its own, and these with nothing. */
    private static final Pattern PLAIN_WORDS = Pattern.compile("[\\p{L}\\p{N} ]+");

    static Keystrokes toFill(Control field, String text, Supplier<Modifier> primary) {
        boolean editor = field.how() == How.EDITOR;
        if (text.isEmpty()) {
            return new Keystrokes(editor ? erase(primary) : Keyboard.press("Backspace"), List.of(), false, true);
        }
        List<InputEvent> lead = editor ? Keyboard.selectAll(primary) : List.of();
        String fitted = fitted(field, text);
        boolean typable = fitted.length() <= MAX_KEYS;
        if (!field.hearsKeys()) {
            return new Keystrokes(lead, List.of(insertion(fitted)), false, typable || editor);
        }
        if (typable && (!editor || PLAIN_WORDS.matcher(fitted).matches())) {
            return new Keystrokes(lead, keys(field, Keyboard.characters(fitted)), true, false);
        }
        return new Keystrokes(lead, betweenKeys(fitted), false, editor);
    }

    /** For a page that did not take the text at once: the field is emptied, and gets keys or else single lines. */
    static Keystrokes toRetry(Control field, String text, Supplier<Modifier> primary) {
        String fitted = fitted(field, text);
        List<String> pieces = fitted.length() <= MAX_KEYS
                ? Keyboard.characters(fitted)
                : List.of(AROUND_LINE_BREAKS.split(fitted, -1));
        return new Keystrokes(field.empty() ? List.of() : erase(primary), keys(field, pieces), true, false);
    }

    int count() {
        return strokes.size();
    }

    List<InputEvent> all() {
        return joined(lead, strokes);
    }

    List<InputEvent> resumed(Next next, int from, int to, Supplier<Modifier> primary) {
        List<InputEvent> first = switch (next) {
            case ERASE -> erase(primary);
            case END -> Keyboard.press("End");
            case KEYS, DONE -> List.of();
        };
        return joined(first, strokes.subList(from, to));
    }

    /** In a field of one line, a line break that comes alone would submit the form. */
    private static String fitted(Control field, String text) {
        return field.multiline()
                ? text
                : text.replaceFirst("(?<=[^\\n])\\n++\\z", "").replace('\n', ' ');
    }

    private static List<List<InputEvent>> keys(Control field, List<String> pieces) {
        // Enter alone would send the message in a chat's editor.
        return pieces.stream()
                .map(piece ->
                        piece.equals("\n") && field.rich() ? Keyboard.press("Shift+Enter") : Keyboard.enter(piece))
                .toList();
    }

    /** Inserts the text at once, between real keys for a letter or digit at either end, so that key listeners run. */
    private static List<List<InputEvent>> betweenKeys(String text) {
        int from = isLetterAlone(text, 0) ? 1 : 0;
        int to = text.length() > from && isLetterAlone(text, text.length() - 1) ? text.length() - 1 : text.length();
        List<List<InputEvent>> strokes = new ArrayList<>();
        if (from > 0) {
            strokes.add(Keyboard.enter(text.substring(0, from)));
        }
        if (from < to) {
            strokes.add(insertion(text.substring(from, to)));
        }
        if (to < text.length()) {
            strokes.add(Keyboard.enter(text.substring(to)));
        }
        return strokes;
    }

    /** Whether this is a letter or digit that no combining mark follows. */
    private static boolean isLetterAlone(String text, int index) {
        String start = text.substring(index, Math.min(text.length(), index + 2));
        return Character.isLetterOrDigit(text.charAt(index))
                && Keyboard.characters(start).get(0).length() == 1;
    }

    private static List<InputEvent> insertion(String text) {
        return List.of(new InsertText(text));
    }

    private static List<InputEvent> erase(Supplier<Modifier> primary) {
        return joined(Keyboard.selectAll(primary), List.of(Keyboard.press("Backspace")));
    }

    private static List<InputEvent> joined(List<InputEvent> first, List<List<InputEvent>> rest) {
        return Stream.concat(first.stream(), rest.stream().flatMap(List::stream))
                .toList();
    }
}

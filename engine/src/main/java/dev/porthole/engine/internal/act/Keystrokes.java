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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The input that puts a text into a field.
 *
 * @param lead what selects or erases the old text
 * @param mayRetry whether {@link #toRetry} would give the page other input than this
 */
record Keystrokes(List<InputEvent> lead, List<Stroke> strokes, boolean isKeyByKey, boolean mayRetry) {
    /** A key or an insertion, as the page script counts them. */
    record Stroke(String text, List<InputEvent> events) {
        static Stroke key(String character) {
            return new Stroke(character, Keyboard.enter(character));
        }

        static Stroke insertion(String text) {
            return new Stroke(text, List.of(new InsertText(text)));
        }
    }

    /** A person would paste more, and each key costs more as the text grows. */
    private static final int MAX_KEYS = 2_000;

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
            return new Keystrokes(lead, List.of(Stroke.insertion(fitted)), false, typable || editor);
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

    List<InputEvent> upTo(int end) {
        return joined(lead, strokes.subList(0, end));
    }

    /** For a page that is too slow for more keys: keeps the strokes that it has had, and inserts the rest at once. */
    Keystrokes hurriedFrom(int taken) {
        String rest = strokes.stream().skip(taken).map(Stroke::text).collect(Collectors.joining());
        List<Stroke> fewer = Stream.concat(strokes.stream().limit(taken), betweenKeys(rest).stream())
                .toList();
        return new Keystrokes(lead, fewer, isKeyByKey, mayRetry);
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

    private static List<Stroke> keys(Control field, List<String> pieces) {
        // Enter alone would send the message in a chat's editor.
        return pieces.stream()
                .map(piece -> piece.equals("\n") && field.rich()
                        ? new Stroke(piece, Keyboard.press("Shift+Enter"))
                        : Stroke.key(piece))
                .toList();
    }

    /** Inserts the text at once, between real keys for a letter or digit at either end, so that key listeners run. */
    private static List<Stroke> betweenKeys(String text) {
        int from = isLetterAlone(text, 0) ? 1 : 0;
        int to = text.length() > from && isLetterAlone(text, text.length() - 1) ? text.length() - 1 : text.length();
        List<Stroke> strokes = new ArrayList<>();
        if (from > 0) {
            strokes.add(Stroke.key(text.substring(0, from)));
        }
        if (from < to) {
            strokes.add(Stroke.insertion(text.substring(from, to)));
        }
        if (to < text.length()) {
            strokes.add(Stroke.key(text.substring(to)));
        }
        return strokes;
    }

    /** Whether this is a letter or digit that no combining mark follows. */
    private static boolean isLetterAlone(String text, int index) {
        String start = text.substring(index, Math.min(text.length(), index + 2));
        return Character.isLetterOrDigit(text.charAt(index))
                && Keyboard.characters(start).get(0).length() == 1;
    }

    private static List<InputEvent> erase(Supplier<Modifier> primary) {
        return Stream.concat(Keyboard.selectAll(primary).stream(), Keyboard.press("Backspace").stream())
                .toList();
    }

    private static List<InputEvent> joined(List<InputEvent> first, List<Stroke> rest) {
        return Stream.concat(first.stream(), rest.stream().flatMap(stroke -> stroke.events().stream()))
                .toList();
    }
}

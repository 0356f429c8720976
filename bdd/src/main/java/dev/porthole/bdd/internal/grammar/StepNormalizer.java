package dev.porthole.bdd.internal.grammar;

import java.util.Map;

/**
 * Rewrites a sentence as people type and paste it into the one spelling that the steps match: straight double quotes,
 * single spaces, no closing full stop. What stands inside quotes is kept, character for character.
 */
public final class StepNormalizer {
    /** What may close each opening quote. Word processors pair them loosely, and each language in its own way. */
    private static final Map<Character, String> CLOSERS = Map.of(
            '"', "\"",
            '\'', "'’",
            '“', "”“\"",
            '”', "”\"",
            '„', "“”\"",
            '‘', "’‘'",
            '’', "’'",
            '‚', "‘’",
            '«', "»",
            '»', "«»");

    private StepNormalizer() {}

    public static String sentence(String typed) {
        var normalized = new StringBuilder();
        int next = 0;
        while (next < typed.length()) {
            char c = typed.charAt(next);
            boolean startsWord = normalized.isEmpty() || normalized.charAt(normalized.length() - 1) == ' ';
            int close = startsWord && CLOSERS.containsKey(c) ? closing(typed, next) : -1;
            if (close > 0) {
                normalized.append(requote(typed.substring(next + 1, close), c));
                next = close;
            } else if (isSpace(c)) {
                normalized.append(startsWord ? "" : " ");
            } else if (!isInvisible(c)) {
                normalized.append(c);
            }
            next++;
        }
        return normalized
                .toString()
                .replaceFirst("^i ", "I ")
                .replaceFirst(" ?\\.? ?\\z", "")
                .replaceFirst(" :\\z", ":");
    }

    public static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }

    /** Zero-width spaces, direction marks and the like. */
    public static boolean isInvisible(char c) {
        return Character.getType(c) == Character.FORMAT;
    }

    private static int closing(String typed, int open) {
        char opener = typed.charAt(open);
        int close = closing(typed, open, CLOSERS.getOrDefault(opener, "").substring(0, 1));
        return close > 0 ? close : closing(typed, open, opener == '"' ? "”" : CLOSERS.getOrDefault(opener, ""));
    }

    private static int closing(String typed, int open, String closers) {
        char opener = typed.charAt(open);
        int nested = 0;
        int next = open + 1;
        while (next < typed.length()) {
            char c = typed.charAt(next);
            if (c == opener && closers.indexOf(c) < 0) {
                nested++;
            } else if (closers.indexOf(c) >= 0 && nested > 0) {
                nested--;
            } else if (closers.indexOf(c) >= 0 && (c == '"' || endsWord(typed, next + 1))) {
                return next;
            }
            next += c == '\\' ? 2 : 1;
        }
        return -1;
    }

    /** An apostrophe inside a word, as in 'Ada's', closes nothing. */
    private static boolean endsWord(String typed, int at) {
        int end = typed.startsWith(".", at) || typed.startsWith(":", at) ? at + 1 : at;
        return end == typed.length() || isSpace(typed.charAt(end)) || isInvisible(typed.charAt(end));
    }

    private static String requote(String inside, char opener) {
        String escaped = opener == '\'' ? inside.replace("\\'", "'") : inside;
        return opener == '"' ? '"' + inside + '"' : Quoted.write(Quoted.read('"' + escaped + '"'));
    }
}

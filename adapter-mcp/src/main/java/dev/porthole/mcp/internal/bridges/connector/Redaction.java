package dev.porthole.mcp.internal.bridges.connector;

import dev.porthole.Text;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Removes what looks like a credential from an address, a body or a message: by the name that it stands under, or by
 * its shape. It reads any text, since a body may be cut short and a message may quote anything.
 */
final class Redaction {
    private static final Pattern SECRET_NAME = Pattern.compile(
            "passw(or)?d|passphrase|passcode|secret|token(?!s|iz)|cookie|credential|authori[sz]ation|signature|[cx]srf"
                    + "|sess(ion)?_?(id|key)|(api|access|private|signing|auth|client|subscription)_?key"
                    + "|(^|_)(pass|pwd|auth|authentication|session|sess|sid|sig|jwt|bearer|otp|pin|cvv|cvc)(_|$)");

    /** These name many harmless things, and a credential only when the value is long. */
    private static final Pattern DOUBTFUL_NAME = Pattern.compile("key|code|ticket");

    private static final int LONG_VALUE = 16;
    private static final Pattern WHOLE_LINE_NAME = Pattern.compile("(set_)?cookie|(proxy_)?authorization");
    private static final Pattern WORD_BOUNDARY = Pattern.compile("(?<=[a-z])(?=[A-Z])|[^A-Za-z]+");

    /** A name before its value: in JSON, which may be quoted in turn, a query, a form, a header or an element. */
    private static final Pattern NAMED = Pattern.compile(
            "(?<![A-Za-z_])([A-Za-z_][\\w.\\[\\]-]{0,80}+)(?:%5D)?((?:\\\\?[\"'])?[ \\t]{0,8}[:=]\\s{0,40}|%3[Dd]|>)");

    private static final Pattern PLACE = Pattern.compile(
            "(?<=//|\\*@)[\\w.-]++:\\d{1,5}+(?![\\w@])|[\\w.-]+\\.(?:[cm]?[jt]sx?|vue|svelte|html):\\d++(?![\\w@])");

    /** A name that is itself a value, with the secret after it: in a multipart form, a tag, or a list of headers. */
    private static final List<Pattern> PAIRS = List.of(
            Pattern.compile("name=\"([^\"]{1,80})\"\\r?\\n(?:[^\\r\\n]{1,200}\\r?\\n){0,3}\\r?\\n([^\\r\\n]+)"),
            Pattern.compile(
                    "(?:name=|type=(?=.password))[\"']([^\"']{1,80})[\"'][^<>]{0,200}?\\s(?:value|content)=[\"']([^\"']+)"),
            Pattern.compile("\"(?:name|key)\"\\s?:\\s?\"([^\"]{1,80})\"\\s?,\\s{0,40}\"value\"\\s?:\\s?\"([^\"]+)"),
            Pattern.compile("\\[\"([^\"]{1,80})\",\\s?\"([^\"]+)\"]"));

    private static final Pattern SHAPES = Pattern.compile("(?<=://)[^/?#\\s\"'@]{1,300}+(?=@)"
            + "|(?<=\\b[Bb]earer )[\\w.~+/=-]{8,}+|(?<=\\bBasic )(?=[a-zA-Z]*+[\\d+/=]|.[a-z]*+[A-Z])[\\w+/=]{8,}+"
            + "|\\beyJ[\\w-]{8,}+\\.[\\w.-]*+"
            + "|\\b(?:sk-|[sr]k_(?:live|test)_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|npm_|AIza)[\\w-]{16,}+"
            + "|\\bA[KS]IA[A-Z0-9]{16}\\b"
            + "|(?<=PRIVATE KEY-----)[\\w+/=\\s\\\\]{16,}+");

    private Redaction() {}

    static String of(String text) {
        String clean = text;
        for (Pattern pair : PAIRS) {
            clean = pair.matcher(clean)
                    .replaceAll(found ->
                            Matcher.quoteReplacement(isSecret(found.group(1)) ? withoutSecond(found) : found.group()));
        }
        return withoutNamedValues(SHAPES.matcher(clean).replaceAll(Text.MASK));
    }

    /** Whether what stands under this name is a credential. */
    static boolean isSecret(String name) {
        return SECRET_NAME.matcher(words(name)).find();
    }

    private static String words(String name) {
        return WORD_BOUNDARY.matcher(name).replaceAll("_").toLowerCase(Locale.ROOT);
    }

    private static String withoutSecond(MatchResult pair) {
        return pair.group().substring(0, pair.start(2) - pair.start())
                + Text.MASK
                + pair.group().substring(pair.end(2) - pair.start());
    }

    private static String withoutNamedValues(String text) {
        var clean = new StringBuilder();
        int copied = 0;
        Matcher named = NAMED.matcher(text);
        for (int from = 0; named.find(from); from = Math.max(copied, named.end())) {
            String name = words(named.group(1));
            boolean secret = SECRET_NAME.matcher(name).find();
            if (!secret
                    && !(named.group(2).equals("=")
                            && DOUBTFUL_NAME.matcher(name).matches())) {
                continue;
            }
            if (isPlace(text, named)) {
                continue;
            }
            Span value = valueAfter(text, named, name);
            if (value.end() - value.start() >= (secret ? 1 : LONG_VALUE)
                    && !text.substring(value.start(), value.end()).matches("true|false|null")) {
                clean.append(text, copied, value.start()).append(value.mask());
                copied = value.end();
            }
        }
        return clean.append(text, copied, text.length()).toString();
    }

    /** A host before its port, or a script before its line, may be called anything: auth.test:8443, session.js:12. */
    private static boolean isPlace(String text, MatchResult named) {
        return named.group(2).equals(":")
                && PLACE.matcher(text)
                        .useTransparentBounds(true)
                        .region(named.start(), text.length())
                        .lookingAt();
    }

    private record Span(int start, int end, String mask) {}

    private static Span valueAfter(String text, MatchResult named, String name) {
        int start = named.end();
        String separator = named.group(2);
        if (separator.equals(">")) {
            boolean opensElement = named.start() > 0 && "<:".indexOf(text.charAt(named.start() - 1)) >= 0;
            return new Span(start, opensElement ? firstOf("<", text, start) : start, Text.MASK);
        }
        for (String quote : List.of("\"", "'", "\\\"")) {
            if (text.startsWith(quote, start)) {
                return new Span(start + quote.length(), closing(quote, text, start + quote.length()), Text.MASK);
            }
        }
        // What replaces a number, a list or an object in JSON is quoted, so that the JSON still parses.
        String mask = separator.startsWith("\"") ? '"' + Text.MASK + '"' : Text.MASK;
        if (text.startsWith("{", start) || text.startsWith("[", start)) {
            return new Span(start, closingBracket(text, start), mask);
        }
        if (separator.contains(":") && WHOLE_LINE_NAME.matcher(name).matches()) {
            return new Span(start, firstOf("\r\n}", text, start), mask);
        }
        return new Span(start, firstOf(separator.contains(":") ? "\r\n,}" : "&#; \t\r\n\"<", text, start), mask);
    }

    private static int firstOf(String characters, String text, int from) {
        int at = from;
        while (at < text.length() && characters.indexOf(text.charAt(at)) < 0) {
            at++;
        }
        return at;
    }

    private static int closing(String quote, String text, int from) {
        int at = from;
        while (at < text.length() && !text.startsWith(quote, at)) {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        return Math.min(at, text.length());
    }

    private static int closingBracket(String text, int from) {
        int depth = 0;
        for (int at = from; at < text.length(); at++) {
            switch (text.charAt(at)) {
                case '\\' -> at++;
                case '"' -> at = closing("\"", text, at + 1);
                case '{', '[' -> depth++;
                case '}', ']' -> depth--;
                default -> {}
            }
            if (depth == 0) {
                return at + 1;
            }
        }
        return text.length();
    }
}

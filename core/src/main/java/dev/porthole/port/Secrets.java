package dev.porthole.port;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.Text;
import dev.porthole.shared.NotApi;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The values that must not appear in any output. It only grows, and any thread may use it.
 *
 * <p>The page script and the backends shorten long texts without knowing the secrets. They end such a text with an
 * ellipsis, or cut it at {@link Event#LONGEST_TEXT}, and the part of a secret that is left at the cut is masked here.
 */
public final class Secrets {
    /** Masking a shorter value everywhere would destroy unrelated text, and so give the value away. */
    private static final int SHORTEST = 3;

    /** So many characters of a secret do not turn up by chance. */
    private static final int UNMISTAKABLE = 12;

    /** Nothing shortens a line to less, so an earlier ellipsis is the page's own, as in "Enter password…". */
    private static final int EARLIEST_CUT = 50;

    /** A word, a short number or a few characters, which any page or test may hold for reasons of its own. */
    private static final Pattern ORDINARY = Pattern.compile("(?s)(\\p{L}{0,11}|\\d{0,7}|.{0,5})[^\\p{L}\\d]*");

    /** What a browser escapes by itself in a query, a path and a fragment. */
    private static final List<Pattern> ESCAPED_IN_ADDRESSES = List.of(
            Pattern.compile("[^!-~]|[\"<>']"),
            Pattern.compile("[^!-~]|[\"<>`{}^|]"),
            Pattern.compile("[^!-~]|[\"<>`]"));

    private enum Kind {
        WHOLE,
        /** One prefix that a field held. */
        PREFIX,
        /** A value of which a field held every prefix. */
        TYPED
    }

    private record Spelling(String text, Kind kind) {}

    /** By their first characters, since a large project has thousands. */
    private final Map<String, Set<Spelling>> spellings = new HashMap<>();

    /** Masks the value from now on, also as a URL, a form, JSON or HTML would spell it. */
    public void add(String secret) {
        add(secret, Kind.WHOLE);
    }

    /** Masks what a field held while the secret arrived: every prefix, or else only the one before the last key. */
    @NotApi
    public void addPrefixes(String secret, boolean keyByKey) {
        add(keyByKey ? secret : secret.replaceFirst("\\X\\z", ""), keyByKey ? Kind.TYPED : Kind.PREFIX);
    }

    private synchronized void add(String secret, Kind kind) {
        if (secret.strip().length() >= SHORTEST) {
            for (String text : spellingsOf(secret)) {
                spellings
                        .computeIfAbsent(text.substring(0, SHORTEST), head -> new HashSet<>())
                        .add(new Spelling(text, kind));
            }
        }
    }

    private static List<String> spellingsOf(String secret) {
        String form = URLEncoder.encode(secret, UTF_8);
        String component = form.replace("+", "%20");
        String html = secret.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        List<String> all = new ArrayList<>(List.of(
                secret,
                secret.strip(),
                secret.strip().replaceAll("\\s+", " "),
                form,
                component,
                component
                        .replace("%21", "!")
                        .replace("%27", "'")
                        .replace("%28", "(")
                        .replace("%29", ")")
                        .replace("%7E", "~"),
                secret.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\t", "\\t"),
                html,
                html.replace("\"", "&quot;"),
                html.replace("\"", "&quot;").replace("'", "&#39;")));
        for (Pattern escaped : ESCAPED_IN_ADDRESSES) {
            all.add(escaped.matcher(secret)
                    .replaceAll(found -> URLEncoder.encode(found.group(), UTF_8).replace("+", "%20")));
        }
        return all;
    }

    public synchronized boolean isEmpty() {
        return spellings.isEmpty();
    }

    /** The text with {@link Text#MASK} in the place of each secret. */
    public String mask(String text) {
        return mask(text, false);
    }

    /**
     * For what a page logged or requested while a secret may have been arriving. It also masks the prefixes that are
     * ordinary words, such as "pass" of "password123", which {@link #mask} leaves readable.
     */
    @NotApi
    public String maskLogged(String text) {
        return mask(text, true);
    }

    private synchronized String mask(String text, boolean logged) {
        var hidden = new BitSet();
        for (int start = 0; start + SHORTEST <= text.length() && !spellings.isEmpty(); start++) {
            for (Spelling spelling : spellings.getOrDefault(text.substring(start, start + SHORTEST), Set.of())) {
                int end = endOfMatch(text, start, spelling.text());
                if (isSecret(spelling, text, start, end, logged)) {
                    hidden.set(start, end);
                }
            }
        }
        if (text.contains("…")) {
            spellings.values().stream()
                    .flatMap(Set::stream)
                    .filter(spelling -> spelling.kind() == Kind.WHOLE)
                    .forEach(spelling -> hideAfterCuts(text, spelling.text(), hidden));
        }
        var masked = new StringBuilder();
        int copied = 0;
        for (int start = hidden.nextSetBit(0); start >= 0; start = hidden.nextSetBit(copied)) {
            masked.append(text, copied, start).append(Text.MASK);
            copied = hidden.nextClearBit(start);
        }
        return masked.append(text, copied, text.length()).toString();
    }

    private static int endOfMatch(String text, int start, String secret) {
        int limit = Math.min(text.length(), start + secret.length());
        int end = start;
        while (end < limit && text.charAt(end) == secret.charAt(end - start)) {
            end++;
        }
        return end;
    }

    /** Decides on a stretch of the text that is the spelling, or a prefix of it. */
    private static boolean isSecret(Spelling spelling, String text, int start, int end, boolean logged) {
        boolean complete = end - start == spelling.text().length();
        if (spelling.kind() == Kind.WHOLE) {
            return complete || isCutAt(text, end, text.substring(start, end));
        }
        if (!complete && spelling.kind() == Kind.PREFIX) {
            return false;
        }
        if (isOrdinary(text.substring(start, end))) {
            boolean inPath = text.startsWith("/", start - 1);
            return logged && !inPath && !splitsWord(text, start) && !splitsWord(text, end);
        }
        return end - start >= UNMISTAKABLE || !splitsWord(text, end);
    }

    /** A console preview leaves out the middle of a long string, so the end of a secret can follow the ellipsis. */
    private static void hideAfterCuts(String text, String secret, BitSet hidden) {
        for (int cut = text.indexOf('…'); cut >= 0; cut = text.indexOf('…', cut + 1)) {
            for (int length = Math.min(secret.length(), text.length() - cut); length >= SHORTEST; length--) {
                if (text.regionMatches(cut + 1, secret, secret.length() - length, length)
                        && isCutAt(text, cut, secret.substring(secret.length() - length))) {
                    hidden.set(cut + 1, cut + 1 + length);
                }
            }
        }
    }

    private static boolean isCutAt(String text, int index, String remainder) {
        if (index == text.length()) {
            return index >= Event.LONGEST_TEXT;
        }
        return text.charAt(index) == '…'
                && (index - text.lastIndexOf('\n', index) > EARLIEST_CUT || !isOrdinary(remainder));
    }

    private static boolean isOrdinary(String part) {
        return ORDINARY.matcher(part).matches();
    }

    private static boolean splitsWord(String text, int index) {
        return index > 0
                && index < text.length()
                && Character.isLetterOrDigit(text.charAt(index - 1))
                && Character.isLetterOrDigit(text.charAt(index));
    }

    @Override
    public String toString() {
        return "Secrets";
    }
}

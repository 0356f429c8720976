package dev.porthole.bdd.internal.export;

import dev.porthole.bdd.internal.grammar.Quoted;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the URL that a built-in sentence holds. */
final class Urls {
    private static final Pattern ORIGIN = Pattern.compile("https?://[^/?#@]+(?=[/?#]|$)");
    private static final Pattern DIRECTORY = Pattern.compile("https?://[^/?#@]+(/[^?#.]*)?");
    private static final Pattern URL = Pattern.compile("^((?:I )?(?:try to )?(?:am on|go to|should (?:not )?be on"
            + "|send an? \\w+ request to|use basic authentication .* for) )(" + Quoted.PATTERN + ")");
    private static final Pattern GLOB =
            Pattern.compile("^((?:requests|an? (?:\\w+ )?request) to )(" + Quoted.PATTERN + ")");

    private Urls() {}

    /** Empty if the URL has none, or holds a login. */
    static String originOf(String url) {
        Matcher origin = ORIGIN.matcher(url);
        return origin.lookingAt() ? origin.group() : "";
    }

    /** Without a final slash. Empty if the URL names a file, or has a query. */
    static String directoryOf(String url) {
        return DIRECTORY.matcher(url).matches() ? url.replaceFirst("/+$", "") : "";
    }

    /** The sentence, with a path turned into a URL on the page's origin. */
    static String absolute(String sentence, String page) {
        return rewritten(URL, sentence, url -> url.matches("/(?!/).*") ? originOf(page) + url : url);
    }

    /** The sentence, with a URL under the base URL turned into a path. */
    static String relative(String sentence, String baseUrl) {
        String withPath = rewritten(URL, sentence, url -> pathIn(baseUrl, url));
        return rewritten(GLOB, withPath, glob -> pathIn(originOf(baseUrl), glob));
    }

    private static String pathIn(String base, String url) {
        if (base.isEmpty() || !url.startsWith(base)) {
            return url;
        }
        String rest = url.substring(base.length());
        return rest.matches("/(?!/).*") ? rest : rest.matches("([?#].*)?") ? "/" + rest : url;
    }

    private static String rewritten(Pattern place, String sentence, UnaryOperator<String> change) {
        return place.matcher(sentence)
                .replaceFirst(found -> Matcher.quoteReplacement(
                        found.group(1) + Quoted.write(change.apply(Quoted.read(found.group(2))))));
    }
}

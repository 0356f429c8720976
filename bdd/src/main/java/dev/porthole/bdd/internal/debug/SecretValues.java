package dev.porthole.bdd.internal.debug;

import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.port.Secrets;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The values of written steps that hold a secret: in quotes, in cells, or else whole lines, as of a doc string. */
final class SecretValues {
    private static final Pattern VALUE = Pattern.compile(
            "(?m)^ +\"\"\".*|" + Quoted.PATTERN + "|(?<=\\| )(?:[^|\\\\\\n]|\\\\.)+(?= \\|)|(?<=^  )[^|\\n].*");

    private SecretValues() {}

    /** As the steps spell them, without quotes. */
    static List<String> in(String steps, Secrets secrets) {
        return VALUE.matcher(steps)
                .results()
                .map(value -> bare(value.group()))
                .filter(value -> !secrets.mask(value).equals(value))
                .distinct()
                .toList();
    }

    static String replace(String steps, Secrets secrets, UnaryOperator<String> replacement) {
        List<String> secret = in(steps, secrets);
        return VALUE.matcher(steps).replaceAll(found -> {
            String value = bare(found.group());
            return Matcher.quoteReplacement(
                    secret.contains(value) ? found.group().replace(value, replacement.apply(value)) : found.group());
        });
    }

    private static String bare(String value) {
        return value.matches(Quoted.PATTERN) ? value.substring(1, value.length() - 1) : value;
    }
}

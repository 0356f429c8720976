package dev.porthole.bdd.internal.glue;

import dev.porthole.ErrorCode;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A reading of a sentence as a plainer one, with {@code I try to} before it or {@code within N seconds} after it.
 *
 * @param seconds a number or a variable; null if the sentence sets no timeout
 */
public record ModifiedSentence(
        String plain, boolean tries, @Nullable String seconds) {
    static final String TRY_FORM = "I try to ACTION";
    static final String WITHIN_FORM = "STEP within N seconds";

    private static final String TRY = "(?:I )?try to (?!should )";
    private static final String NUMBER = "\\d{1,6}(?:\\.\\d{1,3})?";
    private static final String SECONDS = NUMBER + "|\\$\\{[^}]+\\}";

    /** Matches every sentence that has such a reading. It has no capturing group. */
    static final String ANY = TRY + ".+|.+ within (?:" + SECONDS + ") seconds?:?";

    private static final Pattern TRIED = Pattern.compile(TRY + "(.+)");
    private static final Pattern TIMED = Pattern.compile("(.+) within (" + SECONDS + ") seconds?(:?)");

    /** Returns the readings, beginning with the sentence as it stands, since a team may have defined those very words. */
    static Stream<ModifiedSentence> readingsOf(String sentence) {
        var whole = new ModifiedSentence(sentence, false, null);
        return Stream.of(
                        Optional.of(whole),
                        whole.timed(),
                        whole.tried(),
                        whole.timed().flatMap(ModifiedSentence::tried))
                .flatMap(Optional::stream);
    }

    /** Returns the sentence without either phrase. */
    public static String plainest(String sentence) {
        return plainestReading(sentence).plain();
    }

    static ModifiedSentence plainestReading(String sentence) {
        return readingsOf(sentence).reduce((first, second) -> second).orElseThrow();
    }

    /** Writes another sentence with the phrases of this one. */
    public String around(String other) {
        String tried = tries ? other.replaceFirst("^(I )?", "I try to ") : other;
        String end = tried.endsWith(":") ? ":" : "";
        return seconds == null
                ? tried
                : tried.substring(0, tried.length() - end.length()) + " within " + seconds + " seconds" + end;
    }

    /** Returns the form under which the reference lists it, unless the sentence is plain. */
    Optional<String> form() {
        return tries ? Optional.of(TRY_FORM) : Optional.ofNullable(seconds).map(any -> WITHIN_FORM);
    }

    /** Runs the step. The function fills in variables. */
    void run(UnaryOperator<String> values, Runnable step) {
        Runnable tried = tries ? () -> Porthole.tryTo(step) : step;
        if (seconds == null) {
            tried.run();
            return;
        }
        String number = values.apply(seconds).strip();
        if (!number.matches(NUMBER)) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, seconds + " does not hold a number of seconds.");
        }
        Porthole.within(
                Duration.ofMillis(new BigDecimal(number).movePointRight(3).longValue()), tried);
    }

    private Optional<ModifiedSentence> tried() {
        Matcher parts = TRIED.matcher(plain);
        return parts.matches()
                ? Optional.of(new ModifiedSentence("I " + parts.group(1), true, seconds))
                : Optional.empty();
    }

    private Optional<ModifiedSentence> timed() {
        Matcher parts = TIMED.matcher(plain);
        return parts.matches()
                ? Optional.of(new ModifiedSentence(parts.group(1) + parts.group(3), tries, parts.group(2)))
                : Optional.empty();
    }
}

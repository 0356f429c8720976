package dev.porthole.extension.internal.v1;

import dev.porthole.ErrorCode;
import dev.porthole.port.Attempt;
import dev.porthole.port.Deadline;
import dev.porthole.port.Ok;
import dev.porthole.port.Problem;
import dev.porthole.port.extraction.Condition;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.extraction.ReadAttribute;
import dev.porthole.port.extraction.ReadText;
import dev.porthole.port.extraction.TextMatch;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;

/** The checks that can be made from what version 1 reports. */
record V1Checks(V1Tabs tabs, V1Elements elements) {
    Attempt<Ok> expect(Expect check, Deadline deadline) {
        Condition condition = check.condition();
        // No requests can be seen, so a finished load is all that a negative check can wait for.
        JsonNode tab = check.negated() ? tabs.loaded(check.tab(), deadline) : tabs.state(check.tab(), deadline);
        String url = tab.path("url").asString("");
        if (condition == Condition.State.VISIBLE) {
            return judge(check, visible(check, deadline) > 0, "", deadline);
        } else if (condition instanceof Condition.Count wanted) {
            long count = visible(check, deadline);
            return judge(check, count == wanted.count(), String.valueOf(count), deadline);
        } else if (condition instanceof Condition.HasTitle wanted) {
            String title = tab.path("title").asString("");
            return judge(check, matches(wanted.match(), title), title, deadline);
        } else if (condition instanceof Condition.HasUrl wanted) {
            return judge(check, matches(wanted.match(), url), url, deadline);
        } else if (condition instanceof Condition.IsAt wanted) {
            return judge(check, isAt(wanted.url(), url), url, deadline);
        } else if (condition instanceof Condition.HasText wanted) {
            var text = elements.text(new ReadText(check.tab(), check.target()), deadline);
            return judge(check, text, seen -> matches(wanted.match(), seen), deadline);
        } else if (condition instanceof Condition.HasAttribute wanted) {
            var value = elements.attribute(new ReadAttribute(check.tab(), check.target(), wanted.name()), deadline);
            return judge(
                    check,
                    value,
                    seen -> seen.filter(text -> matches(wanted.match(), text)).isPresent(),
                    deadline);
        }
        throw V1Pages.unsupported("Expect "
                + (condition instanceof Enum<?> state
                        ? state.name()
                        : condition.getClass().getSimpleName()));
    }

    private long visible(Expect check, Deadline deadline) {
        SelectorMatches selection = elements.select(check.tab(), check.target(), deadline);
        return selection.meant().stream()
                .filter(index -> selection.matches().get(index).visible())
                .count();
    }

    private static <T> Attempt<Ok> judge(Expect check, Attempt<T> reading, Predicate<T> holds, Deadline deadline) {
        if (reading instanceof Attempt.Done<T> done) {
            Object seen = done.value() instanceof Optional<?> maybe
                    ? maybe.map(String::valueOf).orElse("")
                    : done.value();
            return judge(check, holds.test(done.value()), String.valueOf(seen), deadline);
        }
        return Attempt.notReady(((Attempt.NotReady<T>) reading).problem());
    }

    private static Attempt<Ok> judge(Expect check, boolean holds, String seen, Deadline deadline) {
        if (holds != check.negated()) {
            return Attempt.done(Ok.OK);
        }
        V1Connection.pause(deadline);
        return Attempt.notReady(Problem.of(ErrorCode.CHECK_FAILED)
                .with(Problem.SOUGHT, check.target())
                .with(Problem.ACTUAL, seen));
    }

    private static boolean matches(TextMatch match, String text) {
        return switch (match.mode()) {
            case EXACT -> text.equals(match.text());
            case WHOLE -> normalize(text).equals(normalize(match.text()));
            case PART ->
                containsPart(
                        normalize(text).toLowerCase(Locale.ROOT),
                        normalize(match.text()).toLowerCase(Locale.ROOT));
            case PATTERN ->
                Pattern.compile("(?" + match.flags().replaceAll("[^ims]", "") + ":" + match.text() + ")")
                        .matcher(text)
                        .find();
        };
    }

    private static boolean containsPart(String text, String part) {
        String notAfterNumber = part.matches("(?s)\\d.*") ? "(?<!\\d)(?<!\\d[.,])" : "";
        String notBeforeNumber = part.matches("(?s).*\\d") ? "(?![.,]?\\d)" : "";
        return Pattern.compile(notAfterNumber + Pattern.quote(part) + notBeforeNumber)
                .matcher(text)
                .find();
    }

    private static String normalize(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .replaceAll("[\\u200B-\\u200D\\uFEFF]", "")
                .replaceAll("(?U)\\s+", " ")
                .strip();
    }

    private static boolean isAt(String wanted, String url) {
        String compared = wanted.contains("#") ? url : url.replaceFirst("#.*", "");
        compared = wanted.contains("?") ? compared : compared.replaceFirst("\\?[^#]*", "");
        return canonical(compared).equals(canonical(wanted));
    }

    private static String canonical(String url) {
        String decodable = url.replace("+", "%2B").replaceAll("%(?!\\p{XDigit}{2})", "%25");
        return URLDecoder.decode(decodable.replaceFirst("/(?=[?#]|$)", ""), StandardCharsets.UTF_8);
    }
}

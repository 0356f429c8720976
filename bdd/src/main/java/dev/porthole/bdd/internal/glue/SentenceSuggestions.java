package dev.porthole.bdd.internal.glue;

import dev.porthole.Kind;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.grammar.Variables;
import dev.porthole.port.Command;
import dev.porthole.port.Interceptor;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.shared.SuggestionFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Knows the running sentence and its targets, and so can offer a failure's candidates as whole sentences. */
public final class SentenceSuggestions implements Interceptor {
    private record Mention(String phrase, Query query) {}

    private final List<Mention> mentions = new ArrayList<>();
    private String keyword = "";
    private String sentence = "";

    public void begin(String newKeyword, String newSentence) {
        keyword = newKeyword;
        sentence = newSentence;
        mentions.clear();
    }

    /** Notes that this part of the running sentence was read as this target. */
    public void mention(String phrase, Query query) {
        mentions.add(new Mention(phrase, query));
    }

    @Override
    public <R> R intercept(Command<R> command, Supplier<R> next) {
        try {
            return next.get();
        } catch (PortholeException failure) {
            throw addTo(failure);
        }
    }

    PortholeException addTo(PortholeException failure) {
        Problem problem = failure.problem();
        if (problem.get(Problem.CANDIDATES).isEmpty()
                || problem.get(SuggestionFormatter.DETAIL).isPresent()) {
            return failure;
        }
        List<Query.Step> sought = problem.get(Problem.SOUGHT).orElse(Query.PAGE).steps();
        int from = 0;
        for (Mention mention : mentions) {
            int at = indexOf(mention.phrase(), from);
            from = at + mention.phrase().length();
            if (at >= 0 && !sought.isEmpty() && startsWith(mention.query().steps(), sought)) {
                String said = keyword;
                String failed = sentence;
                String before = sentence.substring(0, at);
                String after = sentence.substring(from);
                SuggestionFormatter formatter = candidate -> {
                    String other = verbFor(candidate, before) + phrase(mention.query(), sought, candidate) + after;
                    return other.equals(failed) ? "" : said + other;
                };
                return new PortholeException(problem.with(SuggestionFormatter.DETAIL, formatter), failure.getCause());
            }
        }
        return failure;
    }

    /** These verbs give a bare name a kind, and so would miss a candidate that has none. */
    private static String verbFor(Query candidate, String before) {
        boolean isBare = candidate.last().kind() == Kind.ANY && candidate.last().by() == Query.By.NAME;
        return isBare ? before.replaceFirst("^(I )?(press|follow|choose) $", "$1click ") : before;
    }

    // In: I fill in "Name" for "Name", the target is the second.
    private int indexOf(String phrase, int from) {
        return mentions.size() == 1 && sentence.endsWith(phrase)
                ? sentence.length() - phrase.length()
                : sentence.indexOf(phrase, from);
    }

    private static boolean startsWith(List<Query.Step> written, List<Query.Step> sought) {
        return written.size() >= sought.size()
                && IntStream.range(0, sought.size())
                        .allMatch(i -> written.get(i).by() == sought.get(i).by()
                                && written.get(i).text().equals(sought.get(i).text()));
    }

    private static String phrase(Query written, List<Query.Step> sought, Query candidate) {
        List<Query.Step> steps = written.steps();
        Query.Step last = candidate.last();
        Query picked = candidate;
        boolean verbSaysKind = steps.get(sought.size() - 1).kind() == Kind.ANY
                && sought.get(sought.size() - 1).kind() == last.kind();
        if (verbSaysKind && last.by() == Query.By.NAME && last.position() == Query.Step.ONLY) {
            picked = candidate.scope().then(Query.of(new Query.Step(Kind.ANY, last.by(), last.text())));
        }
        return Variables.escape(picked.then(new Query(steps.subList(sought.size(), steps.size())))
                .toString());
    }
}

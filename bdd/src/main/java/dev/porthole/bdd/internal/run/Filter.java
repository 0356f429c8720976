package dev.porthole.bdd.internal.run;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.internal.cucumber.NormalizedPickle;
import dev.porthole.bdd.internal.features.Flow;
import io.cucumber.tagexpressions.Expression;
import io.cucumber.tagexpressions.TagExpressionException;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Chooses scenarios by the {@code tags} and {@code name} settings, and never a flow. */
final class Filter {
    private final String tagsText;
    private final Expression tags;
    private final String name;
    private final Predicate<String> namePattern;

    Filter(Settings settings) {
        tagsText = settings.find(Settings.TAGS).orElse("");
        name = settings.find(Settings.NAME).orElse("");
        namePattern = pattern(name);
        try {
            // "not wip" would otherwise be true of every scenario, since each tag starts with @.
            tags = TagExpressionParser.parse(
                    tagsText.replaceAll("(?<![^\\s(])(?<!\\\\.)(?!(?:and|or|not)(?![^\\s(]))(?=\\w)", "@"));
        } catch (TagExpressionException e) {
            throw new PortholeException(
                    ErrorCode.INVALID_SETTING,
                    "tags: \"" + tagsText + "\" is no tag expression. Write it as: @smoke and not (@slow or @wip)",
                    e);
        }
    }

    private static Predicate<String> pattern(String name) {
        try {
            return Pattern.compile(name).asPredicate();
        } catch (PatternSyntaxException plainText) {
            return other -> false;
        }
    }

    boolean accepts(PlannedScenario scenario) {
        NormalizedPickle pickle = scenario.pickle();
        boolean named = pickle.getName().toLowerCase(Locale.ROOT).contains(name.toLowerCase(Locale.ROOT))
                || namePattern.test(pickle.getName());
        return named && !pickle.getTags().contains(Flow.TAG) && tags.evaluate(pickle.getTags());
    }

    @Override
    public String toString() {
        String byTags = tagsText.isEmpty() ? "" : "the tags \"" + tagsText + "\"";
        String byName = name.isEmpty() ? "" : "the name \"" + name + "\"";
        return byTags + (byTags.isEmpty() || byName.isEmpty() ? "" : " and ") + byName;
    }
}

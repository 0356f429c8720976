package dev.porthole.bdd.internal.features;

import static java.util.stream.Collectors.joining;

import dev.porthole.bdd.internal.cucumber.CucumberVersions;
import dev.porthole.bdd.internal.grammar.StepNormalizer;
import io.cucumber.gherkin.GherkinDialect;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Mends the spaces around keywords and the quotes around doc strings, where Gherkin would refuse a line or take it for
 * prose. No line moves, and no value changes.
 */
final class GherkinWhitespaceFixer {
    private static final String SPACES = "[\\h\\p{Cf}]";
    private static final Pattern LANGUAGE =
            Pattern.compile("(?i)#" + SPACES + "*language" + SPACES + "*:" + SPACES + "*([a-z_-]+)" + SPACES + "*");
    private static final Pattern CURLY_FENCE = Pattern.compile("^[\"“”„]{3}");

    private GherkinDialect dialect = CucumberVersions.dialect("en").orElseThrow();
    private Pattern stepKeyword = stepKeyword(dialect);
    private Pattern titleKeyword = titleKeyword(dialect);
    private boolean inHeader = true;
    private String openFence = "";
    private boolean fenceWasCurly;

    private GherkinWhitespaceFixer() {}

    static String mend(String source) {
        var layout = new GherkinWhitespaceFixer();
        return Stream.of(source.split("\n", -1)).map(layout::line).collect(joining("\n"));
    }

    private String line(String line) {
        int start = 0;
        while (start < line.length()
                && (StepNormalizer.isSpace(line.charAt(start)) || StepNormalizer.isInvisible(line.charAt(start)))) {
            start++;
        }
        String indent = line.substring(0, start).replaceAll("\\p{Cf}", "").replaceAll("[^\t]", " ");
        String text = line.substring(start);
        String straight = CURLY_FENCE.matcher(text).replaceFirst("\"\"\"");
        if (!openFence.isEmpty()) {
            String fence = fenceWasCurly ? straight : text;
            if (!fence.startsWith(openFence)) {
                return line;
            }
            openFence = "";
            return indent + fence;
        }
        if (straight.startsWith("\"\"\"") || straight.startsWith("```")) {
            openFence = straight.substring(0, 3);
            fenceWasCurly = !straight.equals(text);
            return indent + straight;
        }
        return indent + outsideDocString(text);
    }

    private String outsideDocString(String text) {
        Matcher language = LANGUAGE.matcher(text);
        if (inHeader && language.matches()) {
            return speak(language.group(1));
        }
        if (text.isEmpty() || text.startsWith("#")) {
            return text;
        }
        inHeader = false;
        if (text.startsWith("@")) {
            return text.replaceAll("[\\h&&[^\t]]", " ");
        }
        Matcher title = titleKeyword.matcher(text);
        if (title.lookingAt()) {
            return title.group(1).replaceAll(SPACES + "+", " ") + ":" + text.substring(title.end());
        }
        Matcher step = stepKeyword.matcher(text);
        return step.lookingAt() ? step.group().replaceAll(SPACES + "+", " ") + text.substring(step.end()) : text;
    }

    private String speak(String language) {
        Optional<GherkinDialect> known = CucumberVersions.dialect(language);
        known.ifPresent(found -> {
            dialect = found;
            stepKeyword = stepKeyword(found);
            titleKeyword = titleKeyword(found);
        });
        return "# language: " + (known.isPresent() ? dialect.getLanguage() : language);
    }

    private static Pattern stepKeyword(GherkinDialect dialect) {
        return Pattern.compile(anyOf(dialect.getStepKeywords()));
    }

    private static Pattern titleKeyword(GherkinDialect dialect) {
        List<String> keywords = Stream.of(
                        dialect.getFeatureKeywords(),
                        dialect.getRuleKeywords(),
                        dialect.getBackgroundKeywords(),
                        dialect.getScenarioKeywords(),
                        dialect.getScenarioOutlineKeywords(),
                        dialect.getExamplesKeywords())
                .flatMap(List::stream)
                .toList();
        return Pattern.compile("(" + anyOf(keywords) + ")" + SPACES + "*:");
    }

    private static String anyOf(Collection<String> keywords) {
        return keywords.stream()
                .sorted((a, b) -> b.length() - a.length())
                .map(keyword -> Pattern.quote(keyword).replace(" ", "\\E" + SPACES + "+\\Q"))
                .collect(joining("|"));
    }
}

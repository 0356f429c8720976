package dev.porthole.bdd.internal.features;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.cucumber.CucumberVersions;
import dev.porthole.bdd.internal.grammar.StepNormalizer;
import dev.porthole.shared.ClosestWord;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** Gherkin takes a mistyped first step, or the steps under a mistyped title, for prose: they would silently not run. */
final class SkippedStepDetector {
    private SkippedStepDetector() {}

    static void refuse(Path file, String source, FeatureAstIndex tree, Predicate<String> isDefined) {
        List<String> keywords = CucumberVersions.dialect(tree.language()).orElseThrow().getStepKeywords().stream()
                .map(String::strip)
                .filter(keyword -> !keyword.equals("*"))
                .toList();
        for (FeatureAstIndex.Description description : tree.descriptions()) {
            for (String line : description.text().lines().map(String::strip).toList()) {
                String[] words = StepNormalizer.sentence(line).split(" ", 2);
                boolean hasKeyword = keywords.stream().anyMatch(words[0]::equalsIgnoreCase);
                if (words.length == 2 && (hasKeyword || description.ofSteps()) && isDefined.test(words[1])) {
                    String cause = description.ofSteps()
                            ? "This step would not run, because \"" + words[0] + "\" is no keyword. Did you mean: "
                                    + mended(words, keywords, isDefined)
                            : "This step would not run, because it is in no scenario. Check that a line such as"
                                    + " \"Scenario: A name\", with its colon, stands above it.";
                    var place = new FeatureLocation(file, lineOf(line, source, description.titleLine()));
                    throw new PortholeException(ErrorCode.INVALID_ARGUMENT, place + "  " + line + "\n  " + cause);
                }
            }
        }
    }

    private static String mended(String[] words, List<String> keywords, Predicate<String> isDefined) {
        String whole = words[0] + " " + words[1];
        return isDefined.test(whole)
                ? ClosestWord.of("Given", keywords) + " " + whole
                : ClosestWord.of(words[0], keywords) + " " + words[1];
    }

    private static int lineOf(String text, String source, int after) {
        return after
                + 1
                + source.lines().skip(after).map(String::strip).toList().indexOf(text);
    }
}

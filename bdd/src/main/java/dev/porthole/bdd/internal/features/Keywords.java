package dev.porthole.bdd.internal.features;

import dev.porthole.bdd.internal.cucumber.CucumberVersions;
import io.cucumber.gherkin.GherkinDialect;
import java.util.List;

/** Translates Gherkin's English keywords into a feature's language. */
public final class Keywords {
    private final GherkinDialect dialect;

    public Keywords(String language) {
        this.dialect = CucumberVersions.dialect(language).orElseThrow();
    }

    /** Without its colon. Gherkin lists the word for "Example" first. */
    String scenario() {
        List<String> words = dialect.getScenarioKeywords();
        return words.get(words.size() - 1);
    }

    /** With the space after it, in the languages that have one. */
    public String step(String english) {
        List<String> words = switch (english.strip()) {
            case "Given" -> dialect.getGivenKeywords();
            case "When" -> dialect.getWhenKeywords();
            case "Then" -> dialect.getThenKeywords();
            case "And" -> dialect.getAndKeywords();
            case "But" -> dialect.getButKeywords();
            default -> List.of();
        };
        return words.stream().filter(word -> !word.equals("* ")).findFirst().orElse("* ");
    }
}

package dev.porthole.bdd.internal.features;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.porthole.bdd.internal.cucumber.CucumberVersions;
import io.cucumber.gherkin.GherkinParser;
import io.cucumber.messages.types.ParseError;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Words Gherkin's parse errors for someone who has never seen its grammar. */
final class SyntaxErrors {
    private SyntaxErrors() {}

    static String explain(Path file, String source) {
        List<String> lines = source.lines().toList();
        return GherkinParser.builder()
                .build()
                .parse(file.toString(), source.getBytes(UTF_8))
                .flatMap(envelope -> envelope.getParseError().stream())
                .map(error -> explain(file, lines, error))
                .collect(Collectors.joining("\n"));
    }

    private static String explain(Path file, List<String> lines, ParseError error) {
        int line = error.getSource().getLocation().map(CucumberVersions::line).orElse(1);
        String bare = line <= lines.size() ? lines.get(line - 1).strip() : "";
        // In a table that cannot be read, any cell may be a password.
        String text = bare.isEmpty() || bare.startsWith("|") ? "" : "  " + bare.replaceAll("[\\p{Cc}&&[^\t]]", "?");
        return new FeatureLocation(file, line) + (text.length() > 120 ? text.substring(0, 120) + "…" : text) + "\n  "
                + cause(error.getMessage());
    }

    // The parser gives its reason as text alone.
    private static String cause(String message) {
        String reason = message.replaceFirst("^\\(\\d+:\\d+\\): ", "");
        if (reason.startsWith("inconsistent cell count")) {
            return "This row has not as many cells as the first row of its table. Start and end each row with |.";
        }
        if (reason.startsWith("A tag may not")) {
            return "A tag cannot hold a space. Start each word of this line with @.";
        }
        if (reason.startsWith("Language not supported")) {
            return "Gherkin has no such language. Give its code, such as en, fr or de.";
        }
        if (reason.startsWith("unexpected end of file")) {
            return reason.contains("#DocStringSeparator")
                    ? "The file ends inside a doc string. Close it with \"\"\"."
                    : "The file ends after a tag. Put a Scenario: line under the tag, or remove it.";
        }
        String expected = reason.split(", got '", 2)[0];
        if (expected.contains("#FeatureLine")) {
            return "A feature starts with a line such as \"Feature: Checkout\"; only comments and tags come before it."
                    + " For another language, start the file with a line such as \"# language: fr\".";
        }
        if (expected.contains("#StepLine")) {
            return "This line is not Gherkin. A step starts with Given, When, Then, And or But, with a capital letter,"
                    + " and takes one table or doc string. A scenario starts with \"Scenario:\", a comment with #.";
        }
        return "This line is not Gherkin here. A scenario starts with \"Scenario:\", a table row with |, a comment"
                + " with #.";
    }
}

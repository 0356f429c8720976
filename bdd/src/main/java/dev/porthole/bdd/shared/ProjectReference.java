package dev.porthole.bdd.shared;

import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.grammar.Quoted;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A project's Java steps and flows, laid out as {@link StepReference} lays out the built-in sentences. */
final class ProjectReference {
    private ProjectReference() {}

    /** Those that mention the word, which is in lower case. Empty if there are none. */
    static String text(ProjectSteps project, String word) {
        return group(
                        "your steps",
                        word,
                        () -> project.ownPatterns().entrySet().stream()
                                .map(step -> entry(step.getKey(), step.getValue())))
                + group("your flows", word, () -> project.flows().stream().map(ProjectReference::entry));
    }

    private static String entry(FlowSummary flow) {
        List<String> inTable = flow.parameters().stream()
                .filter(parameter -> !flow.name().contains("${" + parameter + "}"))
                .toList();
        return entry(
                "I do " + Quoted.write(flow.name()),
                flow.place() + (inTable.isEmpty() ? "" : ". It also reads: " + String.join(", ", inTable)));
    }

    private static String entry(String sentence, String about) {
        return "  " + sentence + "\n      " + about + "\n\n";
    }

    /** A project that does not load must not hide the built-in sentences. */
    private static String group(String title, String word, Supplier<Stream<String>> entries) {
        String found;
        try {
            found = entries.get()
                    .filter(entry -> List.of(title.split(" ")).contains(word)
                            || title.equals(word)
                            || entry.toLowerCase(Locale.ROOT).contains(word))
                    .collect(Collectors.joining());
        } catch (PortholeException fault) {
            found = "  They cannot be listed. " + fault.getMessage() + "\n\n";
        }
        return found.isEmpty() ? "" : title + "\n\n" + found;
    }
}

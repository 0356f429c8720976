package dev.porthole.bdd.shared;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.glue.StepGroup;
import dev.porthole.bdd.internal.glue.StepReferenceEntry;
import dev.porthole.shared.ClosestWord;
import dev.porthole.shared.Resources;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The built-in sentences, from their definitions and from the examples that the tests run. */
public final class StepReference {
    private StepReference() {}

    /**
     * As plain text: with an empty word all of them, else the group of that name or the sentences that mention it.
     *
     * @throws PortholeException {@code INVALID_ARGUMENT} if none does
     */
    public static String text(String word) {
        return text(word, "");
    }

    /** Like {@link #text(String)}, with the project's Java steps and flows after the built-in sentences. */
    public static String text(String word, ProjectSteps project) {
        return text(word, ProjectReference.text(project, word.strip().toLowerCase(Locale.ROOT)));
    }

    private static String text(String word, String own) {
        List<StepReferenceEntry> all = StepReferenceEntry.all();
        String sought = word.strip().toLowerCase(Locale.ROOT);
        List<StepReferenceEntry> found =
                all.stream().filter(entry -> entry.mentions(sought)).toList();
        if (found.isEmpty() && own.isEmpty()) {
            List<String> known = all.stream()
                    .flatMap(entry -> entry.forms().stream())
                    .flatMap(form -> Stream.of(form.split("[^a-z-]+")))
                    .filter(part -> !part.isEmpty())
                    .toList();
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "No sentence mentions \"" + word + "\". Did you mean " + ClosestWord.of(sought, known) + "?");
        }
        var text = new StringBuilder();
        byGroup(found).forEach((group, entries) -> {
            text.append(group.label()).append("\n\n");
            for (StepReferenceEntry entry : entries) {
                entry.forms().forEach(form -> text.append("  " + form + "\n"));
                text.append("      " + entry.meaning() + "\n");
                entry.examples().stream().limit(2).forEach(example -> text.append("      " + example + "\n"));
                text.append('\n');
            }
        });
        return text + own + Resources.text(StepReference.class, "legend.txt");
    }

    /** The whole reference, as it is in {@code docs/steps.md}. */
    public static String markdown() {
        var text = new StringBuilder(Resources.text(StepReference.class, "introduction.md"));
        Map<StepGroup, List<StepReferenceEntry>> groups = byGroup(StepReferenceEntry.all());
        text.append(groups.keySet().stream()
                .map(group -> "[" + group.label() + "](#" + group.label() + ")")
                .collect(Collectors.joining(", ", "\nThe groups: ", ".\n")));
        groups.forEach((group, entries) -> {
            text.append("\n## " + group.label() + "\n\n| Sentence | Meaning |\n|---|---|\n");
            entries.forEach(entry ->
                    text.append("| `" + String.join("`<br>`", entry.forms()) + "` | " + entry.meaning() + " |\n"));
            text.append("\n```gherkin\n" + group.examples() + "```\n");
        });
        return text.toString();
    }

    private static Map<StepGroup, List<StepReferenceEntry>> byGroup(List<StepReferenceEntry> entries) {
        return entries.stream()
                .collect(Collectors.groupingBy(StepReferenceEntry::group, TreeMap::new, Collectors.toList()));
    }
}

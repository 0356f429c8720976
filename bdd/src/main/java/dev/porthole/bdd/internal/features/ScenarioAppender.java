package dev.porthole.bdd.internal.features;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.cucumber.NormalizedFeature;
import dev.porthole.bdd.internal.cucumber.NormalizedPickle;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Adds a scenario at the end of a person's feature, in that file's language, indentation, encoding and line ends. */
public record ScenarioAppender(FeatureReader reader) {
    private static final Pattern PARTS = Pattern.compile("(?ms)(.*?)^ *Scenario:([^\\n]*)\\n( *)(.*)");
    private static final Pattern STEP_KEYWORD = Pattern.compile("^(?:Given|When|Then|And|But) ");

    /**
     * Writes nothing unless the file parses, both before and after.
     *
     * @param scenario with English keywords, and any tags and comments above its title
     * @return the scenario as it will run, so with the steps of any background
     */
    public NormalizedPickle append(Path file, String scenario) {
        return append(file, List.of(scenario));
    }

    /** Adds several scenarios, or none of them. Returns the last. */
    public NormalizedPickle append(Path file, List<String> scenarios) {
        String added = restyled(file, scenarios);
        NormalizedPickle last = lastOf(file, added);
        new FeatureText(file).append(added);
        return last;
    }

    /** The file's text as it would be with these scenarios. */
    public String textWith(Path file, List<String> scenarios) {
        return FeatureReader.textOf(file) + "\n" + restyled(file, scenarios);
    }

    private String restyled(Path file, List<String> scenarios) {
        String before = FeatureReader.textOf(file);
        NormalizedFeature feature = reader.read(file, before)
                .orElseThrow(() -> new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        FeatureLocation.show(file) + " holds no feature. Give a new file."));
        var text = new FeatureText(file);
        String added = scenarios.stream()
                .map(scenario -> restyled(scenario, feature, text))
                .collect(Collectors.joining("\n"));
        if (lastOf(file, added).getTags().contains(Flow.TAG)) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "A scenario at the end of " + FeatureLocation.show(file) + " would inherit the tag " + Flow.TAG
                            + ", and never run by itself. Give another file.");
        }
        return added;
    }

    /** The last scenario that the file would have with this text at its end. */
    private NormalizedPickle lastOf(Path file, String added) {
        List<NormalizedPickle> all = reader.read(file, FeatureReader.textOf(file) + "\n" + added)
                .orElseThrow()
                .scenarios();
        return all.get(all.size() - 1);
    }

    private static String restyled(String scenario, NormalizedFeature feature, FeatureText text) {
        Matcher parts = PARTS.matcher(scenario);
        if (!parts.matches()) {
            throw new IllegalArgumentException("A scenario needs a title");
        }
        String titleIndent = "  ";
        String stepIndent = "    ";
        for (NormalizedPickle model : feature.scenarios()) {
            if (!model.steps().isEmpty()) {
                titleIndent = text.indentation(model.getScenarioLocation().getLine());
                stepIndent = text.indentation(
                        model.steps().get(model.steps().size() - 1).getLine());
            }
        }
        var keywords = new Keywords(new FeatureAstIndex(feature).language());
        var styled = new StringBuilder();
        for (String line : parts.group(1).strip().lines().toList()) {
            styled.append(titleIndent + line.strip() + "\n");
        }
        styled.append(titleIndent + keywords.scenario() + ":" + parts.group(2) + "\n");
        for (String line :
                parts.group(4).replace("\n" + parts.group(3), "\n").lines().toList()) {
            String translated = STEP_KEYWORD.matcher(line).replaceFirst(keyword -> keywords.step(keyword.group()));
            styled.append((line.isEmpty() ? "" : stepIndent) + translated + "\n");
        }
        return styled.toString();
    }
}

package dev.porthole.bdd.internal.features;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.grammar.Quoted;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Steps that stand in no feature: read from lines, and written back as lines. */
public final class StandaloneSteps {
    private static final String FENCE = "\"\"\"";
    private static final Pattern KEYWORD = Pattern.compile("(?i)(given|when|then|and|but|\\*)\\h+");
    private static final Pattern NO_STEP = Pattern.compile("([#|@]|(Feature|Scenario|Background):).*|");

    private StandaloneSteps() {}

    /** A line with no keyword gets one, and titles and tags are dropped. */
    public static List<NormalizedStep> parse(String text, Predicate<String> isDefined) {
        var source = new StringBuilder("Feature:\nScenario:\n");
        String fence = "";
        for (String line : text.lines().toList()) {
            String bare = line.strip();
            if (!fence.isEmpty() || bare.startsWith(FENCE) || bare.startsWith("```")) {
                fence = fence.isEmpty() ? bare.substring(0, 3) : bare.startsWith(fence) ? "" : fence;
                source.append(line);
            } else if (bare.startsWith("|")) {
                source.append(line);
            } else if (!NO_STEP.matcher(bare).matches()) {
                source.append(withKeyword(bare));
            }
            source.append('\n');
        }
        List<NormalizedStep> steps;
        try {
            steps = new FeatureReader(isDefined)
                    .read(Path.of("steps"), source.toString())
                    .orElseThrow()
                    .scenarios()
                    .get(0)
                    .steps();
        } catch (PortholeException bad) {
            String unplaced = String.valueOf(bad.getMessage()).replaceAll("(?m)^steps:\\d+\\s+", "");
            throw new PortholeException(bad.code(), unplaced, bad);
        }
        if (steps.isEmpty()) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "There is no step. Give one a line, such as: When I press \"Save\"");
        }
        return steps;
    }

    /** With its keyword, and its table or doc string on the lines below. */
    public static String write(NormalizedStep step) {
        return step.getKeyword()
                + step.getText()
                + table(step.table())
                + step.docString()
                        .map(text -> docString(step.mediaType(), text))
                        .orElse("");
    }

    /** The lines to put after a step, each after a line break. */
    public static String docString(String mediaType, String content) {
        String escaped = content.replace(FENCE, "\\\"\\\"\\\"");
        return ("\n" + FENCE + mediaType + "\n" + escaped + "\n" + FENCE).replace("\n", "\n  ");
    }

    /** The lines to put after a step, each after a line break. */
    public static String table(List<List<String>> rows) {
        return rows.stream()
                .map(row -> row.stream().map(StandaloneSteps::cell).collect(Collectors.joining(" | ", "\n  | ", " |")))
                .collect(Collectors.joining());
    }

    /** The text as a cell of a table spells it. */
    public static String cell(String text) {
        return text.replace("\\", "\\\\").replace("|", "\\|").replace("\n", "\\n");
    }

    private static String withKeyword(String line) {
        Matcher keyword = KEYWORD.matcher(line);
        if (!keyword.lookingAt()) {
            return (line.replaceAll(Quoted.PATTERN, "").contains("should ") ? "Then " : "When ") + line;
        }
        String word = keyword.group(1).toLowerCase(Locale.ROOT);
        return Character.toUpperCase(word.charAt(0)) + word.substring(1) + " " + line.substring(keyword.end());
    }
}

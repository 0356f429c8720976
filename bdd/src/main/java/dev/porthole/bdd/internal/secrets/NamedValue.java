package dev.porthole.bdd.internal.secrets;

import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.StepNormalizer;
import dev.porthole.shared.SettingSecrets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A value in a step, with the name of the field, column or parameter that it is for. It is read from the wording alone,
 * so it is also found in a step that is misspelt or is a team's own.
 */
record NamedValue(String name, String value) {
    private static final Pattern QUOTED = Pattern.compile(Quoted.PATTERN);

    /** These match a sentence in which each quoted text has been replaced by its number. */
    private static final String VALUE = "\"(?<value>\\d+)\"";

    private static final String FIELD = "(?:the )?(?:\\w+ ){0,2}\"(?<name>\\d+)\"";
    private static final String WORD = "(?<name>(?:\\p{L}+ (?=key))?\\p{L}+)";

    private static final List<Pattern> WORDINGS = List.of(
            // I fill in "Password" in the "Login" form with "…"
            Pattern.compile("^[^\"]*\"(?<name>\\d+)\"(?: (?:text )?field| element)?(?: in .+?)? with " + VALUE),
            // I set "Password" to "…"
            Pattern.compile("\\bset " + FIELD + "(?: field)? to " + VALUE),
            // the "Password" field should contain "…"
            Pattern.compile("^[^\"]*\"(?<name>\\d+)\"(?: field)?(?: in .+?)? should (?:not )?contain " + VALUE),
            // I type "…" into "Password"
            Pattern.compile("\\b(?:fil|typ|ent|input|remember)\\w*(?: in)? " + VALUE + " (?:into|in|for|as) " + FIELD),
            // I enter "…" as my password
            Pattern.compile(VALUE + " (?:into|as|for) (?:the |my |an? )?(?:new )?" + WORD + "(?: field)?$"),
            // I sign in as "ada" with password "…"
            Pattern.compile("\\b(?:with|and|using|the|my|ha(?:s|ve)|enters?|types?)(?: \\p{L}{2,})?? " + WORD
                    + "(?: is| to| with| field with)? " + VALUE),
            // {"password": "…"}
            Pattern.compile("\"(?<name>\\d+)\": ?" + VALUE));

    private static final Pattern HEADER = Pattern.compile("\\bAPI header " + FIELD + " is " + VALUE);

    /** Each value comes twice: as it is meant, and as it is spelled between the quotes. */
    static List<NamedValue> inSentence(String sentence) {
        List<String> quoted = new ArrayList<>();
        String numbered = QUOTED.matcher(StepNormalizer.sentence(sentence)).replaceAll(found -> {
            quoted.add(found.group());
            return "\"" + (quoted.size() - 1) + "\"";
        });
        List<NamedValue> values = new ArrayList<>();
        for (Pattern wording : WORDINGS) {
            for (Matcher found = wording.matcher(numbered); found.find(); ) {
                String name = found.group("name");
                name = name.matches("\\d+") ? Quoted.read(quoted.get(Integer.parseInt(name))) : name;
                String value = quoted.get(Integer.parseInt(found.group("value")));
                values.add(new NamedValue(name, Quoted.read(value)));
                values.add(new NamedValue(name, value.substring(1, value.length() - 1)));
            }
        }
        for (Matcher found = HEADER.matcher(numbered); found.find(); ) {
            String header = Quoted.read(quoted.get(Integer.parseInt(found.group("name"))));
            String value = Quoted.read(quoted.get(Integer.parseInt(found.group("value"))));
            // With a variable in it, the feature does not hold the credential.
            if (!value.contains("${") && SettingSecrets.mayHoldCredential(header, value)) {
                values.add(new NamedValue("token", value));
            }
        }
        return values;
    }

    /** The rows of a table that has a name and a value in each. */
    static List<NamedValue> inRows(List<List<String>> table) {
        return table.stream()
                .filter(row -> row.size() == 2)
                .map(row -> new NamedValue(row.get(0), row.get(1)))
                .toList();
    }

    /** The cells of a table that has the names in its first row. */
    static List<NamedValue> inColumns(List<List<String>> table) {
        List<NamedValue> values = new ArrayList<>();
        for (List<String> row : table.stream().skip(1).toList()) {
            // With two columns, the first may well be the names.
            for (int column = row.size() == 2 ? 1 : 0; column < row.size(); column++) {
                values.add(new NamedValue(table.get(0).get(column), row.get(column)));
            }
        }
        return values;
    }
}

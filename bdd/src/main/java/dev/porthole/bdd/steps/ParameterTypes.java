package dev.porthole.bdd.steps;

import dev.porthole.ErrorCode;
import dev.porthole.Locator;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.bdd.Should;
import dev.porthole.bdd.internal.glue.ScenarioContext;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.TargetGrammar;
import dev.porthole.port.Query;
import dev.porthole.port.storage.StorageArea;
import dev.porthole.shared.NotApi;
import io.cucumber.java.ParameterType;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** The parameter types of the built-in steps. Steps of your own may use them too. */
@NotApi
public final class ParameterTypes {
    private static final Pattern DELIMITED = Pattern.compile("/(.+)/([imsu]*)", Pattern.DOTALL);

    private final ScenarioContext context = ScenarioContext.current();

    @ParameterType(TargetGrammar.ONE)
    public Locator target(String phrase) {
        Query query = read(phrase);
        context.suggestions().mention(phrase, query);
        return context.page().find(query);
    }

    @ParameterType(TargetGrammar.SEVERAL)
    public Locator targets(String phrase) {
        return context.page().find(read(phrase));
    }

    /** A quoted value, with its variables filled in. */
    @ParameterType(Quoted.PATTERN)
    public String text(String quoted) {
        return input(quoted).reveal();
    }

    /** The same, knowing whether it is a secret. */
    @ParameterType(Quoted.PATTERN)
    public Text input(String quoted) {
        return context.variables().expand(Quoted.read(quoted));
    }

    /** A regular expression, bare or as {@code /pattern/i}. */
    @ParameterType(Quoted.PATTERN)
    public Pattern pattern(String quoted) {
        String text = text(quoted);
        Matcher delimited = DELIMITED.matcher(text);
        return delimited.matches() ? compile(delimited.group(1), delimited.group(2)) : compile(text, "");
    }

    /** A regular expression for an address, where slashes around it may well be the path's own. */
    @ParameterType(Quoted.PATTERN)
    public Pattern urlPattern(String quoted) {
        String text = text(quoted);
        Matcher delimited = DELIMITED.matcher(text);
        boolean hasDelimiters =
                delimited.matches() && (delimited.group(2).equals("i") || text.matches("/\\^.*|.*\\$/|.*\\\\/.*"));
        String source = hasDelimiters ? delimited.group(1) : text;
        // Mink matches the path alone, so its users anchor patterns there.
        return compile(source.replaceFirst("^\\^(?=\\\\?/)", "^[^/]+//[^/]+"), hasDelimiters ? delimited.group(2) : "");
    }

    @ParameterType("-?\\d{1,9}|no|\\$\\{[^}]+\\}")
    public int number(String word) {
        String digits = context.variables().expand(word).reveal().strip();
        if (!digits.matches("-?\\d{1,9}|no")) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, word + " does not hold a whole number.");
        }
        return digits.equals("no") ? 0 : Integer.parseInt(digits);
    }

    @ParameterType("should not|should")
    public Should should(String words) {
        return words.endsWith("not") ? Should.SHOULD_NOT : Should.SHOULD;
    }

    @ParameterType("should not be|should be|is not|is")
    public Should shouldBe(String words) {
        return words.contains("not") ? Should.SHOULD_NOT : Should.SHOULD;
    }

    @ParameterType("enabled|disabled|checked|unchecked|focused|empty|editable|visible|hidden")
    public String elementState(String word) {
        return word;
    }

    @ParameterType("(?:local|session) storage")
    public StorageArea storageArea(String words) {
        return words.startsWith("local") ? StorageArea.LOCAL : StorageArea.SESSION;
    }

    private Query read(String phrase) {
        return TargetGrammar.read(
                phrase, name -> context.variables().expand(name).reveal());
    }

    private static Pattern compile(String source, String letters) {
        int flags = (letters.contains("i") ? Pattern.CASE_INSENSITIVE : 0)
                | (letters.contains("m") ? Pattern.MULTILINE : 0)
                | (letters.contains("s") ? Pattern.DOTALL : 0);
        try {
            return Pattern.compile(source, flags);
        } catch (PatternSyntaxException e) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT,
                    "This is no regular expression: " + e.getDescription() + " at character " + (e.getIndex() + 1)
                            + ". Put a backslash before a bracket, dot or star that means itself.",
                    e);
        }
    }
}

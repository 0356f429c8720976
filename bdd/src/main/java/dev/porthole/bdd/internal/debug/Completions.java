package dev.porthole.bdd.internal.debug;

import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.grammar.Quoted;
import dev.porthole.bdd.internal.grammar.Variables;
import dev.porthole.bdd.shared.Prompt.Choice;
import dev.porthole.bdd.shared.Prompt.Completion;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a line may go on: with a command, the words of a sentence, or inside quotes a flow or a name on the page. */
final class Completions {
    private static final Pattern TO_OPEN_QUOTE = Pattern.compile("(?:[^\"]++|" + Quoted.PATTERN + ")*+\"");
    private static final Pattern LEAD = Pattern.compile("\\s*(?:(?:Given|When|Then|And|But|\\*) )?(?:I try to )?");
    private static final Pattern NAMED = Pattern.compile("(?m)^ *- '?([a-z]+) (" + Quoted.PATTERN + ")");

    private final LiveScenario live;
    private final Path source;
    private final List<String> commands;
    private @Nullable SentenceForms forms;

    Completions(LiveScenario live, Path source, List<String> commands) {
        this.live = live;
        this.source = source;
        this.commands = commands;
    }

    Completion of(String line) {
        Matcher quote = TO_OPEN_QUOTE.matcher(line);
        if (quote.lookingAt()) {
            return new Completion(quote.end(), names(quote.group().matches("(?s)(.* )?do \"")));
        }
        int start = line.lastIndexOf(' ') + 1;
        Stream<String> texts = !line.startsWith(":")
                ? wordsAfter(line.substring(0, start))
                : start == 0 ? commands.stream() : Stream.empty();
        return new Completion(start, texts.map(text -> new Choice(text, "")).toList());
    }

    private Stream<String> wordsAfter(String text) {
        if (forms == null) {
            forms = new SentenceForms(live.definitions().patterns());
        }
        String sentence = LEAD.matcher(text).replaceFirst(lead -> lead.group().endsWith("to ") ? "I " : "");
        return Stream.concat(forms.after(sentence).stream(), forms.after("I " + sentence).stream())
                .filter(words -> !words.isEmpty())
                .distinct();
    }

    private List<Choice> names(boolean ofFlows) {
        try {
            Stream<Choice> names = ofFlows
                    ? live.flows().all(source).stream().map(flow -> new Choice(flow.name(), ""))
                    : NAMED.matcher(new Outlines(live).tree())
                            .results()
                            .map(node -> new Choice(Variables.escape(Quoted.read(node.group(2))), node.group(1)));
            return names.filter(name ->
                            !live.holdsSecret(name.text()) && !name.text().matches("(?s).*\\p{Cc}.*"))
                    .map(name -> new Choice(Quoted.escape(name.text()) + '"', name.group()))
                    .distinct()
                    .toList();
        } catch (PortholeException unreadable) {
            // As behind a dialog. Running the sentence tells why.
            return List.of();
        }
    }
}

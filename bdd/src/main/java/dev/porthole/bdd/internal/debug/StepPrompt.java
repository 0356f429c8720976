package dev.porthole.bdd.internal.debug;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.glue.StepErrors;
import dev.porthole.bdd.shared.Prompt;
import dev.porthole.shared.ClosestWord;
import dev.porthole.shared.Resources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What both prompts do: they run sentences, offer a suggestion, outline targets and give help. */
final class StepPrompt {
    private static final Pattern COMMAND_IN_HELP = Pattern.compile("(?m)^ *(:[a-z]+)");

    /** A command that the caller must carry out. Its name has the colon. */
    record Command(String name, String argument) {}

    private final LiveScenario live;
    private final Prompt prompt;
    private final String name;
    private final Path source;
    private final String help;
    private final List<String> commands;
    private final Completions completions;
    private final Outlines outlines;
    private final List<NormalizedStep> worked = new ArrayList<>();
    private @Nullable String suggestion;

    /**
     * @param name labels the prompt, and names the file with the help on its own commands
     * @param source the file or directory from which sentences find flows and files
     */
    StepPrompt(LiveScenario live, Prompt prompt, String name, Path source) {
        this.live = live;
        this.prompt = prompt;
        this.name = name;
        this.source = source;
        this.help = Resources.text(StepPrompt.class, "prompt.txt") + Resources.text(StepPrompt.class, name + ".txt");
        this.commands = COMMAND_IN_HELP
                .matcher(help)
                .results()
                .map(command -> command.group(1))
                .toList();
        this.completions = new Completions(live, source, commands);
        this.outlines = new Outlines(live);
    }

    /** The typed steps that passed, oldest first. The caller may change the list. */
    List<NormalizedStep> worked() {
        return worked;
    }

    /** Goes on until a command of the caller's is given. Gives nothing once the wait is abandoned. */
    Optional<Command> next(BooleanSupplier abandoned) {
        return prompt.withKeyboard(() -> readUntilCommand(abandoned));
    }

    private Optional<Command> readUntilCommand(BooleanSupplier abandoned) {
        while (!live.stopped().getAsBoolean()) {
            Optional<String> typed = prompt.read(
                    name + "> ", completions::of, () -> live.stopped().getAsBoolean() || abandoned.getAsBoolean());
            if (typed.isEmpty()) {
                outlines.clear();
                return Optional.empty();
            }
            try {
                Optional<Command> command = carryOut(typed.get().strip());
                if (command.isPresent()) {
                    outlines.clear();
                    return command;
                }
            } catch (PortholeException refused) {
                live.say(StepErrors.message(refused));
            }
        }
        return Optional.of(new Command(Prompt.QUIT, ""));
    }

    /** Offers what the failure suggests in place of the step, if anything. */
    void suggestFor(NormalizedStep step, Throwable failure) {
        suggestion = Suggestion.of(step, failure, live).orElse(null);
        if (suggestion != null) {
            live.say("Ctrl-Y runs: " + suggestion);
        }
    }

    private Optional<Command> carryOut(String line) {
        if (line.isEmpty()) {
            return Optional.empty();
        }
        if (!line.startsWith(":")) {
            run(line);
            return Optional.empty();
        }
        String[] words = line.split("\\s+", 2);
        var command = new Command(words[0], words.length == 2 ? words[1] : "");
        remember(line);
        if (!commands.contains(command.name())) {
            throw refusal("There is no command " + command.name() + ". Did you mean "
                    + ClosestWord.of(command.name(), commands) + "?");
        }
        switch (command.name()) {
            case ":help" -> live.say(help);
            case ":show" -> outlines.show(command.argument());
            case ":page" -> live.say(live.context().page().url() + "\n" + outlines.tree());
            case Prompt.TAKE ->
                run(Optional.ofNullable(suggestion).orElseThrow(() -> refusal("Nothing is suggested.")));
            default -> {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }

    private void run(String text) {
        live.secretFinder().findInText(text);
        try {
            List<NormalizedStep> steps = live.parse(text);
            live.secretFinder().findIn(steps, source);
            suggestion = null;
            for (NormalizedStep step : steps) {
                Optional<Throwable> failure = live.run(step, source, 0);
                if (failure.isPresent()) {
                    live.say(StepErrors.message(failure.get()).indent(2).stripTrailing());
                    suggestFor(step, failure.get());
                    return;
                }
                worked.add(step);
            }
        } finally {
            // Not before the sentence, so that it can take a screenshot of them.
            outlines.clear();
            // Only now, since the page may have told that a field is a password's.
            remember(text);
        }
    }

    private void remember(String line) {
        if (!live.holdsSecret(line)) {
            prompt.remember(line);
        }
    }

    static PortholeException refusal(String reason) {
        return new PortholeException(ErrorCode.INVALID_ARGUMENT, reason);
    }
}

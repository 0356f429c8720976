package dev.porthole.bdd.internal.debug;

import static java.util.stream.Collectors.joining;

import dev.porthole.PortholeException;
import dev.porthole.bdd.internal.cucumber.NormalizedStep;
import dev.porthole.bdd.internal.features.FeatureReader;
import dev.porthole.bdd.internal.features.ScenarioAppender;
import dev.porthole.bdd.internal.features.StandaloneSteps;
import dev.porthole.bdd.internal.glue.StepErrors;
import dev.porthole.bdd.shared.Prompt;
import dev.porthole.port.Bytes;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code porthole try}: sentences on a fresh page, of which those that worked can be saved. */
public final class Tryout {
    private static final Pattern FILE_AND_NAME = Pattern.compile("(?i)(.+?\\.feature)(?:\\s+(.+))?");

    private final LiveScenario live;
    private final StepPrompt prompt;
    private final List<NormalizedStep> worked;

    /** @param opening the step that has opened the page */
    public Tryout(LiveScenario live, Prompt prompt, Path directory, NormalizedStep opening) {
        this.live = live;
        this.prompt = new StepPrompt(live, prompt, "try", directory);
        this.worked = this.prompt.worked();
        worked.add(opening);
    }

    public void run() {
        live.say("Opened " + live.context().page().url()
                + "\nType a sentence. Tab completes, :save FILE keeps what worked, :help lists more.");
        while (true) {
            StepPrompt.Command command = prompt.next(() -> false).orElse(new StepPrompt.Command(Prompt.QUIT, ""));
            try {
                switch (command.name()) {
                    case ":list" -> live.say(steps());
                    case ":drop" -> drop();
                    case ":save" -> save(command.argument());
                    default -> {
                        return;
                    }
                }
            } catch (PortholeException | InvalidPathException refused) {
                live.say(StepErrors.message(refused));
            }
        }
    }

    private String steps() {
        return worked.stream().map(StandaloneSteps::write).collect(joining("\n"));
    }

    private void drop() {
        if (worked.size() == 1) {
            throw StepPrompt.refusal("Only the step that opened the page is left.");
        }
        live.say("Dropped: " + StandaloneSteps.write(worked.remove(worked.size() - 1)));
    }

    private void save(String argument) {
        Matcher given = FILE_AND_NAME.matcher(argument);
        if (!given.matches()) {
            throw StepPrompt.refusal("Give a file and a name, as in: :save features/cart.feature Adding a teapot");
        }
        Path file = Path.of(given.group(1));
        String title = String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "");
        String name = given.group(2) == null ? title : given.group(2);
        List<String> secrets = SecretValues.in(steps(), live.secrets());
        String steps = SecretValues.replace(
                steps(), live.secrets(), secret -> "${env." + variable(secrets.indexOf(secret)) + "}");
        String scenario = "  Scenario: " + name + "\n" + steps.indent(4);
        if (Files.exists(file) && !FeatureReader.textOf(file).isBlank()) {
            var added = new ScenarioAppender(live.reader()).append(file, scenario);
            if (added.steps().size() > worked.size()) {
                live.say("The feature's background will run before these steps.");
            }
        } else {
            Bytes.utf8("Feature: " + title + "\n\n" + scenario).saveTo(file);
        }
        live.say("Saved \"" + name + "\" in " + file + ".");
        for (int i = 0; i < secrets.size(); i++) {
            live.say("A secret became ${env." + variable(i) + "}. Set that variable before you run it.");
        }
    }

    private static String variable(int index) {
        return index == 0 ? "PASSWORD" : "PASSWORD_" + (index + 1);
    }
}

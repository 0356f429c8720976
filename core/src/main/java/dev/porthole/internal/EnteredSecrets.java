package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.Text;
import dev.porthole.port.Command;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.Secrets;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.interaction.Type;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.shared.BasicLogin;
import dev.porthole.shared.CommandParts;
import dev.porthole.shared.SecretNames;
import java.util.List;

/** Learns the secrets of one command: from the command itself before it is sent, and then from what the page says. */
final class EnteredSecrets {
    private final Command<?> command;
    private final Secrets secrets;
    private List<Text> texts;

    EnteredSecrets(Command<?> command, Secrets secrets) {
        this.command = command;
        this.secrets = secrets;
        this.texts = textsOf(command);
        markIf((command instanceof Fill fill && isSecret(fill.target(), fill.text()))
                || (command instanceof Type type && isSecret(type.target(), type.text())));
    }

    /** A backend reports what a field kept of a text only if the command says that the text is a secret. */
    @SuppressWarnings("unchecked")
    <R> Command<R> marked(Command<R> sent) {
        return sent instanceof Fill fill
                ? (Command<R>) new Fill(fill.tab(), fill.target(), texts.get(0), fill.options())
                : sent;
    }

    void learnFrom(Acted acted) {
        markIf(acted.secret());
        acted.kept().forEach(kept -> secrets.add(kept.reveal()));
        secretValues().forEach(value -> secrets.addPrefixes(value, acted.keyByKey() || command instanceof Type));
    }

    /** Returns the problem, which now says whether the command's text is a secret. */
    Problem learnFrom(Problem problem) {
        markIf(problem.get(Problem.SECRET).orElse(false));
        problem.get(Problem.ACTED).ifPresent(this::learnFrom);
        problem.get(Problem.KEPT).ifPresent(kept -> secrets.add(kept.reveal()));
        if (command instanceof Type && problem.code() == ErrorCode.VALUE_REJECTED) {
            problem.get(Problem.EXPECTED)
                    .filter(secretValues()::contains)
                    .flatMap(typed -> problem.get(Problem.ACTUAL))
                    .ifPresent(secrets::add);
        }
        return secretValues().isEmpty() ? problem : problem.with(Problem.SECRET, true);
    }

    private void markIf(boolean isSecret) {
        if (isSecret) {
            texts = texts.stream().map(text -> Text.secret(text.reveal())).toList();
        }
        secretValues().forEach(secrets::add);
    }

    private List<String> secretValues() {
        return texts.stream().filter(Text::isSecret).map(Text::reveal).toList();
    }

    private boolean isSecret(Query target, Text text) {
        return secrets.mask(text.reveal()).equals(Text.MASK)
                || (!target.isPage() && SecretNames.isSecret(target.last().text(), text.reveal()));
    }

    private static List<Text> textsOf(Command<?> command) {
        return command instanceof Navigate navigate
                ? BasicLogin.spelledIn(navigate.url())
                        .map(BasicLogin::password)
                        .filter(password -> !password.reveal().isEmpty())
                        .stream()
                        .toList()
                : CommandParts.of(command, Text.class);
    }
}

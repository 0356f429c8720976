package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.Text;
import dev.porthole.port.Command;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.Secrets;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.interaction.Type;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.shared.SecretNames;
import java.util.Optional;
import java.util.regex.Pattern;

/** Learns the secrets of one command: from the command itself before it is sent, and then from what the page says. */
final class EnteredSecrets {
    private static final Pattern LOGIN = Pattern.compile("^\\w+://[^/?#:]*:([^/?#]+)@");

    private final Command<?> command;
    private final Secrets secrets;
    private final Text text;
    private boolean secret;

    EnteredSecrets(Command<?> command, Secrets secrets) {
        this.command = command;
        this.secrets = secrets;
        this.text = textOf(command).orElse(Text.of(""));
        markIf(text.isSecret()
                || (command instanceof Fill fill && namesSecret(fill.target()))
                || (command instanceof Type type && namesSecret(type.target())));
    }

    void learnFrom(Acted acted) {
        markIf(acted.secret());
        acted.kept().forEach(kept -> secrets.add(kept.reveal()));
        if (secret) {
            secrets.addPrefixes(text.reveal(), acted.keyByKey() || command instanceof Type);
        }
    }

    /** Returns the problem, which now says whether the command's text is a secret. */
    Problem learnFrom(Problem problem) {
        markIf(problem.get(Problem.SECRET).orElse(false));
        problem.get(Problem.ACTED).ifPresent(this::learnFrom);
        problem.get(Problem.KEPT).ifPresent(kept -> secrets.add(kept.reveal()));
        if (secret && command instanceof Type && problem.code() == ErrorCode.VALUE_REJECTED) {
            problem.get(Problem.EXPECTED)
                    .filter(text.reveal()::equals)
                    .flatMap(typed -> problem.get(Problem.ACTUAL))
                    .ifPresent(secrets::add);
        }
        return secret ? problem.with(Problem.SECRET, true) : problem;
    }

    private void markIf(boolean isSecret) {
        if (isSecret) {
            secret = true;
            secrets.add(text.reveal());
        }
    }

    private boolean namesSecret(Query target) {
        return !target.isPage() && SecretNames.isSecret(target.last().text(), text.reveal());
    }

    private static Optional<Text> textOf(Command<?> command) {
        if (command instanceof Navigate navigate) {
            return LOGIN.matcher(navigate.url()).results().findFirst().map(login -> Text.secret(login.group(1)));
        }
        if (command instanceof Fill fill) {
            return Optional.of(fill.text());
        }
        if (command instanceof Type type) {
            return Optional.of(type.text());
        }
        if (command instanceof Authenticate authenticate) {
            return Optional.of(authenticate.password());
        }
        return command instanceof AnswerDialog answer ? answer.options().get(AnswerDialog.TEXT) : Optional.empty();
    }
}

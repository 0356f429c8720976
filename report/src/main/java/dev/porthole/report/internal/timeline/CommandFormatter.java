package dev.porthole.report.internal.timeline;

import dev.porthole.Text;
import dev.porthole.port.Command;
import dev.porthole.port.Query;
import dev.porthole.port.Trait;
import dev.porthole.port.extraction.Condition;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.Expect;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.interaction.Press;
import dev.porthole.port.interaction.Type;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.shared.CommandParts;
import dev.porthole.shared.LocalRequest;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Puts a command into words. Cookies, storage, scripts and credentials are named, and their content never is. */
final class CommandFormatter {
    private CommandFormatter() {}

    static boolean isIncidental(Command<?> command) {
        return command instanceof Trait.Incidental
                || (command instanceof Evaluate evaluate && evaluate.options().isOn(Evaluate.ISOLATED));
    }

    static String of(StepRecord.Sent sent) {
        Command<?> command = sent.command();
        if (command instanceof Navigate navigate) {
            return "Go to \"" + navigate.url() + '"';
        }
        if (command instanceof LocalRequest<?>) {
            return command.toString();
        }
        if (command instanceof Fill fill) {
            return "Fill in " + fill.target() + " with " + quoted(fill.text(), sent);
        }
        if (command instanceof Type type) {
            return "Type " + quoted(type.text(), sent) + (type.target().isPage() ? "" : " into " + type.target());
        }
        if (command instanceof Press press) {
            String keys = sent.secret() && press.character().isPresent() ? Text.MASK : press.keys();
            return "Press \"" + keys + '"' + (press.target().isPage() ? "" : " in " + press.target());
        }
        if (command instanceof Expect expect) {
            String subject =
                    expect.target().isPage() ? "the page" : expect.target().toString();
            return "Expect " + subject + (expect.negated() ? " not to " : " to ") + wordsOf(expect.condition());
        }
        String targets = targetsOf(command).stream().map(Query::toString).collect(Collectors.joining(" to "));
        String name = spaced(command.getClass().getSimpleName());
        return (name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1) + " " + targets).strip();
    }

    static Optional<Query> targetOf(Command<?> command) {
        return targetsOf(command).stream().findFirst();
    }

    private static List<Query> targetsOf(Command<?> command) {
        return CommandParts.of(command, Query.class).stream()
                .filter(query -> !query.isPage())
                .toList();
    }

    private static String wordsOf(Condition condition) {
        if (condition instanceof Condition.State state) {
            return "be " + state.name().toLowerCase(Locale.ROOT);
        }
        if (condition instanceof Condition.HasRows) {
            return "have the rows";
        }
        String name = spaced(condition.getClass().getSimpleName());
        return name.replaceFirst("^has ", "have ").replaceFirst("^is ", "be ") + " "
                + CommandParts.inside(condition).stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static String quoted(Text text, StepRecord.Sent sent) {
        return "\"" + (sent.secret() ? Text.MASK : text) + '"';
    }

    private static String spaced(String className) {
        return className.isEmpty()
                ? "command"
                : className.replaceAll("(?<=.)(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    }
}

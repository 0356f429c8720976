package dev.porthole.internal.wording;

import dev.porthole.Kind;
import dev.porthole.internal.QueryFormatter;
import dev.porthole.port.Command;
import dev.porthole.port.Problem;
import dev.porthole.port.Query;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.interaction.Select;
import dev.porthole.port.interaction.SetChecked;
import dev.porthole.port.interaction.Type;

/** Says what did not appear. */
final class NotFoundMessage {
    private final Problem problem;
    private final MessageParts parts;
    private final Query sought;

    NotFoundMessage(Problem problem, MessageParts parts) {
        this.problem = problem;
        this.parts = parts;
        this.sought = problem.get(Problem.SOUGHT).orElse(Query.PAGE);
    }

    String headline() {
        String when = parts.waited("within") + parts.onPage();
        if (sought.isPage()) {
            return "No page appeared" + when;
        }
        String where = sought.scope().isPage() ? "" : QueryFormatter.joiner(sought) + parts.target(sought.scope());
        return nothing(sought.last()) + " appeared" + where + when;
    }

    private String nothing(Query.Step step) {
        if (step.position() > 1) {
            return "No " + parts.target(Query.of(step)).substring("the ".length());
        }
        Kind kind = step.kind() == Kind.ANY ? impliedKind() : step.kind();
        String text = parts.quoted(step.text());
        return switch (step.by()) {
            case NONE -> "No " + kind.noun();
            case NAME -> kind == Kind.ANY ? "Nothing named " + text : "No " + kind.noun() + " " + text;
            case CONTAINING -> "No " + kind.noun() + " containing " + text;
            case CSS -> "No element matching " + text;
            case XPATH -> "No element matching the XPath " + text;
            case TEST_ID -> "No element with the test id " + text;
            case REF -> "No element with the ref " + text;
            case NEXT_TO -> "No text " + text;
        };
    }

    /** The verb narrowed the search, unless what is missing is only a scope of its target. */
    private Kind impliedKind() {
        Command<?> command = problem.get(Problem.COMMAND).orElse(null);
        if ((command instanceof Fill fill && fill.target().equals(sought))
                || (command instanceof Type type && type.target().equals(sought))) {
            return Kind.FIELD;
        }
        if (command instanceof Select select && select.target().equals(sought)) {
            return Kind.DROPDOWN;
        }
        return command instanceof SetChecked set && set.target().equals(sought) ? Kind.CHECKBOX : Kind.ANY;
    }
}

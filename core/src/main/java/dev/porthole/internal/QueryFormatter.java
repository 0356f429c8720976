package dev.porthole.internal;

import dev.porthole.Kind;
import dev.porthole.port.Query;

/** Writes a query in the target grammar of the steps. */
public final class QueryFormatter {
    private QueryFormatter() {}

    public static String of(Query query) {
        if (query.isPage()) {
            return "the page";
        }
        var phrase = new StringBuilder(of(query.last()));
        for (Query inner = query; !inner.scope().isPage(); inner = inner.scope()) {
            phrase.append(joiner(inner)).append(of(inner.scope().last()));
        }
        return phrase.toString();
    }

    /** The words between a query's innermost step and its scope. */
    public static String joiner(Query query) {
        return query.isNextToText() ? " next to " : " in ";
    }

    public static String of(Query.Step step) {
        String the = "the " + ordinal(step.position());
        String noun = step.kind().noun();
        return switch (step.by()) {
            case NONE -> the + noun;
            case NAME -> named(step, the);
            case CONTAINING -> the + noun + " containing " + quote(step.text());
            case CSS -> the + quote(step.text()) + " element";
            case XPATH -> the + quote("xpath=" + step.text()) + " element";
            case TEST_ID -> the + quote("testid=" + step.text()) + " element";
            case REF -> the + quote("ref=" + step.text()) + " element";
            case NEXT_TO -> quote(step.text());
        };
    }

    /** In double quotes, with a backslash before each quote and backslash. */
    public static String quote(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private static String named(Query.Step step, String the) {
        String name = quote(step.text());
        if (step.kind() != Kind.ANY) {
            return the + name + " " + step.kind().noun();
        }
        return step.position() == Query.Step.ONLY ? name : the + name;
    }

    private static String ordinal(int position) {
        if (position == Query.Step.ONLY) {
            return "";
        }
        if (position == Query.Step.LAST) {
            return "last ";
        }
        if (position == 1) {
            return "first ";
        }
        int digit = position % 100 / 10 == 1 ? 0 : position % 10;
        return position
                + switch (digit) {
                    case 1 -> "st ";
                    case 2 -> "nd ";
                    case 3 -> "rd ";
                    default -> "th ";
                };
    }
}

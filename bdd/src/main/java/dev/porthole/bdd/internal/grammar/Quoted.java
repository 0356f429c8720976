package dev.porthole.bdd.internal.grammar;

import java.util.regex.Pattern;

/** A value in double quotes. A backslash escapes only a quote or a backslash, so patterns and paths read as typed. */
public final class Quoted {
    /** Possessive, so that a long value cannot overflow the stack. */
    public static final String PATTERN = "\"(?:[^\"\\\\]++|\\\\[\\s\\S])*+\"";

    private static final Pattern ESCAPED = Pattern.compile("\\\\([\"\\\\])");

    private Quoted() {}

    /** The value of text that matches {@link #PATTERN}. */
    public static String read(String quoted) {
        return ESCAPED.matcher(quoted.substring(1, quoted.length() - 1)).replaceAll("$1");
    }

    public static String write(String value) {
        return '"' + escape(value) + '"';
    }

    public static String escape(String value) {
        return value.replace("\\", "\\\\").replace("\"", "\\\"");
    }
}

package dev.porthole.engine.internal.tab;

import dev.porthole.engine.EngineScript;
import dev.porthole.shared.Resources;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The budgets that Java applies. They are explained, and set, in the page script's table {@code budgets.js}. */
public final class Budget {
    private static final String TABLE = Resources.text(EngineScript.class, "page/pending/budgets.js");

    public static final Duration CODE = named("CODE");
    public static final Duration RESOURCE = named("RESOURCE");
    public static final Duration BODY_END = named("BODY_END");
    public static final Duration LOAD_EVENT = named("LOAD_EVENT");
    public static final Duration REACTION = named("REACTION");
    public static final Duration FOCUS_REACTION = named("FOCUS_REACTION");
    public static final Duration KEY_REACTION = named("KEY_REACTION");
    public static final Duration CHOICE_REQUEST = named("CHOICE_REQUEST");
    public static final Duration MOST_LEAD = named("MOST_LEAD");

    private Budget() {}

    private static Duration named(String name) {
        Matcher line = Pattern.compile("export const " + name + " = (\\d+);").matcher(TABLE);
        if (!line.find()) {
            throw new IllegalStateException("budgets.js has no " + name);
        }
        return Duration.ofMillis(Long.parseLong(line.group(1)));
    }
}

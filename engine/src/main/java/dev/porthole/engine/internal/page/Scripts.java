package dev.porthole.engine.internal.page;

import static dev.porthole.engine.internal.script.ElementApi.ELEMENT;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.EngineScript;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.ScriptSyntaxException;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.Lookup;
import dev.porthole.engine.internal.Lookup.Found;
import dev.porthole.engine.internal.PostActionWait;
import dev.porthole.engine.internal.read.LookupFailures;
import dev.porthole.engine.shared.Json;
import dev.porthole.port.Attempt;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.ScriptResult;
import dev.porthole.shared.Linker;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;

/** Runs a user's script, once. */
final class Scripts {
    private static final Pattern FINAL_SEMICOLONS = Pattern.compile("[;\\s]++$");

    private record Result(
            @Nullable Object value,
            @Nullable String error,
            @Nullable String tooLarge) {}

    private Scripts() {}

    static Attempt<ScriptResult> evaluate(Evaluate command, CommandContext context) {
        PageElement element = null;
        if (!command.target().isPage()) {
            Lookup<Void> lookup = context.one(command.target(), "any", ELEMENT.none());
            if (!(lookup instanceof Found<Void> found)) {
                return Attempt.notReady(LookupFailures.explain(context, command.target(), "any", lookup));
            }
            element = found.element();
        }
        FrameId frame = element == null ? context.mainFrame() : element.frame();
        long mark = context.tab().continueAction();
        Result result = read(run(command, context, frame, element));
        if (result.tooLarge() != null) {
            throw tooLarge(result.tooLarge());
        }
        if (result.error() != null) {
            throw new PortholeException(ErrorCode.SCRIPT_FAILED, "The script threw " + result.error());
        }
        PostActionWait.awaitDocuments(context, List.of(frame), mark);
        return Attempt.done(new ScriptResult(result.value()));
    }

    private static Result read(String result) {
        try {
            return Json.MAPPER.readValue(result, Result.class);
        } catch (StreamConstraintsException e) {
            throw tooLarge("500 levels of nesting, or 50000 characters in a key");
        }
    }

    private static PortholeException tooLarge(String limit) {
        return new PortholeException(
                ErrorCode.LIMIT_EXCEEDED,
                "The script ran, and its result is over the limit of " + limit + ". Return only what you need.");
    }

    private static String run(Evaluate command, CommandContext context, FrameId frame, @Nullable PageElement element) {
        String expression =
                "return (" + FINAL_SEMICOLONS.matcher(command.script()).replaceFirst("") + "\n);";
        try {
            try {
                return run(command, context, frame, element, expression);
            } catch (ScriptSyntaxException noExpression) {
                return run(command, context, frame, element, command.script());
            }
        } catch (ScriptSyntaxException e) {
            throw new PortholeException(ErrorCode.SCRIPT_FAILED, "The script does not parse: " + e.getMessage());
        } catch (Interruption interruption) {
            throw switch (interruption.reason()) {
                case NAVIGATED ->
                    new PortholeException(ErrorCode.SCRIPT_FAILED, "The page went away before the script had ended.");
                case DEADLINE -> new PortholeException(ErrorCode.TIMEOUT, "The script did not end in time.");
                default -> context.tab().failureOf(interruption.reason());
            };
        }
    }

    private static String run(
            Evaluate command, CommandContext context, FrameId frame, @Nullable PageElement element, String body) {
        String function = "element => " + Runner.SOURCE + ".run(async function () {\n" + body + "\n}, "
                + (element == null ? "[]" : "[element]") + ", " + Json.write(argumentsOf(command)) + ")";
        boolean isolated = command.options().isOn(Evaluate.ISOLATED);
        return context.driver()
                .runScript(
                        frame, isolated, function, element, context.deadline().withGrace());
    }

    private static String argumentsOf(Evaluate command) {
        try {
            return Json.write(command.options().get(Evaluate.ARGUMENTS).orElse(List.of()));
        } catch (JacksonException e) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "A script's arguments must be values that JSON can hold.", e);
        }
    }

    private static final class Runner {
        static final String SOURCE = Linker.link(EngineScript.class, "page/evaluate.js");
    }
}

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
import dev.porthole.engine.internal.InputRetentionCheck;
import dev.porthole.engine.internal.PostActionWait;
import dev.porthole.engine.internal.read.LookupFailures;
import dev.porthole.engine.shared.Json;
import dev.porthole.port.Deadline;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.ScriptResult;
import dev.porthole.shared.Linker;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.exc.StreamConstraintsException;

/** Runs a user's script, once. */
final class Scripts {
    private static final String RUNNER = Linker.link(EngineScript.class, "page/evaluate.js");
    private static final Pattern FINAL_SEMICOLONS = Pattern.compile("[;\\s]++$");

    private record Result(
            @Nullable Object value,
            @Nullable String error,
            @Nullable String tooLarge) {}

    private Scripts() {}

    static ScriptResult evaluate(Evaluate command, CommandContext context) {
        PageElement element = command.target().isPage()
                ? null
                : LookupFailures.requireOne(context, command.target(), "any", ELEMENT.none())
                        .element();
        FrameId frame = element == null ? context.mainFrame() : element.frame();
        long mark = context.tab().continueAction();
        Result result = read(InputRetentionCheck.exempting(context, () -> run(command, context, frame, element)));
        if (result.tooLarge() != null) {
            throw tooLarge(result.tooLarge());
        }
        if (result.error() != null) {
            throw new PortholeException(ErrorCode.SCRIPT_FAILED, "The script threw " + result.error());
        }
        PostActionWait.awaitDocuments(context, List.of(frame), mark);
        return new ScriptResult(result.value());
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
        String arguments = (element == null ? "[]" : "[element]") + ", " + Json.write(argumentsOf(command));
        boolean isolated = command.options().isOn(Evaluate.ISOLATED);
        Deadline deadline = context.deadline().withGrace();
        UnaryOperator<String> run = body -> {
            String function = "element => " + RUNNER + ".run(async function () {\n" + body + "\n}, " + arguments + ")";
            return context.driver().runScript(frame, isolated, function, element, deadline);
        };
        try {
            try {
                return run.apply(expression);
            } catch (ScriptSyntaxException noExpression) {
                return run.apply(command.script());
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

    private static String argumentsOf(Evaluate command) {
        try {
            return Json.write(command.options().get(Evaluate.ARGUMENTS).orElse(List.of()));
        } catch (JacksonException e) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "A script's arguments must be values that JSON can hold.", e);
        }
    }
}

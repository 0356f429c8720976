package dev.porthole.engine.internal.page;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.script.PageApi;
import dev.porthole.engine.shared.SessionClock;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Ok;
import dev.porthole.port.SessionId;
import dev.porthole.shared.PassTime;
import dev.porthole.shared.SetTime;
import java.time.Duration;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Sets and moves the clock of every frame in a session.
 *
 * @param tabs gives a context for each of a session's tabs
 */
public record ClockCommands(BiFunction<SessionId, Deadline, List<CommandContext>> tabs) {
    public Handlers handlers() {
        return Handlers.builder()
                .once(SetTime.class, this::setTime)
                .once(PassTime.class, this::passTime)
                .build();
    }

    private Ok setTime(SetTime command, Deadline deadline) {
        List<CommandContext> contexts = usableTabs(command.session(), deadline);
        CommandContext first = contexts.get(0);
        long lead = asking(first, () -> first.page(first.mainFrame()).leadTo(command.time()))
                .orElseThrow(() -> new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        command.time() + " does not exist in the page's time zone, whose clocks skip that hour."));
        clockOf(first).setLead(Duration.ofMillis(lead));
        contexts.forEach(context -> inAnyFrame(context, page -> page.setLead(lead)));
        return Ok.OK;
    }

    private Ok passTime(PassTime command, Deadline deadline) {
        List<CommandContext> contexts = usableTabs(command.session(), deadline);
        SessionClock clock = clockOf(contexts.get(0));
        // First, since a timer may load another document.
        clock.setLead(clock.lead().plus(command.time()));
        for (CommandContext context : contexts) {
            context.tab().beginAction();
            inAnyFrame(context, page -> page.passTime(command.time().toMillis()));
        }
        contexts.forEach(ClockCommands::awaitTimers);
        return Ok.OK;
    }

    /** A timer that opens a dialog or closes its tab ends the wait, as a click that does so would. */
    private static void awaitTimers(CommandContext context) {
        try {
            while (context.tab().obstacle() == null && inAnyFrame(context, PageApi::isPassingTime)) {
                if (context.deadline().expired()) {
                    throw new PortholeException(
                            ErrorCode.TIMEOUT,
                            "The page has more timers in that time than it could run. Let less time pass, or set the time.");
                }
                context.awaitChange();
            }
        } catch (PortholeException failure) {
            if (failure.code() != ErrorCode.DIALOG_OPEN && failure.code() != ErrorCode.NO_SUCH_TAB) {
                throw failure;
            }
        }
    }

    private List<CommandContext> usableTabs(SessionId session, Deadline deadline) {
        List<CommandContext> contexts = tabs.apply(session, deadline);
        if (contexts.isEmpty()) {
            throw new PortholeException(ErrorCode.NO_SUCH_TAB, "The session has no tab, and so no clock.");
        }
        contexts.forEach(context -> context.tab().requireUsable());
        return contexts;
    }

    private static SessionClock clockOf(CommandContext context) {
        return context.driver().clock().orElseThrow();
    }

    /** Calls every frame, and returns whether any said yes. A document that has just gone leaves it to the next. */
    private static boolean inAnyFrame(CommandContext context, Function<PageApi, Boolean> call) {
        boolean any = false;
        for (FrameId frame : context.liveFrames()) {
            any |= asking(context, () -> context.unlessNavigated(frame, After.NOTHING, call))
                    .orElse(false);
        }
        return any;
    }

    private static <T> T asking(CommandContext context, Supplier<T> question) {
        try {
            return question.get();
        } catch (Interruption interruption) {
            throw context.tab().failureOf(interruption.reason());
        }
    }
}

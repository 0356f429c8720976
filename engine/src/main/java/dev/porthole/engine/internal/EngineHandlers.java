package dev.porthole.engine.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Attempt;
import dev.porthole.port.Deadline;
import dev.porthole.port.Handlers;
import dev.porthole.port.Option;
import dev.porthole.port.Problem;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;

/** Collects the engine's handlers, and gives each what all need: a usable tab, and a sleep after "not ready". */
public final class EngineHandlers {
    /** One look at a tab, or one try at an action. It throws {@link NotReadyException} to be tried again. */
    @FunctionalInterface
    public interface Handler<C, R> {
        R handle(C command, CommandContext context);
    }

    private static final int MAX_IMMEDIATE_LOOKS = 4;
    /** After these the page may not answer another question either. */
    private static final Set<ErrorCode> UNANSWERED =
            Set.of(ErrorCode.TIMEOUT, ErrorCode.OUTCOME_UNKNOWN, ErrorCode.CANCELLED);

    private final Handlers.Builder handlers = Handlers.builder();
    private final BiFunction<TabId, Deadline, CommandContext> contexts;

    public EngineHandlers(BiFunction<TabId, Deadline, CommandContext> contexts) {
        this.contexts = contexts;
    }

    /** Handles a command that needs a page: it fails under a dialog, and on the browser's error page. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final <R, C extends TabCommand<R>> void on(Class<C> type, Handler<C, R> handler, Option<C, ?>... options) {
        onAnyTab(type, (command, context) -> onLoadedPage(command, handler, context), options);
    }

    /** Handles a command that decides for itself what it needs of the tab. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public final <R, C extends TabCommand<R>> void onAnyTab(
            Class<C> type, Handler<C, R> handler, Option<C, ?>... options) {
        handlers.on(type, (command, deadline) -> attempt(command, handler, deadline), options);
    }

    public Handlers build() {
        return handlers.build();
    }

    private <R, C extends TabCommand<R>> Attempt<R> attempt(C command, Handler<C, R> handler, Deadline deadline) {
        for (int look = 1; ; look++) {
            CommandContext context = contexts.apply(command.tab(), deadline);
            try {
                return Attempt.done(context.tab().clipboard().command(() -> look(command, handler, context)));
            } catch (NotReadyException notReady) {
                if (!context.isStale() || look == MAX_IMMEDIATE_LOOKS) {
                    context.awaitChange(notReady.problem());
                    return Attempt.notReady(notReady.problem());
                }
            }
        }
    }

    private static <R, C> R look(C command, Handler<C, R> handler, CommandContext context) {
        try {
            R result = handler.handle(command, context);
            context.succeeded();
            return result;
        } catch (NotReadyException notReady) {
            throw context.lastAttempt()
                    ? new NotReadyException(withAddress(withOpenRequests(notReady.problem(), context), context))
                    : notReady;
        } catch (PortholeException failure) {
            throw new PortholeException(
                    withAddress(withOpenRequests(failure.problem(), context), context), failure.getCause());
        } catch (Interruption interruption) {
            Optional<Problem> explained =
                    context.tab().actionState().earlyExplanation.of(context.deadline());
            if (interruption.reason() == Interruption.Reason.DEADLINE && explained.isPresent()) {
                // It was our search of a huge page that ran out of time, and no script of the page.
                throw new PortholeException(explained
                        .get()
                        .with(Problem.WAITED, context.deadline().timeout())
                        .with(Problem.NOTHING_SENT, true));
            }
            PortholeException failure = context.tab().failureOf(interruption.reason());
            if (interruption.reason() != Interruption.Reason.NAVIGATED) {
                throw failure;
            }
            context.markStale();
            throw new NotReadyException(failure.problem());
        }
    }

    private static Problem withOpenRequests(Problem problem, CommandContext context) {
        TabState tab = context.tab();
        return problem.with(Problem.OPEN_REQUESTS, tab.read(() -> tab.requests().unanswered()));
    }

    private static Problem withAddress(Problem problem, CommandContext context) {
        TabState tab = context.tab();
        if (problem.get(Problem.URL).isPresent()
                || UNANSWERED.contains(problem.code())
                || tab.obstacle() != null
                || tab.read(() -> tab.loads().pendingUrl(context.mainFrame())) != null) {
            return problem;
        }
        try {
            return problem.with(Problem.URL, context.page(context.mainFrame()).address());
        } catch (Interruption | PortholeException noAddress) {
            return problem;
        }
    }

    /** Checks again afterwards, since what was read may be the error page of a navigation that failed meanwhile. */
    private static <R, C extends TabCommand<R>> R onLoadedPage(
            C command, Handler<C, R> handler, CommandContext context) {
        context.tab().requireUsable();
        requireLoaded(context);
        try {
            if (command instanceof Trait.Action) {
                LoadWait.require(context, context.mainFrame());
            }
            R result = handler.handle(command, context);
            requireLoaded(context);
            context.tab().noteRead(command);
            return result;
        } catch (NotReadyException notReady) {
            requireLoaded(context);
            throw notReady;
        }
    }

    private static void requireLoaded(CommandContext context) {
        TabState tab = context.tab();
        Problem failure = tab.read(() -> tab.loads().failure(context.mainFrame()));
        if (failure != null) {
            throw new PortholeException(failure);
        }
    }
}

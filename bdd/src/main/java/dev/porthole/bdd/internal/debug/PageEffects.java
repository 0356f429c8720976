package dev.porthole.bdd.internal.debug;

import dev.porthole.PortholeException;
import dev.porthole.port.Command;
import dev.porthole.port.Interceptor;
import dev.porthole.port.Problem;
import dev.porthole.port.Trait;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.shared.LocalRequest;
import java.util.function.Supplier;

/** Knows whether the present step has done anything that would happen twice if it ran again. */
public final class PageEffects implements Interceptor {
    private volatile boolean reached;

    public void beginStep() {
        reached = false;
    }

    boolean reachedPage() {
        return reached;
    }

    @Override
    public <R> R intercept(Command<R> command, Supplier<R> next) {
        if (!hasEffect(command)) {
            return next.get();
        }
        boolean before = reached;
        reached = true;
        try {
            return next.get();
        } catch (PortholeException failure) {
            if (failure.problem().get(Problem.NOTHING_SENT).orElse(false)) {
                reached = before;
            }
            throw failure;
        }
    }

    /** Setting a cookie, a stub or the like twice does no harm. Isolated scripts are Porthole's own readings. */
    private static boolean hasEffect(Command<?> command) {
        return command instanceof Trait.Action
                || command instanceof LocalRequest
                || command instanceof AnswerDialog
                || command instanceof CloseTab
                || (command instanceof Evaluate script && !script.options().isOn(Evaluate.ISOLATED));
    }
}

package dev.porthole.engine.internal.page;

import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.EngineHandlers;
import dev.porthole.port.Attempt;
import dev.porthole.port.Ok;
import dev.porthole.port.capture.Screenshot;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.dialog.ReadDialog;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.extraction.Settle;
import dev.porthole.shared.CaptureDom;
import dev.porthole.shared.CaptureDomLater;

/** The table of this package's commands. */
public final class PageCommands {
    private PageCommands() {}

    public static void register(EngineHandlers engineHandlers) {
        engineHandlers.onAnyTab(ReadDialog.class, Dialogs::read);
        engineHandlers.onAnyTab(AnswerDialog.class, Dialogs::answer, AnswerDialog.TEXT);
        engineHandlers.on(CaptureDom.class, Tracing::capture);
        engineHandlers.on(CaptureDomLater.class, Tracing::order);
        engineHandlers.on(Settle.class, (command, context) -> settle(context));
        engineHandlers.on(Evaluate.class, Scripts::evaluate, Evaluate.ARGUMENTS, Evaluate.ISOLATED);
        engineHandlers.onAnyTab(
                Screenshot.class, Screenshots::take, Screenshot.FULL_PAGE, Screenshot.JPEG_QUALITY, Screenshot.CLIP);
    }

    private static Attempt<Ok> settle(CommandContext context) {
        return context.settle().map(Attempt::<Ok>notReady).orElseGet(() -> Attempt.done(Ok.OK));
    }
}

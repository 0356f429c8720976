package dev.porthole.engine.internal.page;

import dev.porthole.engine.internal.Registry;
import dev.porthole.engine.internal.Visit;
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

    public static void register(Registry registry) {
        registry.onAnyTab(ReadDialog.class, Dialogs::read);
        registry.onAnyTab(AnswerDialog.class, Dialogs::answer, AnswerDialog.TEXT);
        registry.on(CaptureDom.class, Tracing::capture);
        registry.on(CaptureDomLater.class, Tracing::order);
        registry.on(Settle.class, (command, visit) -> settle(visit));
        registry.on(Evaluate.class, Scripts::evaluate, Evaluate.ARGUMENTS, Evaluate.ISOLATED);
        registry.onAnyTab(
                Screenshot.class, Screenshots::take, Screenshot.FULL_PAGE, Screenshot.JPEG_QUALITY, Screenshot.CLIP);
    }

    private static Attempt<Ok> settle(Visit visit) {
        return visit.settle().map(Attempt::<Ok>notReady).orElseGet(() -> Attempt.done(Ok.OK));
    }
}

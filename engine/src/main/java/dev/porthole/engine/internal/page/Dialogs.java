package dev.porthole.engine.internal.page;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Text;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.internal.CommandContext;
import dev.porthole.engine.internal.CommandContext.After;
import dev.porthole.engine.internal.NotReadyException;
import dev.porthole.engine.internal.PostActionWait;
import dev.porthole.engine.internal.tab.TabState;
import dev.porthole.port.Problem;
import dev.porthole.port.dialog.AnswerDialog;
import dev.porthole.port.dialog.Dialog;
import java.time.Duration;
import java.util.List;

/** Reads and answers the browser's own dialogs. */
final class Dialogs {
    /** A person who agrees to leave may also be closing the tab, and then no navigation comes. */
    private static final Duration LEAVING_TIMEOUT = Duration.ofSeconds(1);

    private Dialogs() {}

    static Dialog answer(AnswerDialog command, CommandContext context) {
        Dialog dialog = await(context);
        String text = command.options().get(AnswerDialog.TEXT).map(Text::reveal).orElse(null);
        boolean prompt = dialog.type() == Dialog.Type.PROMPT;
        if (text != null && !prompt) {
            throw new PortholeException(Problem.of(ErrorCode.INVALID_ARGUMENT)
                    .with(Problem.DIALOG, dialog)
                    .with(Problem.REASON, "This dialog takes no text. Accept or dismiss it."));
        }
        TabState tab = context.tab();
        FrameId main = context.mainFrame();
        long mark = tab.continueAction();
        String answer = text == null && prompt ? dialog.defaultText() : text;
        try {
            context.driver()
                    .answerDialog(command.accept(), answer, context.deadline().withGrace());
            if (dialog.type() != Dialog.Type.LEAVE_PAGE) {
                // The script that opened the dialog goes on, and may navigate or open another.
                String url = context.page(main, After.TASK).departure().leavingFor();
                PostActionWait.expectNavigation(context, main, mark, url);
            } else if (command.accept()) {
                tab.sleepUntil(
                        () -> tab.obstacle() != null || tab.loads().heardSince(main, mark),
                        context.deadline().atMost(LEAVING_TIMEOUT));
            } else {
                tab.change(() -> tab.loads().aborted(main));
            }
        } catch (Interruption interruption) {
            PostActionWait.requireNatural(context, interruption);
        }
        PostActionWait.awaitDocuments(context, List.of(main), mark);
        return dialog;
    }

    static Dialog await(CommandContext context) {
        TabState tab = context.tab();
        tab.sleepUntil(() -> tab.obstacle() != null, context.deadline());
        Dialog dialog = tab.dialog();
        if (dialog == null) {
            tab.requireUsable();
            throw new NotReadyException(Problem.of(ErrorCode.NO_DIALOG));
        }
        return dialog;
    }
}

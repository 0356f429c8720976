package dev.porthole.playwright.internal.initscript;

import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.PageDriver;
import dev.porthole.engine.shared.session.EventFields;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Deadline;
import dev.porthole.port.dialog.Dialog;
import org.jspecify.annotations.Nullable;

/** A tab's open JavaScript dialog. */
public final class OpenDialog {
    private final PageEventAdapter page;
    private volatile @Nullable RemoteObject open;

    OpenDialog(PageEventAdapter page) {
        this.page = page;
    }

    /** Does the work of {@link PageDriver#answerDialog}. */
    void answer(boolean accept, @Nullable String text, Deadline deadline) {
        RemoteObject dialog = open;
        if (dialog == null) {
            return;
        }
        Dialog asked = describe(dialog);
        String promptText = text == null ? asked.defaultText() : text;
        DevToolsFutures.await(
                accept ? dialog.call("accept", "promptText", promptText) : dialog.call("dismiss"), deadline);
        if (!accept && asked.type() == Dialog.Type.LEAVE_PAGE) {
            page.monitor().navigationAborted(page.mainFrame());
        }
        closed(dialog);
    }

    public synchronized Dialog opened(RemoteObject dialog) {
        open = dialog;
        page.monitor().dialogOpened(describe(dialog));
        return describe(dialog);
    }

    // The page's next dialog can open before the answer to this one is acknowledged.
    public synchronized void closed(RemoteObject dialog) {
        if (dialog.equals(open)) {
            open = null;
            page.monitor().dialogClosed();
        }
    }

    private static Dialog describe(RemoteObject dialog) {
        return EventFields.dialog(dialog.initial(), "defaultValue");
    }
}

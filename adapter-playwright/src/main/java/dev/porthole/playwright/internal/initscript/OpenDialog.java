package dev.porthole.playwright.internal.initscript;

import dev.porthole.engine.PageDriver;
import dev.porthole.engine.TabMonitor;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Deadline;
import dev.porthole.port.dialog.Dialog;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A tab's open JavaScript dialog. It can open before the tab has a monitor to tell. */
public final class OpenDialog {
    private @Nullable RemoteObject open;
    private @Nullable TabMonitor monitor;

    /** Does the work of {@link PageDriver#answerDialog} for the driver. */
    void answer(PageDriver driver, boolean accept, @Nullable String text, Deadline deadline) {
        RemoteObject dialog = current();
        if (dialog == null) {
            return;
        }
        Dialog asked = describe(dialog);
        Futures.await(
                accept
                        ? dialog.call("accept", "promptText", text == null ? asked.defaultText() : text)
                        : dialog.call("dismiss"),
                deadline);
        if (!accept && asked.type() == Dialog.Type.LEAVE_PAGE) {
            driver.monitor().navigationAborted(driver.mainFrame());
        }
        closed(dialog);
    }

    public synchronized boolean isOpen() {
        return open != null;
    }

    public synchronized void tell(TabMonitor listener) {
        monitor = listener;
        if (open != null) {
            listener.dialogOpened(describe(open));
        }
    }

    public synchronized void opened(RemoteObject dialog) {
        open = dialog;
        if (monitor != null) {
            monitor.dialogOpened(describe(dialog));
        }
    }

    // The page's next dialog can open before the answer to this one is acknowledged.
    public synchronized void closed(RemoteObject dialog) {
        if (dialog.equals(open)) {
            open = null;
            if (monitor != null) {
                monitor.dialogClosed();
            }
        }
    }

    public static Dialog describe(RemoteObject dialog) {
        JsonNode fields = dialog.initial();
        String message = Fields.text(fields, "message");
        return switch (Fields.text(fields, "type")) {
            case "confirm" -> new Dialog(Dialog.Type.CONFIRM, message, "");
            case "prompt" -> new Dialog(Dialog.Type.PROMPT, message, Fields.text(fields, "defaultValue"));
            case "beforeunload" -> new Dialog(Dialog.Type.LEAVE_PAGE, "", "");
            default -> new Dialog(Dialog.Type.ALERT, message, "");
        };
    }

    private synchronized @Nullable RemoteObject current() {
        return open;
    }
}

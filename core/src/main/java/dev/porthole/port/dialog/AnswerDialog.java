package dev.porthole.port.dialog;

import dev.porthole.Text;
import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;

/**
 * Waits for a dialog and answers it. If that lets a navigation go on, waits for its document. Fails with {@code
 * NO_DIALOG}.
 */
public record AnswerDialog(TabId tab, boolean accept, Options<AnswerDialog> options)
        implements TabCommand<Dialog>, Trait.Action {
    /**
     * What to enter in a prompt; its default text unless set. Any other dialog refuses it with {@code
     * INVALID_ARGUMENT}, and stays open.
     */
    public static final Option<AnswerDialog, Text> TEXT = Option.of(AnswerDialog.class, "text");

    public AnswerDialog(TabId tab, boolean accept) {
        this(tab, accept, Options.none());
    }
}

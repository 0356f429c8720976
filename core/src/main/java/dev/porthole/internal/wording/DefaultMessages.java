package dev.porthole.internal.wording;

import dev.porthole.ErrorCode;
import java.util.Locale;

/** What to say for a problem that came with a code and nothing else. */
final class DefaultMessages {
    private DefaultMessages() {}

    static String sentenceFor(ErrorCode code) {
        return switch (code) {
            case NAVIGATION_FAILED -> "The page could not be loaded.";
            case NO_HISTORY -> "There is no page to move to in this tab's history.";
            case DIALOG_OPEN -> "A dialog is open. Accept or dismiss it first.";
            case NO_SUCH_TAB -> "There is no such tab. It may have been closed.";
            case NO_SUCH_SESSION -> "The session is closed.";
            case STALE_REF -> "The ref is stale: its element is no longer in the page. Take a new snapshot.";
            case CANCELLED -> "The command was cancelled.";
            case OUTCOME_UNKNOWN -> "The input was sent, but whether the page got it is unknown. It was not repeated.";
            case TAB_CRASHED -> "The tab crashed. Going to an address recovers it.";
            case DISCONNECTED -> "The connection to the browser was lost.";
            case NO_BROWSER -> "No browser could be started. Run porthole doctor to see why.";
            default ->
                "The command failed: " + code.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ".";
        };
    }
}

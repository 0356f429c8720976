package dev.porthole.devtools.internal;

import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import java.util.List;

/** The one place that tells the browser's errors apart by their text, which is all that it gives. */
public final class DevToolsErrors {
    /** What to tell the user of a failure that is {@link #blockedByAnotherExtension}. */
    public static final String ANOTHER_EXTENSION =
            "Another extension, such as a password manager, shows a frame in this tab, and the browser then lets no"
                    + " debugger in. Close its menu and try again, or turn that extension off for this site.";

    private static final String BETWEEN_DOCUMENTS = "Not attached to an active page";

    private static final List<String> DEBUGGER_LEFT =
            List.of("Detached while handling command", "Debugger is not attached", "No tab with", "No target with");

    private static final List<String> DOCUMENT_GONE = List.of(
            "Inspected target navigated or closed",
            "Execution context was destroyed",
            "Cannot find context with specified id",
            "uniqueContextId not found",
            "Session with given id not found",
            "No session with given id",
            "No frame for given id",
            "Could not find object with given id",
            "No node with given id",
            "No node found for given backend id",
            "does not belong to the document",
            "Promise was collected",
            BETWEEN_DOCUMENTS);

    private DevToolsErrors() {}

    public static boolean debuggerLeft(DevToolsException e) {
        return says(e, DEBUGGER_LEFT);
    }

    public static boolean documentIsGone(DevToolsException e) {
        return says(e, DOCUMENT_GONE) || debuggerLeft(e);
    }

    /** Whether the browser did nothing because it has not yet switched to the tab's new document. */
    public static boolean isBetweenDocuments(DevToolsException e) {
        return says(e, List.of(BETWEEN_DOCUMENTS));
    }

    public static boolean rendererDied(DevToolsException e) {
        return says(e, List.of("Target crashed"));
    }

    public static boolean addressIsInvalid(DevToolsException e) {
        return says(e, List.of("Cannot navigate to invalid URL"));
    }

    public static boolean isAboutCertificate(String errorText) {
        return errorText.startsWith("net::ERR_CERT");
    }

    /** Whether the browser keeps our extension out of a tab because another extension has a frame in it. */
    public static boolean blockedByAnotherExtension(Throwable failure) {
        return String.valueOf(failure.getMessage()).contains("URL of different extension");
    }

    /** Whether a navigation's error means only that it ended without a new document. */
    public static boolean isAbort(String errorText) {
        return errorText.equals("net::ERR_ABORTED");
    }

    private static boolean says(DevToolsException e, List<String> phrases) {
        return phrases.stream().anyMatch(DevToolsFutures.textOf(e)::contains);
    }
}

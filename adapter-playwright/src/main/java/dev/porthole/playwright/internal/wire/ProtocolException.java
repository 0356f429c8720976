package dev.porthole.playwright.internal.wire;

import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;

/** An error with which Playwright or the browser answered a call. They give only text, which is classified here. */
public final class ProtocolException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private static final Pattern GONE =
            Pattern.compile("has been closed|Target closed|[Ss]ession closed" + "|no object with guid|no such frame");
    private static final Pattern NAVIGATED = Pattern.compile("Execution context was destroyed|Cannot find context with"
            + "|[Ff]rame (was|has been|got) detached|Could not find object with given id"
            + "|Promise was collected|No node (found|with given id)|No frame (for|with) given id"
            + "|does not belong to the document|Element is not attached"
            + "|JSHandles can be evaluated only in the context|no such (handle|node|element)|Cannot find (realm|context)"
            + "|destroyed before query|[Bb]rowsing context (is|has been) discarded");

    /** Why a call was refused. */
    public enum Cause {
        /** The page, frame, context or browser no longer exists. */
        GONE,
        /** The document in which the call was to run was replaced. */
        NAVIGATED,
        CRASHED,
        TIMEOUT,
        OTHER
    }

    private final Cause why;

    public ProtocolException(Cause why, String message) {
        super(message, null, false, false);
        this.why = why;
    }

    /** Classifies an error by its name and its message. */
    public static ProtocolException of(String name, String message) {
        if (name.equals("TimeoutError")) {
            return new ProtocolException(Cause.TIMEOUT, message);
        }
        if (message.contains("Target crashed") || message.contains("Page crashed")) {
            return new ProtocolException(Cause.CRASHED, message);
        }
        if (NAVIGATED.matcher(message).find()) {
            return new ProtocolException(Cause.NAVIGATED, message);
        }
        boolean gone = name.equals("TargetClosedError") || GONE.matcher(message).find();
        return new ProtocolException(gone ? Cause.GONE : Cause.OTHER, message);
    }

    /** The failure itself, out of the wrappers that futures put around it. */
    public static Throwable unwrap(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure instanceof CompletionException && cause != null ? unwrap(cause) : failure;
    }

    public Cause why() {
        return why;
    }

    /** The whole message. */
    public String text() {
        return String.valueOf(getMessage());
    }

    /** The first line of the message, without the name of the protocol's method. */
    public String summary() {
        // Firefox puts a bare code first, and what happened on the next line.
        String plain = text().replaceFirst("^Protocol error \\([\\w.]+\\): (.*\\RMessage: (Error: )?)?", "");
        return plain.lines().findFirst().orElse("");
    }
}

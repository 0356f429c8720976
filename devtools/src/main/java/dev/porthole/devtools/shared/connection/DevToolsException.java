package dev.porthole.devtools.shared.connection;

import tools.jackson.databind.JsonNode;

/** Why a call over the link failed. */
public final class DevToolsException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Who gave up on the call, which says whether it may have had an effect. */
    public enum Kind {
        /** The browser answered with an error. The message is its own text. */
        BROWSER,
        /** The extension did not run the call: the tab is not ours, or the call is not allowed in the user's browser. */
        FORBIDDEN,
        /** The call or its reply is past the size limit. */
        TOO_LARGE,
        /** There was no connection, so the call was never sent. */
        NOT_CONNECTED,
        /** The connection dropped after the call was sent, so its outcome is unknown. */
        LOST
    }

    private final Kind kind;

    public DevToolsException(Kind kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }

    /** The text of a DevTools error object. */
    public static String textOf(JsonNode error) {
        String detail = error.path("data").asString("");
        return error.path("message").asString("") + (detail.isEmpty() ? "" : ": " + detail);
    }
}

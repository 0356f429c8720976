package dev.porthole;

/** Why a command failed. The names are stable; later releases may add more. */
public enum ErrorCode {
    /** Nothing that a person could reach matches the target. */
    NOT_FOUND,
    /** Several elements match equally well. */
    AMBIGUOUS,
    /** The ref's element or document is gone. */
    STALE_REF,
    /** The CSS selector or XPath does not parse. */
    INVALID_SELECTOR,
    /** The element exists and cannot be seen. */
    NOT_VISIBLE,
    /** Another element takes the pointer. */
    COVERED,
    /** The element is disabled, by itself, a fieldset or {@code aria-disabled}. */
    DISABLED,
    /** The element is inert, or behind a modal dialog. */
    INERT,
    /** The field cannot be edited. */
    READ_ONLY,
    /** The element never stood still. */
    MOVING,
    /** The command does not apply to this sort of element. */
    WRONG_KIND,
    /** The page dropped, cut, replaced or refused the value. */
    VALUE_REJECTED,
    /** The input arrived, and the control did not reach or keep the state asked for. */
    NO_EFFECT,
    /** The dropdown has no such option. */
    OPTION_NOT_FOUND,
    /** The option is disabled. */
    OPTION_DISABLED,
    /** The input does not take these files. */
    UPLOAD_REJECTED,
    /** A check did not come true. */
    CHECK_FAILED,
    /** A negative check could not be trusted, because work that the last action began is still open. */
    STILL_BUSY,
    /** The URL could not be loaded, or the tab shows the browser's error page. */
    NAVIGATION_FAILED,
    /** There is no page to go back or forward to. */
    NO_HISTORY,
    /** A JavaScript dialog waits for its answer. */
    DIALOG_OPEN,
    /** No JavaScript dialog opened. */
    NO_DIALOG,
    /** The tab is closed, or never existed. */
    NO_SUCH_TAB,
    /** The session is closed, or never existed. */
    NO_SUCH_SESSION,
    /** No such download finished. */
    NO_DOWNLOAD,
    /** An API or a Mailpit gave no answer, or one with an error status. */
    REQUEST_FAILED,
    /** No such email arrived. */
    NO_MAIL,
    /** The {@code start} command failed, or the application never answered. */
    NO_APPLICATION,
    /** A script threw, or its promise was rejected. */
    SCRIPT_FAILED,
    /** The browser or the page did not answer in time. */
    TIMEOUT,
    /** The calling thread was interrupted. */
    CANCELLED,
    /** Input was sent, and whether the page got it is not known. It is never sent again. */
    OUTCOME_UNKNOWN,
    /** The tab's renderer died. */
    TAB_CRASHED,
    /** The browser, or the connection to it, is gone. */
    DISCONNECTED,
    /** No browser could be found or started. */
    NO_BROWSER,
    /** The backend lacks this command or option. */
    UNSUPPORTED,
    /** The policy forbids it. */
    FORBIDDEN,
    /** A stated limit was passed. */
    LIMIT_EXCEEDED,
    /** An argument makes no sense, or the call does not fit the present state. */
    INVALID_ARGUMENT,
    /** A setting is unknown or has a bad value. */
    INVALID_SETTING,
    /** A file could not be read or written. */
    FILE_ERROR,
    /** The browser refused a command for a reason of its own. */
    BROWSER_ERROR
}

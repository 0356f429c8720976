// How long each kind of pending work is waited for, in milliseconds. Budget.java reads the same lines.

/** A timer that is set for longer is not waited for. */
export const TIMER = 2000;
/** The same for an action's timer at the end of a test, where no later step would notice what the timer does. */
export const TIMER_AT_END = 4000;
/** A finite animation that lasts longer is not waited for. */
export const ANIMATION = 2000;
/** An animation that starts this long after the action's last work is not the action's. */
export const ANIMATION_START = 1000;
/** Work that repeats itself is a loop, and no longer waited for, once it has gone on for this long. */
export const LOOP = 2000;
/** The same for a loop that the load began. */
export const POLL = 1000;
/** The same for a loop that repeats a request which has failed. */
export const RETRY = 4000;
/** A loop of the load with rounds this short may be watching for the page to be ready, and is given one round to see it. */
export const READY_CHECK = 500;
/** A request that may be a long poll: one of the load, or one that is sent again as soon as it is answered. */
export const LONG_POLL = 3000;
/** One of the load may also just be slow, so a negative check goes on waiting for it while its timeout lasts. */
export const SLOW_LOAD = 10000;
/** An animation frame, which a hidden frame never draws. */
export const FRAME = 1000;
/** A worker's or a port's answer, the next part of a stream, or an image that a script awaits. It may never come. */
export const ANSWER = 2000;
/** The next message of a worker that has sent more messages than it was given. */
export const FURTHER_MESSAGE = 500;
/** The answer to a message on a WebSocket. */
export const SOCKET = 500;
/** A call that the browser itself completes, such as an IndexedDB transaction. */
export const CALL = 10000;
/** A script, a style sheet, a frame's document, or the load event of a page that listens for it. */
export const CODE = 4000;
/** From a script's arrival until it has run. */
export const SCRIPT_START = 1000;
/** An image, a font or a beacon. */
export const RESOURCE = 500;
/** From the headers of a response that nobody reads until its end, which the log of requests needs. */
export const BODY_END = 200;
/** The load's requests and answers, before a document's first action. One of them may be a long poll. */
export const BEFORE_FIRST_ACTION = 1000;
/** A navigation's wait for the load event, once the document is parsed. */
export const LOAD_EVENT = 1000;

/** After a fill, a key, a choice, an upload or a drag: the timers that are due this soon after the input. */
export const REACTION = 500;
/** The same after a click on a checkbox or a switch. */
export const TOGGLE_REACTION = 1000;
/** The same after a field has taken the focus, before its text is entered. */
export const FOCUS_REACTION = 100;
/** The same between two keys. */
export const KEY_REACTION = 60;
/** After a choice or a toggle: its requests, since the page may undo it when the server refuses. */
export const CHOICE_REQUEST = 1500;

/** A longer timer runs in real time. */
export const LONGEST_SKIP = 1000;
/** No more is skipped once the page's clock leads by this much. */
export const MOST_LEAD = 30000;

package dev.porthole.port;

import java.util.Set;

/** Drives one browser. Any thread may call it, several at once. {@link Handlers} does most of the work. */
public interface Backend extends AutoCloseable {
    Set<Capability> capabilities();

    /**
     * Makes one attempt. The caller repeats a {@code NotReady} at once, so before returning one, sleep until something
     * changes or the deadline passes. The last attempt always begins after the deadline: try once
     * more, and return a {@link Problem} with full diagnostics. Never block past {@link Deadline#withGrace()}.
     *
     * @throws PortholeException when trying again is useless or unsafe; {@code UNSUPPORTED} for a command or option
     *     that the backend lacks; {@code CANCELLED} when the thread is interrupted
     */
    <R> Attempt<R> execute(Command<R> command, Deadline deadline);

    /**
     * The log of an open session, the same object at every call.
     *
     * @throws PortholeException {@code NO_SUCH_SESSION}
     */
    EventLog events(SessionId session);

    /** Ends what this backend started, and removes its temporary files. A second call does nothing. */
    @Override
    void close();
}

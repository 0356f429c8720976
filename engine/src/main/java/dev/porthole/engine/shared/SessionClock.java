package dev.porthole.engine.shared;

import java.time.Duration;

/** How far the clock of a session's pages runs ahead. The driver starts each new document with that lead. */
public interface SessionClock {
    /** Whether idle time may be skipped now. It may not while a person or a video could be watching. */
    boolean maySkip();

    /** All the idle time that the session has skipped. */
    Duration skipped();

    /** Notes a skip, for the documents that are yet to come. */
    void skip(Duration time);

    /** How far the pages' date is ahead, by skips and by the test's own changes. */
    Duration lead();

    /** Notes a change of the test's, for the documents that are yet to come. */
    void setLead(Duration lead);
}

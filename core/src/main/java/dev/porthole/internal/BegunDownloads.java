package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Capability;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.TabId;
import dev.porthole.shared.CountDownloads;
import java.util.Set;

/** Keeps an earlier download from passing for one that the last action is still making. */
public final class BegunDownloads {
    /** A tab in such a state begins no more downloads, and those that it has made can still be read. */
    private static final Set<ErrorCode> UNUSABLE_TAB =
            Set.of(ErrorCode.NO_SUCH_TAB, ErrorCode.DIALOG_OPEN, ErrorCode.NAVIGATION_FAILED, ErrorCode.TAB_CRASHED);

    private BegunDownloads() {}

    /** Returns when those that the last action began in this tab have finished, or at the timeout. */
    public static void await(Session session, TabId tab) {
        if (!session.capabilities().contains(Capability.of(CountDownloads.class))) {
            return;
        }
        int begun;
        try {
            begun = session.execute(new CountDownloads(tab), null);
        } catch (PortholeException failure) {
            if (UNUSABLE_TAB.contains(failure.code())) {
                return;
            }
            throw failure;
        }
        EventLog events = session.events();
        Deadline deadline = Deadline.after(session.settings().get(Settings.TIMEOUT));
        long cursor = events.cursor();
        while (events.since(session.lastAction(), Event.Downloaded.class).size() < begun && !deadline.expired()) {
            events.awaitChange(cursor, deadline);
            cursor = events.cursor();
        }
    }
}

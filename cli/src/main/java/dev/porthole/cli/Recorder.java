package dev.porthole.cli;

import dev.porthole.Browser;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.TabId;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.Readiness;
import dev.porthole.port.tabs.Tab;
import dev.porthole.shared.recording.RecordedAction;
import dev.porthole.shared.recording.StartRecorder;
import dev.porthole.shared.recording.StopPressed;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Follows a person through the tabs of a session, until they stop or the last tab is gone. */
final class Recorder {
    private static final Logger LOG = LoggerFactory.getLogger(Recorder.class);

    /** So long after the last step, a field's text is taken to be complete enough to show. */
    private static final Duration PAUSE = Duration.ofMillis(800);

    private final Browser browser;
    private final EventLog events;
    private final RecordedSteps steps;
    private final RecordingOutput output;
    private final Set<TabId> watched = new HashSet<>();
    private long cursor;
    private Deadline pause = Deadline.after(PAUSE);
    private boolean stopped;
    private boolean finished;

    Recorder(Browser browser, RecordedSteps steps, RecordingOutput output) {
        this.browser = browser;
        this.events = browser.events();
        this.steps = steps;
        this.output = output;
    }

    synchronized void open(String address) {
        String url = browser.resolve(address);
        Page page = browser.page();
        // Fits the window to the viewport that a replay has.
        page.resize(1280, 720);
        page.open(url, Navigate.UNTIL.is(Readiness.COMMITTED));
        steps.opened(page.id(), false);
        steps.add(new RecordedAction(page.id(), "", new Navigate(page.id(), url), "", ""));
        output.keep(steps.feature());
        watched.add(page.id());
        browser.execute(new StartRecorder(page.id()));
    }

    void follow() {
        while (true) {
            boolean tabsChanged = takeEvents();
            boolean paused = showIfPaused();
            // A browser that has died logs nothing, so its tabs are also listed at each pause.
            if (isStopped() || ((tabsChanged || paused) && !watchTabs())) {
                return;
            }
            awaitEvent();
        }
    }

    /** Takes in what is still unread, and hands the feature over. Any thread may call it, and only the first call counts. */
    synchronized void finish() {
        if (!finished) {
            try {
                takeEvents();
            } finally {
                finished = true;
                stopped = true;
                output.finish();
            }
        }
    }

    private void awaitEvent() {
        long from;
        Deadline until;
        synchronized (this) {
            from = cursor;
            until = pause;
        }
        events.awaitChange(from, until);
    }

    private synchronized boolean isStopped() {
        return stopped;
    }

    /** Returns whether a tab opened or closed. */
    private synchronized boolean takeEvents() {
        boolean acted = false;
        boolean tabsChanged = false;
        for (EventLog.Entry entry : events.since(cursor)) {
            cursor = entry.number() + 1;
            Event event = entry.event();
            stopped |= event instanceof StopPressed;
            if (event instanceof RecordedAction step && !stopped) {
                steps.add(step);
                acted = true;
            }
            tabsChanged |= event instanceof Event.TabOpened || event instanceof Event.TabClosed;
        }
        if (acted) {
            pause = Deadline.after(PAUSE);
            output.keep(steps.feature());
        }
        return tabsChanged;
    }

    private synchronized boolean showIfPaused() {
        if (!pause.expired()) {
            return false;
        }
        pause = Deadline.after(PAUSE);
        output.show();
        return true;
    }

    /** Returns whether any tab is left. */
    private boolean watchTabs() {
        List<Tab> tabs;
        try {
            tabs = browser.tabs();
        } catch (PortholeException failure) {
            LOG.debug("The tabs could not be listed", failure);
            return switch (failure.code()) {
                case DISCONNECTED, NO_SUCH_SESSION -> false;
                default -> true;
            };
        }
        for (Tab tab : noteTabs(tabs)) {
            try {
                browser.execute(new StartRecorder(tab.id()));
            } catch (PortholeException gone) {
                LOG.debug("A tab went before it could be watched", gone);
            }
        }
        return !tabs.isEmpty();
    }

    private synchronized List<Tab> noteTabs(List<Tab> tabs) {
        steps.leftOpen(tabs.stream().map(Tab::id).toList());
        List<Tab> fresh =
                tabs.stream().filter(tab -> !watched.contains(tab.id())).toList();
        for (Tab tab : fresh) {
            watched.add(tab.id());
            steps.opened(tab.id(), tab.opener() == null && !tab.url().startsWith("http"));
        }
        return fresh;
    }
}

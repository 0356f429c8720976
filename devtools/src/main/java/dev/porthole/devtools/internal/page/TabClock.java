package dev.porthole.devtools.internal.page;

import dev.porthole.Settings;
import dev.porthole.engine.shared.SessionClock;
import java.time.Duration;
import java.util.stream.Stream;

/** The session's clock, as one tab may move it. */
record TabClock(AttachedTab tab, Settings settings) implements SessionClock {
    @Override
    public boolean maySkip() {
        return Stream.of(Settings.REAL_TIME, Settings.HEADED, Settings.ATTACH, Settings.VIDEO)
                        .noneMatch(settings::get)
                && tab.session().isIsolated()
                && tab.session().clock().hasOneTab()
                && !tab.screencast().isRecording();
    }

    @Override
    public Duration skipped() {
        return tab.session().clock().skipped();
    }

    @Override
    public void skip(Duration time) {
        tab.session().clock().skip(time);
    }

    @Override
    public Duration lead() {
        return tab.session().clock().lead();
    }

    @Override
    public void setLead(Duration lead) {
        tab.session().clock().setLead(lead);
    }
}

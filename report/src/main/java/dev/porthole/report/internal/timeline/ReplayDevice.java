package dev.porthole.report.internal.timeline;

import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Query;
import dev.porthole.port.SessionId;
import dev.porthole.port.Size;
import dev.porthole.port.TabId;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.extraction.Evaluate;
import dev.porthole.port.tabs.ResizeWindow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the replay tab the size, the screen and the colour scheme that a page had when it was recorded. */
final class ReplayDevice {
    private final TraceSessionAccess access;
    private final SessionId session;
    private final Options<Emulate> atTheEnd;
    private Options<Emulate> current;
    private @Nullable Size size;

    ReplayDevice(TraceSessionAccess access, SessionId session, Options<Emulate> atTheEnd) {
        this.access = access;
        this.session = session;
        this.atTheEnd = atTheEnd;
        this.current = atTheEnd;
    }

    void match(TabId tab, RecordedPage page, Options<Emulate> then) {
        emulate(Emulate.SCALE
                .is(then.get(Emulate.SCALE).orElse(page.scale()))
                .with(Emulate.COLOR_SCHEME, page.colorScheme())
                .with(Emulate.MOBILE, then.isOn(Emulate.MOBILE))
                .with(Emulate.TOUCH, then.isOn(Emulate.TOUCH)));
        Size wanted = page.size(then.isOn(Emulate.MOBILE));
        // Resizing moves a real window, which may be a person's, so a tab that has the size is left alone.
        if (!wanted.equals(size) && (then.isOn(Emulate.MOBILE) || !hasSize(tab, wanted))) {
            access.send(new ResizeWindow(tab, wanted));
        }
        size = wanted;
    }

    /** The session may go on, as an agent's does. */
    void restore() {
        emulate(atTheEnd);
    }

    private boolean hasSize(TabId tab, Size wanted) {
        return access.send(new Evaluate(tab, Query.PAGE, "[innerWidth, innerHeight]"))
                .filter(result -> List.of(wanted.width(), wanted.height()).equals(result.value()))
                .isPresent();
    }

    /** What the scenario never emulated has never changed. */
    private void emulate(Options<Emulate> wanted) {
        Options<Emulate> changes = wanted;
        for (Option<Emulate, ?> option : wanted.keys()) {
            if (current.get(option).isEmpty() || current.get(option).equals(wanted.get(option))) {
                changes = changes.without(option);
            }
        }
        if (!changes.keys().isEmpty()) {
            access.send(new Emulate(session, changes));
            current = current.and(changes);
            size = null;
        }
    }
}

package dev.porthole.playwright.internal.initscript;

import dev.porthole.port.Options;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.Emulate;

/** The emulation of every tab of a session, later ones too. Any thread may use it. */
public final class SessionEmulation {
    private static final Size DEFAULT_VIEWPORT = new Size(1280, 720);

    private volatile Options<Emulate> options = Options.none();

    public synchronized void change(Options<Emulate> changed) {
        options = options.and(changed);
    }

    Options<Emulate> options() {
        return options;
    }

    Size viewport() {
        return options.get(Emulate.VIEWPORT).orElse(DEFAULT_VIEWPORT);
    }
}

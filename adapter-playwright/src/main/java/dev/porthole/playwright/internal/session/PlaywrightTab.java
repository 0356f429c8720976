package dev.porthole.playwright.internal.session;

import dev.porthole.engine.Interruption;
import dev.porthole.engine.TabMonitor;
import dev.porthole.engine.shared.session.VideoRecording;
import dev.porthole.playwright.internal.initscript.InitScriptTab;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Deadline;
import dev.porthole.port.TabId;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One of Playwright's pages, with what a session knows of it. */
final class PlaywrightTab {
    private final TabId id;
    private final RemoteObject page;
    private final InitScriptTab driver;
    private final CompletableFuture<?> ready;
    private final @Nullable TabId opener;
    private final AtomicReference<@Nullable VideoRecording> recording = new AtomicReference<>();
    private volatile boolean ours;
    private volatile boolean listed;

    PlaywrightTab(TabId id, RemoteObject page, InitScriptTab driver, @Nullable TabId opener) {
        this.id = id;
        this.page = page;
        this.driver = driver;
        this.opener = opener;
        ready = driver.setUp();
    }

    TabId id() {
        return id;
    }

    RemoteObject page() {
        return page;
    }

    RemoteObject mainFrame() {
        return page.get(page.initial().path("mainFrame"));
    }

    AtomicReference<@Nullable VideoRecording> recording() {
        return recording;
    }

    /** Completes when the tab can take commands. */
    CompletableFuture<?> ready() {
        return ready;
    }

    InitScriptTab driver() {
        return driver;
    }

    /** Throws what a command gets while a dialog is open, or after a crash. */
    PlaywrightTab usable() {
        driver().monitor().requireUsable();
        return this;
    }

    /** Waits for an answer that a dialog, a crash or the end of the tab would keep from coming. */
    <T> T await(CompletableFuture<T> answer, Deadline deadline) {
        TabMonitor monitor = driver().monitor();
        try {
            return monitor.await(answer, deadline.withGrace());
        } catch (Interruption e) {
            throw monitor.failureOf(e);
        }
    }

    /** Notes that the backend opened the page: for a command, or as a hidden helper. */
    void claim() {
        ours = true;
    }

    boolean isPopup() {
        return !ours;
    }

    void list() {
        listed = true;
    }

    /** Whether what happens here belongs in the session's log. */
    boolean isSeen() {
        return listed || isPopup();
    }

    @Nullable
    TabId opener() {
        return opener;
    }
}

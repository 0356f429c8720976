package dev.porthole.playwright.internal.session;

import dev.porthole.engine.Interruption;
import dev.porthole.engine.shared.session.VideoRecorder;
import dev.porthole.playwright.internal.initscript.InitScriptTab;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Deadline;
import dev.porthole.port.TabId;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * One of Playwright's pages, with what a session knows of it.
 *
 * @param ready completes when the tab can take commands, as every listed one can
 * @param ours whether the backend opened the page: for a command, or as a hidden helper
 * @param listed whether the session lists it as a tab
 */
record PlaywrightTab(
        TabId id,
        RemoteObject page,
        InitScriptTab driver,
        @Nullable TabId opener,
        CompletableFuture<?> ready,
        VideoRecorder video,
        AtomicBoolean ours,
        AtomicBoolean listed) {
    PlaywrightTab(TabId id, RemoteObject page, InitScriptTab driver, @Nullable TabId opener) {
        this(id, page, driver, opener, driver.setUp(), new VideoRecorder(), new AtomicBoolean(), new AtomicBoolean());
    }

    RemoteObject mainFrame() {
        return page.get(page.initial().path("mainFrame"));
    }

    /** Throws what a command gets while a dialog is open, or after a crash. */
    PlaywrightTab usable() {
        driver.monitor().requireUsable();
        return this;
    }

    /** Waits for an answer that a dialog, a crash or the end of the tab would keep from coming. */
    <T> T await(CompletableFuture<T> answer, Deadline deadline) {
        try {
            return driver.monitor().await(answer, deadline.withGrace());
        } catch (Interruption e) {
            throw driver.monitor().failureOf(e);
        }
    }

    /** Whether what happens here belongs in the session's log. */
    boolean isSeen() {
        return listed.get() || !ours.get();
    }
}

package dev.porthole.playwright.internal.session;

import dev.porthole.engine.Interruption;
import dev.porthole.engine.TabMonitor;
import dev.porthole.engine.shared.session.VideoRecording;
import dev.porthole.playwright.internal.initscript.InitScriptTab;
import dev.porthole.playwright.internal.initscript.OpenDialog;
import dev.porthole.playwright.internal.wire.Futures;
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
    private final OpenDialog dialog;
    private final CompletableFuture<InitScriptTab> driver;
    private final AtomicReference<@Nullable VideoRecording> recording = new AtomicReference<>();
    private final CompletableFuture<Void> crashed = new CompletableFuture<>();
    private volatile boolean ours;
    private volatile boolean listed;
    private volatile @Nullable TabId opener;

    PlaywrightTab(TabId id, RemoteObject page, OpenDialog dialog, CompletableFuture<InitScriptTab> driver) {
        this.id = id;
        this.page = page;
        this.dialog = dialog;
        page.on("crash", none -> crashed.complete(null));
        this.driver = driver.thenApply(this::watchedBy);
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

    OpenDialog dialog() {
        return dialog;
    }

    AtomicReference<@Nullable VideoRecording> recording() {
        return recording;
    }

    /** Completes when the tab can take commands. */
    CompletableFuture<InitScriptTab> ready() {
        return driver;
    }

    /** For a tab that is {@link #ready()}, as every listed one is. */
    InitScriptTab driver() {
        return driver.join();
    }

    boolean isDead() {
        return crashed.isDone() || page.isGone();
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

    /** Notes that the backend opened the page: for a command, or for an errand that no one sees. */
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

    void openedBy(PlaywrightTab other) {
        opener = other.id();
    }

    private InitScriptTab watchedBy(InitScriptTab ready) {
        dialog.tell(ready.monitor());
        Futures.after(crashed, ready.monitor()::crashed);
        page.onGone(() -> page.loss().ifPresentOrElse(ready.monitor()::disconnected, ready.monitor()::closed));
        return ready;
    }
}

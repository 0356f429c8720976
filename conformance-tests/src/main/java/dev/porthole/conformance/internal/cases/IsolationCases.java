package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.NO_DOWNLOAD;
import static dev.porthole.ErrorCode.NO_SUCH_TAB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.FrameContext;
import dev.porthole.port.Capability;
import dev.porthole.port.Size;
import dev.porthole.port.TabId;
import dev.porthole.port.capture.AwaitDownload;
import dev.porthole.port.capture.Download;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.emulation.Permission;
import dev.porthole.port.interaction.Modifier;
import dev.porthole.port.interaction.Mouse;
import dev.porthole.port.interaction.MouseAction;
import dev.porthole.port.network.Reply;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one session leaves, another never finds: neither at the same time nor afterwards. */
final class IsolationCases extends Cases {
    /** Leaves a trace, and proves that the probe finds it in this session and in no other. */
    private void staysInItsSession(String leave, String probe) {
        staysInItsSession(() -> page.evaluate(leave), probe);
    }

    private void staysInItsSession(Runnable leave, String probe) {
        needs(Capability.ISOLATED_SESSIONS);
        page.open("/first.html");
        leave.run();
        assertThat(page.evaluate(probe)).as("in its own session").isEqualTo(true);
        assertThat(inAnotherSession(probe)).as("at the same time").isEqualTo(false);
        browser.close();
        assertThat(inAnotherSession(probe)).as("afterwards").isEqualTo(false);
    }

    private @Nullable Object inAnotherSession(String probe) {
        try (Browser other = anotherBrowser()) {
            other.page().open("/first.html");
            return other.page().evaluate(probe);
        }
    }

    @Case
    void cookiesStay() {
        staysInItsSession("document.cookie = 'id=7; max-age=3600'", "document.cookie !== ''");
    }

    @Case
    void localStorageStays() {
        staysInItsSession(() -> page.localStorage().set("id", "7"), "localStorage.length > 0");
    }

    @Case
    void sessionStorageAndTheWindowsNameStay() {
        staysInItsSession(
                "sessionStorage.id = 7; window.name = 'mine';", "sessionStorage.length > 0 || window.name !== ''");
    }

    @Case
    void databasesStay() {
        staysInItsSession(
                "new Promise(done => indexedDB.open('mine').onsuccess = () => done())",
                "indexedDB.databases().then(all => all.length > 0)");
    }

    @Case
    void cacheStorageAndPrivateFilesStay() {
        staysInItsSession(
                "async () => { await caches.open('mine'); await (await navigator.storage.getDirectory()).getFileHandle('mine', {create: true}); }",
                "async () => await caches.has('mine') || !(await (await navigator.storage.getDirectory()).keys().next()).done");
    }

    @Case
    void serviceWorkersStay() {
        staysInItsSession(
                "navigator.serviceWorker.register('/worker.js').then(() => navigator.serviceWorker.ready).then(() => 0)",
                "navigator.serviceWorker.getRegistrations().then(all => all.length > 0)");
    }

    @Case
    void historyStays() {
        staysInItsSession("for (const n of [1, 2, 3]) history.pushState(n, '');", "history.length > 2");
    }

    @Case
    void thePointerStays() {
        staysInItsSession(() -> page.heading("First").hover(), afterFrames("document.body.matches(':hover')"));
    }

    @Case
    void aHeldButtonStays() {
        staysInItsSession(
                () -> page.mouse(MouseAction.DOWN, 40, 40, Mouse.MODIFIERS.is(Set.of(Modifier.SHIFT))),
                afterFrames("document.body.matches(':hover, :active')"));
    }

    /** The browser finds what is under a resting pointer only after it has drawn the page. */
    private static String afterFrames(String probe) {
        return "async () => { for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame); return " + probe
                + "; }";
    }

    @Case
    void stubsStay() {
        staysInItsSession(() -> browser.stub("**/say", Reply.status(500)), "fetch('/say').then(r => r.status === 500)");
    }

    @Case
    void credentialsStay() {
        staysInItsSession(() -> browser.authenticate("ada", "open sesame"), "fetch('/private').then(r => r.ok)");
    }

    @Case
    void emulationStays() {
        staysInItsSession(() -> browser.emulate(Emulate.VIEWPORT.is(new Size(500, 400))), "innerWidth === 500");
    }

    @Case
    void permissionsStay() {
        staysInItsSession(
                () -> browser.grant(Permission.GEOLOCATION),
                "navigator.permissions.query({name: 'geolocation'}).then(status => status.state === 'granted')");
    }

    @Case
    void whatAPageWritesAsItClosesStays() {
        needs(Capability.ISOLATED_SESSIONS);
        page.open("/first.html");
        page.evaluate("addEventListener('pagehide', () => { localStorage.last = 1; document.cookie = 'last=1'; })");
        browser.close();
        assertThat(inAnotherSession("localStorage.length + document.cookie.length"))
                .isEqualTo(0);
    }

    @Case
    void tabsEventsAndDownloadsStay() {
        Browser other = anotherBrowser();
        controlsIn(FrameContext.PAGE).link("Export").click();
        Download download = browser.download();
        page.open("/first.html");
        page.button("Pop up").click();
        browser.awaitNewPage();
        assertThat(other.tabs()).isEmpty();
        assertThat(other.events().since(0)).isEmpty();
        fails(NO_DOWNLOAD, () -> other.execute(new AwaitDownload(other.id()), Duration.ZERO));
        fails(
                NO_SUCH_TAB,
                () -> other.page(new TabId(other.id(), page.id().value())).title());
        browser.close();
        assertThat(download.file()).doesNotExist();
        assertThat(anotherBrowser().tabs()).isEmpty();
    }
}

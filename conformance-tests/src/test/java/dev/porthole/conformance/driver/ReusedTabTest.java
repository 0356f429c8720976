package dev.porthole.conformance.driver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.emulation.Permission;
import dev.porthole.port.interaction.Modifier;
import dev.porthole.port.interaction.Mouse;
import dev.porthole.port.interaction.MouseAction;
import dev.porthole.port.network.Reply;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * A closed session's tab serves a later one only if all that the session left is gone. The suite's isolation cases run
 * side by side, and cannot know who gets the tab; here one session follows another, so the next session always gets it.
 */
class ReusedTabTest extends WithSuccessiveSessions {
    /** One spare may be ahead of the reused tab. */
    private static final int SUCCESSORS = 2;

    private static final String MARKED = "localStorage.length > 0";

    @BeforeEach
    void openTheFirstPage() {
        page.open("/first.html");
    }

    @Test
    void everyKindOfStorageIsWiped() {
        page.evaluate("""
                async () => {
                  document.cookie = 'id=7; max-age=3600';
                  await fetch('/set-cookie?to=' + encodeURIComponent('hidden=1; HttpOnly'));
                  localStorage.id = sessionStorage.id = window.name = 7;
                  await new Promise(done => indexedDB.open('mine').onsuccess = done);
                  await caches.open('mine');
                  await (await navigator.storage.getDirectory()).getFileHandle('mine', {create: true});
                  await navigator.storageBuckets.open('mine');
                  await new Promise(held => navigator.locks.request('mine', () => new Promise(held)));
                }""");

        isWiped(
                "document.cookie !== ''",
                "fetch('/header?name=cookie').then(r => r.text()).then(sent => sent.includes('hidden'))",
                MARKED,
                "sessionStorage.length > 0",
                "window.name !== ''",
                "indexedDB.databases().then(all => all.length > 0)",
                "caches.has('mine')",
                "async () => !(await (await navigator.storage.getDirectory()).keys().next()).done",
                "navigator.storageBuckets.keys().then(all => all.length > 0)",
                "navigator.locks.query().then(locks => locks.held.length > 0)");
    }

    @Test
    void theHistoryThePointerTheScrollAndTheUsersTouchAreWiped() {
        page.link("Second").click();
        page.back();
        page.button("Route").click();
        page.evaluate("document.body.style.height = '9999px'; scrollTo(0, 20)");
        page.heading("First").hover();

        isWiped(
                "history.length > 2",
                "navigation.entries().length > 1",
                "scrollY > 0",
                "navigator.userActivation.hasBeenActive",
                "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done(document.body.matches(':hover')))))");
    }

    @Test
    void thePointerIsTakenOffThePage() {
        page.heading("First").hover();
        isWiped(afterFrames("document.body.matches(':hover')"));
    }

    @Test
    void aHeldButtonIsReleased() {
        page.mouse(MouseAction.DOWN, 40, 40, Mouse.MODIFIERS.is(Set.of(Modifier.SHIFT)));
        isWiped(afterFrames("document.body.matches(':hover, :active')"));
    }

    @Test
    void fullScreenAndPointerLockEnd() {
        page.evaluate("""
                void (document.querySelector('h1').onclick = () => {
                  window.entered = document.body.requestPointerLock().then(() => document.body.requestFullscreen());
                })""");
        page.heading("First").click();
        page.evaluate("entered");

        isWiped(
                "document.pointerLockElement !== null",
                "document.fullscreenElement !== null || matchMedia('(display-mode: fullscreen)').matches",
                afterFrames("document.pointerLockElement !== null || document.body.matches(':hover')"));
    }

    @Test
    void keysLeaveNoZoomNoOverwriteModeAndNoCopy() {
        page.open("/clipboard.html");
        page.css("#source").fill("mine");
        List.of("ControlOrMeta+A", "ControlOrMeta+C", "Insert", "ControlOrMeta+=", "ControlOrMeta+F")
                .forEach(page::press);

        boolean reused = afterwards(next -> {
            Page later = next.page();
            later.open("/clipboard.html");
            later.css("#target").fill("b");
            List.of("Home", "a", "ControlOrMeta+V").forEach(later::press);
            assertThat(later.evaluate("[target.value, devicePixelRatio, visualViewport.scale].join()"))
                    .isEqualTo("ab,1,1");
        });

        assertThat(reused).isTrue();
    }

    @Test
    void aDragThatIsUnderWayEndsTheContext() {
        page.mouse(MouseAction.DOWN, 40, 40);
        endsTheContext();
    }

    @Test
    void theCacheAndTheStubsAreWiped() {
        String version = "fetch('/version.js').then(r => r.text()).then(code => code.endsWith('= 1'))";
        assertThat(page.evaluate(version)).isEqualTo(true);
        isWiped(version);

        browser = anotherBrowser();
        page = browser.page();
        page.open("/first.html");
        browser.stub("**/say", Reply.status(500));
        isWiped("fetch('/say').then(r => r.status === 500)");
    }

    @Test
    void whatAPageWritesUntilTheLastMomentIsWiped() {
        page.evaluate("""
                () => {
                  const write = () => { localStorage.last = sessionStorage.last = window.name = 1; document.cookie = 'last=1'; };
                  for (const last of ['pagehide', 'visibilitychange', 'unload']) addEventListener(last, write);
                  addEventListener('beforeunload', event => { write(); event.preventDefault(); });
                  setInterval(write);
                  (async () => { for (;;) write(await navigator.locks.query()); })();
                }""");

        isWiped("localStorage.length + sessionStorage.length + document.cookie.length + window.name.length > 0");
    }

    @Test
    void aReusedTabStartsBlankAndHasHeardNothing() {
        page.evaluate("console.error('Mine')");

        boolean reused = afterwards(next -> {
            Page blank = next.page();
            assertThat(blank.evaluate("[location.href, origin, document.referrer, history.length, innerWidth].join()"))
                    .isEqualTo("about:blank,null,,1,1280");
            assertThat(next.events().since(0)).hasSize(1);
            fails(ErrorCode.NO_HISTORY, blank::back);
        });

        assertThat(reused).isTrue();
    }

    @Test
    void aSecondOriginEndsTheContext() {
        page.open(site.otherUrl("/first.html"));
        page.evaluate("localStorage.id = 7");
        page.open("/first.html");

        assertThat(afterwards(next -> {
                    next.page().open(site.otherUrl("/first.html"));
                    assertThat(next.page().evaluate(MARKED)).isEqualTo(false);
                }))
                .isFalse();
    }

    @Test
    void aFrameOfAnotherSiteEndsTheContext() {
        page.open(Site.framing("Inner", site.otherUrl("/first.html")));
        page.frame("Inner").heading("First").evaluate("() => void (localStorage.id = 7)");
        endsTheContext();
    }

    @Test
    void aSecondTabEndsTheContext() {
        page.button("Pop up").click();
        browser.awaitNewPage().close();
        endsTheContext();
    }

    @Test
    void aSharedWorkerEndsAndWhatItStoredIsWiped() {
        runInSharedWorker("""
                await fetch('/set-cookie?to=id%3D7');
                await caches.open('mine');
                await new Promise(done => indexedDB.open('mine').onsuccess = done);
                self.isMine = true;""");
        isWiped(
                "document.cookie !== ''",
                "caches.has('mine')",
                "indexedDB.databases().then(all => all.length > 0)",
                "new Promise(done => new SharedWorker('/shared.js', {extendedLifetime: true}).port.onmessage = e => done(e.data))");
    }

    @Test
    void whatABusySharedWorkerDoesAfterItsPageHasGoneIsWiped() {
        runInSharedWorker("""
                setTimeout(() => {
                  const start = performance.now();
                  do {
                    const request = new XMLHttpRequest();
                    request.open('GET', '/set-cookie?to=late%3D1', false);
                    try { request.send(); } catch {}
                  } while (performance.now() < start + 500);
                  while (performance.now() < start + 1000);
                });""");
        awaitHit("/set-cookie");
        page.open("/second.html");
        afterwards(next -> {
            next.page().open("/first.html");
            assertThat(next.page().evaluate(afterFrames("document.cookie"))).isEqualTo("");
        });
    }

    @Test
    void aSharedWorkersUnansweredRequestEndsTheContext() {
        runInSharedWorker("fetch('/held', {keepalive: true}); await fetch('/say');");
        endsTheContext();
    }

    @Test
    void aSharedWorkersLoginEndsTheContext() {
        runInSharedWorker("""
                const request = new XMLHttpRequest();
                request.open('GET', '/private', false, 'ada', 'open sesame');
                request.send();""");
        endsTheContext("fetch('/private').then(r => r.ok)");
    }

    @Test
    void aSharedWorkerOfAnIsolatedPageEndsTheContext() {
        site.route(
                "/isolated",
                hit -> Reply.text("text/html", "Isolated")
                        .withHeader("Cross-Origin-Opener-Policy", "same-origin")
                        .withHeader("Cross-Origin-Embedder-Policy", "require-corp"));
        page.open("/isolated");
        runInSharedWorker("");
        endsTheContext();
    }

    @Test
    void aServiceWorkerThatIsStillOnItsWayEndsTheContext() {
        page.evaluate("void navigator.serviceWorker.register('/held')");
        awaitHit("/held");
        endsTheContext();
    }

    @Test
    void aRequestThatOutlivesItsPageEndsTheContext() {
        page.evaluate("void fetch('/held', {keepalive: true})");
        awaitHit("/held");
        page.open("/second.html");
        endsTheContext();
    }

    @Test
    void aBeaconOfAPageThatWasLeftEndsTheContext() {
        page.evaluate("addEventListener('pagehide', () => navigator.sendBeacon('/held'))");
        page.open("/second.html");
        awaitHit("/held");
        endsTheContext();
    }

    @Test
    void aRequestThatIsPutOffUntilThePageGoesEndsTheContext() {
        page.evaluate("void fetchLater('/held')");
        endsTheContext();
    }

    @Test
    void aLoginThatTheBrowserRemembersEndsTheContext() {
        page.evaluate("""
                new Promise(done => {
                  const request = new XMLHttpRequest();
                  request.open('GET', '/private', true, 'ada', 'open sesame');
                  request.onloadend = () => done();
                  request.send();
                })""");
        endsTheContext("fetch('/private').then(r => r.ok)");
    }

    @Test
    void clientHintsEndTheContext() {
        site.route("/hints", hit -> Reply.text("text/html", "Hints").withHeader("Accept-CH", "Sec-CH-UA-Arch"));
        page.open("/hints");
        page.open("/first.html");
        endsTheContext("fetch('/header?name=sec-ch-ua-arch').then(r => r.text()).then(sent => sent !== '[]')");
    }

    @Test
    void aPermissionThatWasGrantedEndsTheContext() {
        browser.grant(Permission.GEOLOCATION);
        endsTheContext("navigator.permissions.query({name: 'geolocation'}).then(it => it.state !== 'prompt')");
    }

    @Test
    void aSizeOfItsOwnEndsTheContext() {
        browser.emulate(Emulate.VIEWPORT.is(new Size(500, 400)));
        endsTheContext("innerWidth === 500");
    }

    /** The browser finds what is under a resting pointer only after it has drawn the page. */
    private static String afterFrames(String probe) {
        return "async () => { for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame); return " + probe
                + "; }";
    }

    /** The worker asks to outlive its page. It tells each page that connects whether the code has set {@code isMine}. */
    private void runInSharedWorker(String code) {
        site.route("/shared.js", hit -> Reply.text("text/javascript", """
                onconnect = ({ports: [port]}) => {
                  port.onmessage = async () => { %s; port.postMessage('done'); };
                  port.postMessage(self.isMine === true);
                };""".formatted(code)));
        page.evaluate("""
                new Promise(done => {
                  const {port} = window.worker = new SharedWorker('/shared.js', {extendedLifetime: true});
                  port.onmessage = ({data}) => data === 'done' ? done() : port.postMessage('run');
                })""");
    }

    private void awaitHit(String path) {
        site.route("/asked", hit -> Reply.status(site.hits(path).isEmpty() ? 404 : 204));
        page.evaluate("async () => { while (!(await fetch('/asked')).ok); }");
    }

    private void isWiped(String... probes) {
        assertThat(afterNoneFinds(probes)).as("the tab is reused").isTrue();
    }

    void endsTheContext(String... probes) {
        assertThat(afterNoneFinds(probes)).as("the tab is reused").isFalse();
    }

    /** Proves that each probe finds something in this session, and nothing in those that follow. */
    private boolean afterNoneFinds(String... probes) {
        for (String probe : probes) {
            assertThat(page.evaluate(probe)).as("its own: %s", probe).isEqualTo(true);
        }
        return afterwards(next -> {
            if (probes.length > 0) {
                next.page().open("/first.html");
            }
            for (String probe : probes) {
                assertThat(next.page().evaluate(probe))
                        .as("a later one: %s", probe)
                        .isEqualTo(false);
            }
        });
    }

    /** Closes the session, checks those that follow, and says whether one of them had its context. */
    private boolean afterwards(Consumer<Browser> check) {
        String context = contextOf(browser);
        browser.close();
        boolean reused = false;
        for (int i = 0; i < SUCCESSORS; i++) {
            try (Browser next = anotherBrowser()) {
                check.accept(next);
                reused |= contextOf(next).equals(context);
            }
        }
        return reused;
    }

    private static String contextOf(Browser session) {
        return session.id().value().replaceFirst("-\\d+$", "");
    }
}

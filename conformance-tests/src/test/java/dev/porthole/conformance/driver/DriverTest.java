package dev.porthole.conformance.driver;

import static dev.porthole.ErrorCode.NO_SUCH_TAB;
import static dev.porthole.ErrorCode.TAB_CRASHED;
import static dev.porthole.ErrorCode.TIMEOUT;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.porthole.ErrorCode;
import dev.porthole.Locator;
import dev.porthole.Page;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.conformance.internal.Site;
import dev.porthole.port.Bytes;
import dev.porthole.port.Event;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.network.Reply;
import dev.porthole.port.tabs.OpenTab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** What the DevTools backend must survive, and corners of it that the suite leaves to each backend. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DriverTest extends Cases {
    /** Far above any deadline here: it only turns a hang into a failure. */
    private static final Duration HANG = Duration.ofSeconds(20);

    private Porthole porthole;
    private Set<ProcessHandle> strangers;

    Settings settings() {
        return Settings.defaults();
    }

    @BeforeAll
    void launch() {
        strangers = ProcessHandle.current().descendants().collect(Collectors.toSet());
        porthole = Porthole.start(settings());
    }

    @AfterAll
    void quit() {
        porthole.close();
    }

    @BeforeEach
    void openSession() {
        begin(porthole);
    }

    @AfterEach
    void closeSession() {
        assertTimeoutPreemptively(HANG, this::close);
    }

    @Test
    void framesAreSearchedTwelveDeepAndNoDeeper() {
        page.open("/first.html");
        Object deepest = page.evaluate("""
                () => {
                  let inner = document;
                  for (let depth = 1; depth <= 13; depth++) {
                    inner = inner.body.appendChild(inner.createElement("iframe")).contentDocument;
                    inner.body.appendChild(inner.createElement("button")).textContent = `Depth ${depth} of 13`;
                    Object.assign(inner.defaultView.frameElement, { width: 900 - 30 * depth, height: 700 - 40 * depth });
                  }
                  return inner.body.textContent;
                }""");

        assertThat(deepest).isEqualTo("Depth 13 of 13");
        assertThat(page.button("Depth 12 of 13").text()).isEqualTo("Depth 12 of 13");
        expect(page.button("Depth 13 of 13")).toHaveCount(0);

        page.button("Depth 12 of 13").evaluate("button => void (button.onkeydown = ({ key }) => button.append(key))");
        page.button("Depth 12 of 13").click();
        page.press("a");
        expect(page.button("Depth 12 of 13a")).toBeVisible();
    }

    @Test
    void aLoopingPageTimesOutAndItsSessionCloses() {
        page.open("/first.html");
        fails(TIMEOUT, () -> shortTimeoutPage.evaluate("for (;;);"));

        assertTimeoutPreemptively(HANG, () -> {
            fails(TIMEOUT, () -> shortTimeoutPage.link("Second").click());
            fails(TIMEOUT, shortTimeoutPage::screenshot);
            assertThat(page.title()).isEqualTo("First");
            browser.close();
            Page next = anotherBrowser().page();
            next.open("/second.html");
            expect(next.heading("Second")).toBeVisible();
        });
    }

    @Test
    void aPageThatOpensDialogsWithoutEndCloses() {
        page.open("/first.html");
        page.evaluate("void (onclick = () => { for (;;) alert('Again'); })");
        page.heading("First").click();
        page.acceptDialog();
        page.awaitDialog();

        page.close();

        assertThat(browser.tabs()).isEmpty();
    }

    @Test
    void closingATabEndsAWaitInIt() {
        Page own = browser.page();
        own.open("/first.html");
        var waiting = waitIn(own);

        own.close();

        assertThat(waiting.join()).isEqualTo(NO_SUCH_TAB);
    }

    @Test
    void aKilledRendererIsReportedAndTheTabCanBeOpenedAgain() {
        page.open("/first.html");
        var waiting = waitIn(page);

        ownProcesses("--type=renderer")
                .filter(renderer -> !commandOf(renderer).contains("--extension-process"))
                .forEach(ProcessHandle::destroyForcibly);

        assertThat(waiting.join()).isEqualTo(TAB_CRASHED);
        awaitEvent(Event.TabCrashed.class, any -> true);
        fails(TAB_CRASHED, page::text);
        fails(TAB_CRASHED, page::pdf);
        page.open("/first.html");
        page.link("Second").click();
        expect(page.heading("Second")).toBeVisible();
        Page next = anotherBrowser().page();
        assertThat(next.evaluate("1 + 1")).isEqualTo(2);
    }

    @Test
    void aFloodOfConsoleMessagesLeavesThePageUsable() {
        page.open("/first.html");
        page.evaluate("console.error('Early'); for (let i = 0; i < 5000; i++) console.log(i);");

        page.link("Second").click();

        expect(page.heading("Second")).toBeVisible();
        awaitEvent(Event.Console.class, console -> console.text().equals("Early"));
    }

    @Test
    void aNavigationThatThePageCancelsLeavesItUsable() {
        page.open("/first.html");
        page.evaluate("navigation.onnavigate = event => event.preventDefault(); 0");

        page.link("Second").click();

        expect(page.heading("First")).toBeVisible();
    }

    @Test
    void aStepThroughHistoryCanMoveAFrameAlone() {
        page.open(Site.framing("Inner", "/first.html"));
        page.frame("Inner").link("Second").click();
        expect(page.frame("Inner").heading("Second")).toBeVisible();

        page.back();

        expect(page.frame("Inner").heading("First")).toBeVisible();
    }

    @Test
    void aFrameCanMoveBetweenProcesses() {
        page.open(Site.framing("Inner", "/first.html"));
        for (String url :
                List.of(site.otherUrl("/first.html"), site.url("/first.html"), site.otherUrl("/first.html"))) {
            Locator link = page.frame("Inner").link("Second");
            link.evaluate("(link, url) => void (link.href = url)", url);
            link.click();
            assertThat(link.evaluate("() => location.href")).isEqualTo(url);
        }
    }

    @Test
    void aBlankPopupThatItsOpenerWritesTakesInput() {
        page.open("/first.html");
        page.evaluate("open().document.body.innerHTML = '<label><input type=checkbox>Terms</label>'");

        Page popup = browser.awaitNewPage();
        popup.checkbox("Terms").check();

        expect(popup.checkbox("Terms")).toBeChecked();
    }

    @Test
    void aTabThatALinkOpensIsSetUpBeforeItsFirstScript() {
        page.open("/first.html");
        page.link("Second, in a new tab").evaluate("link => void (link.href = '/loading.html?throw')");
        page.link("Second, in a new tab").click();

        Page opened = browser.awaitNewPage();

        awaitEvent(Event.PageError.class, error -> error.tab().equals(opened.id()));
        expect(opened.heading("Loading")).toBeVisible();
        assertThat(opened.response().body()).contains("No kettle");
        opened.settle();
    }

    @Test
    void aTabThatWasNeverInFrontCanBePictured() {
        page.open("/first.html");
        Page behind = browser.newPage(OpenTab.BACKGROUND.is(true));
        for (String url : List.of("/second.html", site.otherUrl("/second.html"))) {
            behind.open(url);
            assertThat(image(behind.screenshot()).getWidth()).isEqualTo(1280);
        }
        assertThat(image(page.screenshot()).getWidth()).isEqualTo(1280);
    }

    @Test
    void anAddressThatGivesNoPageKeepsTheOldOneAndFailsOnlyIfNobodyAnswered() {
        page.open("/first.html");

        page.open("/say?status=204");
        page.open("/download?name=a.txt&text=Kept");
        fails(ErrorCode.NAVIGATION_FAILED, () -> browser.execute(new Navigate(page.id(), "no-such-scheme://here")));

        assertThat(browser.download().name()).isEqualTo("a.txt");
        expect(page.heading("First")).toBeVisible();
    }

    @Test
    void aLinkForAnotherProgramLeavesTheTabAsItWas() {
        browser.stub("/second.html", Reply.text("text/plain", "Stubbed"));
        page.open("/first.html");
        page.evaluate("console.log('Once')");
        page.link("Missing").evaluate("link => void (link.href = 'no-such-scheme:ada')");

        page.link("Missing").click();

        expect(page.heading("First")).toBeVisible();
        page.open("/second.html");
        expect(page).toContainText("Stubbed");
        assertThat(browser.events().since(0, Event.Console.class)).hasSize(1);
    }

    @Test
    void aDownloadInANewTabIsCaught() throws IOException {
        page.open("/first.html");
        page.evaluate("void open('/download?name=a.txt&text=Kept', '_blank', 'noopener')");

        assertThat(Files.readString(browser.download("a.txt").file())).isEqualTo("Kept");
    }

    @Test
    void newCredentialsReplaceThoseThatWorked() {
        browser.authenticate("ada", "open sesame");
        assertThat(page.open("/private").status()).isEqualTo(200);

        browser.authenticate("ada", "open barley");

        assertThat(page.open("/private").status()).isEqualTo(401);
    }

    @Test
    void aScriptsRequestForAGuardedAddressGetsTheRefusal() {
        page.open("/first.html");

        assertThat(page.evaluate("fetch('/private').then(reply => reply.status)"))
                .isEqualTo(401);
    }

    @Test
    void aStubReachesWorkersAndServiceWorkers() {
        site.route(
                "/asker.js",
                hit -> Reply.text("text/javascript", "fetch('/say').then(r => r.text()).then(postMessage)"));
        site.route(
                "/relay.js",
                hit -> Reply.text(
                        "text/javascript",
                        "onactivate = () => clients.claim(); onfetch = event => event.respondWith(fetch(event.request));"));
        browser.stub("/say", Reply.json("7"));
        page.open("/first.html");

        assertThat(page.evaluate("new Promise(done => { new Worker('/asker.js').onmessage = e => done(e.data); })"))
                .isEqualTo("7");
        page.evaluate("new Promise(done => { navigator.serviceWorker.oncontrollerchange = () => done();"
                + " navigator.serviceWorker.register('/relay.js'); })");
        assertThat(page.evaluate("fetch('/say').then(reply => reply.text())")).isEqualTo("7");
        assertThat(page.reload().status()).isEqualTo(200);
        page.settle();
        assertThat(site.hits("/say")).isEmpty();
    }

    @Test
    void aVideoIsMadeWhereThePageHasNoVideoEncoder() {
        page.evaluate("document.documentElement.style.background = 'blue'");
        assertThat(page.evaluate("typeof VideoEncoder")).isEqualTo("undefined");
        page.startVideo();
        Bytes video = page.stopVideo();

        page.open("/player.html");

        assertThat(page.evaluate("video => lastColour(video)", video.toBase64()))
                .isEqualTo("blue");
    }

    /** Starts a script that never ends, and gives the code that it will fail with. */
    CompletableFuture<ErrorCode> waitIn(Page tab) {
        var failure = CompletableFuture.supplyAsync(
                () -> assertThrows(
                                PortholeException.class,
                                () -> tab.evaluate("new Promise(() => console.log('Waiting'))"))
                        .code(),
                task -> new Thread(task).start());
        awaitEvent(Event.Console.class, console -> console.text().equals("Waiting"));
        return failure;
    }

    Stream<ProcessHandle> ownProcesses(String flag) {
        assumeTrue(Files.isDirectory(Path.of("/proc/self")), "The browser's processes are told apart through /proc");
        return ProcessHandle.current()
                .children()
                .filter(child -> !strangers.contains(child))
                .flatMap(ProcessHandle::descendants)
                .filter(process -> commandOf(process).contains(flag));
    }

    private static String commandOf(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), "cmdline"));
        } catch (IOException ended) {
            return "";
        }
    }
}

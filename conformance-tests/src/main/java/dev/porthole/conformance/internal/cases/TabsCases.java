package dev.porthole.conformance.internal.cases;

import static dev.porthole.ErrorCode.NO_SUCH_SESSION;
import static dev.porthole.ErrorCode.NO_SUCH_TAB;
import static dev.porthole.ErrorCode.UNSUPPORTED;
import static dev.porthole.Porthole.expect;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.porthole.Page;
import dev.porthole.conformance.internal.Case;
import dev.porthole.conformance.internal.Cases;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Event;
import dev.porthole.port.Ok;
import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.TabId;
import dev.porthole.port.interaction.Fill;
import dev.porthole.port.network.Reply;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.ListTabs;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.Tab;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;

final class TabsCases extends Cases {
    @Case
    void aSessionBeginsWithNoTabsAndANewOneIsBlank() {
        assertThat(browser.tabs()).isEmpty();
        assertThat(page.url()).isEqualTo("about:blank");
        awaitEvent(Event.TabOpened.class, opened -> opened.tab().equals(page.id()));
    }

    @Case
    void tabsAreListedOldestFirstWithTheNewestActive() {
        page.open("/first.html");
        browser.newPage().open("/second.html");
        assertThat(browser.tabs())
                .extracting(Tab::title, Tab::url, Tab::active)
                .containsExactly(
                        tuple("First", site.url("/first.html"), false),
                        tuple("Second", site.url("/second.html"), true));
    }

    @Case
    void aBackgroundTabLeavesTheActiveOneAndStillDraws() {
        page.open("/first.html");
        Page behind = browser.newPage(OpenTab.BACKGROUND.is(true));
        behind.open("/second.html");
        assertThat(browser.tabs()).extracting(Tab::active).containsExactly(true, false);
        assertThat(behind.evaluate("new Promise(done => requestAnimationFrame(() => done('drawn')))"))
                .isEqualTo("drawn");
    }

    @Case
    void activatingChangesTheCurrentTab() {
        page.open("/first.html");
        browser.newPage().open("/second.html");
        browser.page("First").activate();
        assertThat(browser.tabs()).extracting(Tab::active).containsExactly(true, false);
        assertThat(page.title()).isEqualTo("First");
    }

    @Case
    void aTabIsFoundByItsPosition() {
        TabId first = visit("/first.html").id();
        TabId second = browser.newPage().id();
        assertThat(List.of(browser.page(1).id(), browser.page(2).id())).containsExactly(first, second);
    }

    @Case
    void aListingMayLeaveOutTheTitles() {
        page.open("/first.html");
        assertThat(browser.execute(new ListTabs(browser.id(), ListTabs.NO_TITLES.is(true))))
                .extracting(Tab::title, Tab::url, Tab::active)
                .containsExactly(tuple("", site.url("/first.html"), true));
    }

    @Case
    void aClosedTabIsGone() {
        page.open("/first.html");
        Page second = browser.newPage();
        second.close();
        assertThat(browser.tabs()).extracting(Tab::title, Tab::active).containsExactly(tuple("First", true));
        awaitEvent(Event.TabClosed.class, closed -> closed.tab().equals(second.id()));
    }

    @Case
    void everyCommandForAClosedTabSaysSo() {
        Page gone = browser.page();
        gone.close();
        List<Runnable> calls = List.of(
                gone::url,
                gone::activate,
                gone::close,
                gone::reload,
                gone::text,
                gone::snapshot,
                gone::settle,
                () -> gone.resize(400, 300),
                () -> gone.open("/first.html"),
                () -> gone.button("Save").click());
        calls.forEach(call -> fails(NO_SUCH_TAB, call));
    }

    @Case
    void everyCommandForAClosedSessionSaysSo() {
        Path state = file("state.json", "{}");
        browser.close();
        List<Runnable> calls = List.of(
                browser::tabs,
                browser::newPage,
                browser::cookies,
                browser::deleteCookies,
                browser::clearStubs,
                browser::grant,
                browser::download,
                () -> browser.setOffline(true),
                () -> browser.stub("**", Reply.status(200)),
                () -> browser.failRequests("**"),
                () -> browser.saveState(state),
                () -> browser.authenticate(site.url("/"), "ada", "open sesame"),
                () -> browser.execute(new CloseSession(browser.id())));
        calls.forEach(call -> fails(NO_SUCH_SESSION, call));
    }

    @Case
    void anUnknownCommandIsRefusedByName() {
        record Levitate(Options<Levitate> options) implements Command<Ok> {}
        assertThat(fails(UNSUPPORTED, () -> browser.execute(new Levitate(Options.none()))))
                .hasMessageContaining("Levitate");
    }

    @Case
    void anUnknownOptionIsRefusedByNameAndNothingIsDone() {
        Option<OpenTab, Boolean> upsideDown = Option.of(OpenTab.class, "upsideDown");
        assertThat(fails(UNSUPPORTED, () -> browser.newPage(upsideDown.is(true))))
                .hasMessageContaining("OpenTab.upsideDown");
        assertThat(browser.tabs()).isEmpty();
    }

    @Case
    void aLinkToANewTabOpensOne() {
        page.open("/first.html");
        page.link("Second, in a new tab").click();
        Page opened = browser.awaitNewPage();
        expect(opened.heading("Second")).toBeVisible();
        assertThat(page.title()).isEqualTo("First");
    }

    @Case
    void aPopupKnowsItsOpenerAndCanCloseItself() {
        page.open("/first.html");
        page.button("Pop up").click();
        Page popup = browser.awaitNewPage();
        assertThat(browser.tabs().get(1).opener()).isEqualTo(page.id());
        popup.button("Done").click();
        awaitLog(page, "message done");
        awaitEvent(Event.TabClosed.class, closed -> closed.tab().equals(popup.id()));
        fails(NO_SUCH_TAB, popup::text);
    }

    private Page activePopup() {
        needs(Capability.OWN_TABS);
        visit("/first.html").button("Pop up").click();
        Page popup = browser.awaitNewPage();
        popup.activate();
        return popup;
    }

    @Case
    void aCurrentPopupThatClosesItselfGivesWayToItsOpener() {
        Page popup = activePopup();

        page.button("Done").click();

        awaitLog(page, "message done");
        assertThat(browser.page().title()).isEqualTo("First");
        fails(NO_SUCH_TAB, popup::text);
    }

    @Case
    void closingAPopupThatIsGoneLeavesItsOpenerOpen() {
        Page popup = activePopup();
        page.button("Done").click();
        awaitEvent(Event.TabClosed.class, closed -> closed.tab().equals(popup.id()));

        fails(NO_SUCH_TAB, page::close);

        assertThat(browser.tabs()).extracting(Tab::title).containsExactly("First");
    }

    @Case
    void aPopupsResponseIsKnown() {
        page.open("/first.html");
        page.link("Second, in a new tab").click();
        Page opened = browser.awaitNewPage();
        expect(opened).toHaveTitle("Second");
        assertThat(opened.response().status()).isEqualTo(200);
    }

    @Case
    void aTabThatWouldAskBeforeLeavingClosesAnyway() {
        page.open("/dialogs.html");
        page.button("Guard").click();
        page.close();
        assertThat(browser.tabs()).isEmpty();
    }

    @Case
    void aTabWithAnOpenDialogCloses() {
        page.open("/dialogs.html");
        page.button("Alert").click();
        page.close();
        assertThat(browser.tabs()).isEmpty();
    }

    @Case
    void theViewportIs1280By720() {
        page.open("/first.html");
        assertThat(page.evaluate("[innerWidth, innerHeight]")).isEqualTo(List.of(1280, 720));
    }

    @Case
    void resizingChangesThatTabAlone() {
        page.open("/first.html");
        page.resize(640, 480);
        assertThat(page.evaluate("[innerWidth, innerHeight]")).isEqualTo(List.of(640, 480));
        browser.newPage().open("/second.html");
        assertThat(page.evaluate("innerWidth")).isEqualTo(1280);
    }

    @Case
    void severalThreadsCanDriveTabsAtOnce() {
        List<Page> tabs = List.of(browser.newPage(), browser.newPage(), browser.newPage());
        needs(Capability.of(Fill.class));
        List<CompletableFuture<String>> values = tabs.stream()
                .map(tab -> CompletableFuture.supplyAsync(
                        () -> {
                            tab.open("/controls.html");
                            tab.field("Name").fill("tab " + tabs.indexOf(tab));
                            return tab.field("Name").value();
                        },
                        task -> new Thread(task).start()))
                .toList();
        assertThat(values.stream().map(CompletableFuture::join)).containsExactly("tab 0", "tab 1", "tab 2");
    }
}

package dev.porthole.benchmarks;

import static dev.porthole.benchmarks.CommandRow.inRun;
import static java.util.Objects.requireNonNull;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.Cookie;
import dev.porthole.Browser;
import dev.porthole.port.emulation.ColorScheme;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.emulation.GrantPermissions;
import dev.porthole.port.emulation.Permission;
import dev.porthole.port.navigation.GoBack;
import dev.porthole.port.navigation.GoForward;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.ReadResponse;
import dev.porthole.port.navigation.Reload;
import dev.porthole.port.network.ClearStubs;
import dev.porthole.port.network.DelayRequests;
import dev.porthole.port.network.FailRequests;
import dev.porthole.port.network.Reply;
import dev.porthole.port.network.SetOffline;
import dev.porthole.port.network.StubRequests;
import dev.porthole.port.storage.ClearStorage;
import dev.porthole.port.storage.DeleteCookies;
import dev.porthole.port.storage.LoadState;
import dev.porthole.port.storage.ReadCookies;
import dev.porthole.port.storage.ReadStorage;
import dev.porthole.port.storage.SaveState;
import dev.porthole.port.storage.SetCookies;
import dev.porthole.port.storage.WriteStorage;
import dev.porthole.port.tabs.ActivateTab;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.ListTabs;
import dev.porthole.port.tabs.OpenSession;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.ResizeWindow;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The commands for a session's storage, network, tabs and history. */
final class SessionRows {
    private SessionRows() {}

    /** Navigation comes last, since it ends an agent's refs. */
    static List<List<CommandRow>> all(Site site, Path files, String url) {
        return List.of(
                cookies(url, files.resolve("state.json")),
                storage(),
                stubs(),
                List.of(offline("Go offline", true), offline("Go online", false)),
                emulation(),
                tabs(),
                List.of(session(site.url("/counter.html"))),
                navigation(url));
    }

    private static List<CommandRow> cookies(String url, Path state) {
        String agents = state.resolveSibling("agent.json").toString();
        String peers = state.resolveSibling("peer.json").toString();
        return List.of(
                new CommandRow("Set a cookie", SetCookies.class)
                        .sentence("I set the cookie \"plan\" to \"gold#\"")
                        .java((page, run) -> page.browser().setCookie("plan", "gold" + run))
                        .playwright((page, run) ->
                                page.context().addCookies(List.of(new Cookie("plan", "gold" + run).setUrl(url))))
                        .mcp("cookies", "action", "set", "name", "plan", "value", "gold#")
                        .playwrightMcp("cookie_set", "name", "plan", "value", "gold#")
                        .leaves("document.cookie === 'plan=gold#'"),
                new CommandRow("Read the cookies", ReadCookies.class)
                        .sentence("the cookie \"plan\" should be \"gold#\"")
                        .javaGives(page -> page.browser().cookies().get(0).name())
                        .playwrightGives(page -> page.context().cookies().get(0).name)
                        .mcp("cookies", "action", "list")
                        .playwrightMcp("cookie_list")
                        .gives("plan"),
                // Loading the state proves that it was saved. Once Playwright has loaded one with no storage, it reads
                // none.
                new CommandRow("Save the state, with cookies and storage", SaveState.class)
                        .after("localStorage.theme = 'dark'")
                        .sentence("I save the signed-in state as \"" + state + "\"")
                        .java((page, run) -> page.browser().saveState(state))
                        .playwright((page, run) -> page.context()
                                .storageState(new BrowserContext.StorageStateOptions()
                                        .setIndexedDB(true)
                                        .setPath(state)))
                        .mcp("state", "action", "save", "path", agents)
                        .playwrightMcp("storage_state", "filename", peers),
                new CommandRow("Delete the cookies", DeleteCookies.class)
                        .sentence("I delete all cookies")
                        .java((page, run) -> page.browser().deleteCookies())
                        .playwright((page, run) -> page.context().clearCookies())
                        .mcp("cookies", "action", "delete")
                        .playwrightMcp("cookie_clear")
                        .leaves("document.cookie === ''"),
                new CommandRow("Load the state, with cookies and storage", LoadState.class)
                        .sentence("I load the signed-in state from \"" + state + "\"")
                        .java((page, run) -> page.browser().loadState(state))
                        .playwright((page, run) -> page.context().setStorageState(state))
                        .mcp("state", "action", "load", "path", agents)
                        .playwrightMcp("set_storage_state", "filename", peers)
                        .leaves("document.cookie === 'plan=gold#'"));
    }

    private static List<CommandRow> storage() {
        return List.of(
                new CommandRow("Write to storage", WriteStorage.class)
                        .sentence("I set the local storage item \"draft\" to \"Letter #\"")
                        .java((page, run) -> page.localStorage().set("draft", "Letter " + run))
                        .playwright((page, run) -> page.localStorage().setItem("draft", "Letter " + run))
                        .mcp("storage", "action", "set", "key", "draft", "value", "Letter #")
                        .playwrightMcp("localstorage_set", "key", "draft", "value", "Letter #")
                        .leaves("localStorage.draft === 'Letter #'"),
                new CommandRow("Read storage", ReadStorage.class)
                        .sentence("the local storage item \"draft\" should be \"Letter #\"")
                        .javaGives(page -> page.localStorage().get("draft"))
                        .playwrightGives(page -> page.localStorage().getItem("draft"))
                        .mcp("storage", "action", "list")
                        .playwrightMcp("localstorage_list")
                        .gives("Letter #"),
                new CommandRow("Clear storage", ClearStorage.class)
                        .sentence("I clear the local storage")
                        .java((page, run) -> page.localStorage().clear())
                        .playwright((page, run) -> page.localStorage().clear())
                        .mcp("storage", "action", "delete")
                        .playwrightMcp("localstorage_clear")
                        .leaves("localStorage.length === 0"));
    }

    private static List<CommandRow> stubs() {
        return List.of(
                new CommandRow("Stub requests", StubRequests.class)
                        .sentence("requests to \"**/stubbed\" are answered with status 202")
                        .java((page, run) -> page.browser().stub("**/stubbed", Reply.status(202)))
                        .playwright((page, run) -> page.context()
                                .route("**/stubbed", route -> route.fulfill(new Route.FulfillOptions().setStatus(202))))
                        .bothMcp("route", "pattern", "**/stubbed", "status", 202)
                        .leaves("answers('/stubbed', 202)"),
                new CommandRow("Fail requests, beside a stub", FailRequests.class)
                        .sentence("requests to \"**/broken\" fail")
                        .java((page, run) -> page.browser().failRequests("**/broken"))
                        .playwright((page, run) -> page.context().route("**/broken", Route::abort))
                        .mcp("route", "pattern", "**/broken", "fail", true)
                        .leaves("fetch('/broken').then(() => false, () => true)"),
                new CommandRow("Delay requests, beside a stub", DelayRequests.class)
                        .sentence("requests to \"**/slow\" are delayed by 0.02 seconds")
                        .java((page, run) -> page.browser().delayRequests("**/slow", Duration.ofMillis(20)))
                        .playwright((page, run) -> page.context().route("**/slow", route -> {
                            page.waitForTimeout(20);
                            route.resume();
                        }))
                        .leaves(
                                "(start => answers('/slow', 404).then(() => performance.now() - start >= 19))(performance.now())"),
                new CommandRow("Clear the stubs", ClearStubs.class)
                        .sentence("requests are no longer stubbed")
                        .java((page, run) -> page.browser().clearStubs())
                        .playwright((page, run) -> page.context().unrouteAll())
                        .bothMcp("unroute")
                        .leaves("answers('/stubbed', 404)"));
    }

    private static CommandRow offline(String name, boolean offline) {
        return new CommandRow(name, SetOffline.class)
                .sentence(offline ? "I go offline" : "I go online")
                .java((page, run) -> page.browser().setOffline(offline))
                .playwright((page, run) -> page.context().setOffline(offline))
                .mcp("set_offline", "offline", offline)
                .playwrightMcp("network_state_set", "state", offline ? "offline" : "online")
                .leaves("answers('/counter.html', 200).then(() => false, () => true).then(failed => failed === "
                        + offline + ")");
    }

    private static List<CommandRow> emulation() {
        return List.of(
                new CommandRow("Emulate a colour scheme", Emulate.class)
                        .sentence("the colour scheme is \"{light|dark}\"")
                        .java((page, run) -> page.browser()
                                .emulate(Emulate.COLOR_SCHEME.is(ColorScheme.valueOf(inRun("{LIGHT|DARK}", run)))))
                        .playwright((page, run) -> page.emulateMedia(new Page.EmulateMediaOptions()
                                .setColorScheme(com.microsoft.playwright.options.ColorScheme.valueOf(
                                        inRun("{LIGHT|DARK}", run)))))
                        .mcp("emulate", "colorScheme", "{light|dark}")
                        .playwrightMcp("emulate_media", "colorScheme", "{light|dark}")
                        .leaves("matchMedia('(prefers-color-scheme: {light|dark})').matches"),
                new CommandRow("Grant a permission", GrantPermissions.class)
                        .sentence("I grant the \"geolocation\" permission")
                        .java((page, run) -> page.browser().grant(Permission.GEOLOCATION))
                        .playwright((page, run) -> page.context().grantPermissions(List.of("geolocation")))
                        .mcp("emulate", "permissions", List.of("geolocation"))
                        .leaves(
                                "navigator.permissions.query({name: 'geolocation'}).then(it => it.state === 'granted')"),
                new CommandRow("Resize the window", ResizeWindow.class)
                        .sentence("I resize the window to {1280|1300} by 720")
                        .java((page, run) -> page.resize(run % 2 == 0 ? 1280 : 1300, 720))
                        .playwright((page, run) -> page.setViewportSize(run % 2 == 0 ? 1280 : 1300, 720))
                        .bothMcp("resize", "width", "{1280|1300}", "height", 720)
                        .leaves("innerWidth === {1280|1300}"));
    }

    private static List<CommandRow> tabs() {
        return List.of(
                new CommandRow("Open a tab", OpenTab.class)
                        .sentence("I open a new tab")
                        .java((page, run) -> page.browser().newPage())
                        .playwrightGives(page -> page.context().newPage())
                        .bothMcp("tabs", "action", "new")
                        .leaves("location.href === 'about:blank'"),
                new CommandRow("List the tabs", ListTabs.class)
                        .javaGives(page -> page.browser().tabs())
                        .playwrightGives(page ->
                                page.context().pages().stream().map(Page::title).toList())
                        .bothMcp("tabs", "action", "list")
                        .gives("Commands"),
                switchTo("Switch to the page's tab", 1).leaves("document.title === 'Commands'"),
                switchTo("Switch to a blank tab", 2).leaves("location.href === 'about:blank'"),
                new CommandRow("Close a tab", CloseTab.class)
                        .sentence("I close the tab")
                        .java((page, run) -> page.close())
                        .playwrightGives(page -> {
                            page.close();
                            return page.context().pages().get(0);
                        })
                        .bothMcp("tabs", "action", "close")
                        .leaves("document.title === 'Commands'"));
    }

    private static CommandRow switchTo(String name, int position) {
        return new CommandRow(name, ActivateTab.class)
                .sentence("I switch to tab " + position)
                .java((page, run) -> page.browser().page(position).activate())
                .playwrightGives(page -> {
                    Page next = page.context().pages().get(position - 1);
                    next.bringToFront();
                    return next;
                })
                .bothMcp("tabs", "action", "select", "index", position - 1);
    }

    private static CommandRow session(String url) {
        var row = new CommandRow("Open a session, load a page and close it", OpenSession.class, CloseSession.class);
        row.java = (page, run) -> {
            try (Browser session = page.browser().user("Guest " + run)) {
                return session.page().open(url).status();
            }
        };
        return row.playwrightGives(page -> {
                    try (BrowserContext session =
                            requireNonNull(page.context().browser()).newContext()) {
                        return requireNonNull(session.newPage().navigate(url)).status();
                    }
                })
                .gives("200");
    }

    private static List<CommandRow> navigation(String url) {
        String visit = url + "&visit=#";
        return List.of(
                new CommandRow("Navigate", Navigate.class)
                        .sentence("I go to \"" + visit + "\"")
                        .java((page, run) -> page.open(inRun(visit, run)))
                        .playwright((page, run) -> page.navigate(inRun(visit, run)))
                        .bothMcp("navigate", "url", visit)
                        .leaves("location.search.endsWith('visit=#')"),
                new CommandRow("Navigate back", GoBack.class)
                        .sentence("I go back")
                        .java((page, run) -> page.back())
                        .playwright((page, run) -> page.goBack())
                        .bothMcp("navigate_back")
                        .leaves("!location.search.endsWith('visit=#')"),
                new CommandRow("Navigate forward", GoForward.class)
                        .sentence("I go forward")
                        .java((page, run) -> page.forward())
                        .playwright((page, run) -> page.goForward())
                        .mcp("navigate_forward")
                        .leaves("location.search.endsWith('visit=#')"),
                new CommandRow("Reload", Reload.class)
                        .after("window.stale = true")
                        .sentence("I reload the page")
                        .java((page, run) -> page.reload())
                        .playwright((page, run) -> page.reload())
                        .mcp("reload")
                        .leaves("!window.stale"),
                // Playwright gives a response only as the result of a navigation.
                new CommandRow("Read the response", ReadResponse.class)
                        .sentence("the response should contain \"Cocoa\"")
                        .javaGives(page -> page.response().body())
                        .mcp("response", "body", true)
                        .gives("Cocoa"));
    }
}

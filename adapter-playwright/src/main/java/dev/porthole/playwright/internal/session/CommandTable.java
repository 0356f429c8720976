package dev.porthole.playwright.internal.session;

import dev.porthole.engine.ElementCommands;
import dev.porthole.engine.shared.session.CookieCommands;
import dev.porthole.engine.shared.session.StorageCommands;
import dev.porthole.playwright.internal.initscript.InitScriptBrowser;
import dev.porthole.port.Capability;
import dev.porthole.port.Handlers;
import dev.porthole.port.capture.AwaitDownload;
import dev.porthole.port.capture.PrintPdf;
import dev.porthole.port.capture.StartVideo;
import dev.porthole.port.capture.StopVideo;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.emulation.GrantPermissions;
import dev.porthole.port.extraction.ReadResponseBody;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.port.navigation.GoBack;
import dev.porthole.port.navigation.GoForward;
import dev.porthole.port.navigation.Navigate;
import dev.porthole.port.navigation.ReadResponse;
import dev.porthole.port.navigation.Reload;
import dev.porthole.port.network.ClearStubs;
import dev.porthole.port.network.DelayRequests;
import dev.porthole.port.network.FailRequests;
import dev.porthole.port.network.SetOffline;
import dev.porthole.port.network.StubRequests;
import dev.porthole.port.storage.LoadState;
import dev.porthole.port.storage.SaveState;
import dev.porthole.port.tabs.ActivateTab;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.CloseTab;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.ListTabs;
import dev.porthole.port.tabs.OpenSession;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.ResizeWindow;
import dev.porthole.shared.AddHeaders;
import dev.porthole.shared.CaptureState;
import dev.porthole.shared.RestoreState;
import java.util.Set;

/**
 * The backend's table of contents. It has no {@code LimitOrigins}, because Playwright's routes do not see redirects. It
 * has no recorder, because the engine shares the page's world here, so the page could forge steps.
 */
final class CommandTable {
    private CommandTable() {}

    static Handlers of(ContextSessions sessions, Set<Capability> lacking) {
        Handlers elements = ElementCommands.handlers(id -> sessions.tab(id).driver());
        Handlers storage = StorageCommands.handlers(elements);
        var tabs = new PlaywrightTabCommands(sessions);
        var navigation = new PlaywrightNavigation(sessions);
        var capture = new PlaywrightCapture(sessions, elements);
        var cookies = new CookieCommands(new PlaywrightCookieJar(sessions));
        var state = new PlaywrightState(sessions, storage, cookies);
        var network = new NetworkCommands(sessions);
        var emulation = new EmulationCommands(sessions);
        Handlers.Builder table = Handlers.builder()
                .trait(Capability.TRUSTED_INPUT)
                .trait(Capability.OWN_TABS)
                .trait(Capability.ANY_PAGE)
                .trait(Capability.ALL_REQUESTS)
                .trait(Capability.CROSS_ORIGIN_FRAMES)
                .trait(Capability.ISOLATED_SESSIONS)
                .trait(Capability.NAMED_TARGETS)
                .trait(InitScriptBrowser.HTML5_DRAG)
                .include(elements)
                .include(storage)
                .include(cookies.handlers())
                .once(OpenSession.class, sessions::open)
                .once(CloseSession.class, sessions::close)
                .once(OpenTab.class, tabs::open, OpenTab.BACKGROUND)
                .once(CloseTab.class, tabs::close)
                .once(ActivateTab.class, tabs::activate)
                .once(DescribeTab.class, tabs::describe)
                .once(ListTabs.class, tabs::list, ListTabs.NO_TITLES)
                .once(ResizeWindow.class, tabs::resize)
                .once(Navigate.class, navigation::navigate, Navigate.UNTIL)
                .once(Reload.class, navigation::reload)
                .once(GoBack.class, navigation::back)
                .once(GoForward.class, navigation::forward)
                .once(ReadResponse.class, navigation::response, ReadResponse.BODY)
                .once(PrintPdf.class, capture::pdf, PrintPdf.LANDSCAPE, PrintPdf.PAPER)
                .once(StartVideo.class, capture::startVideo)
                .once(StopVideo.class, capture::stopVideo)
                .on(AwaitDownload.class, capture::awaitDownload, AwaitDownload.NAME)
                .on(SaveState.class, state::save, SaveState.BASE_ORIGIN)
                .once(LoadState.class, state::load, LoadState.BASE_ORIGIN)
                .on(CaptureState.class, state::capture)
                .once(RestoreState.class, state::restore)
                .once(StubRequests.class, network::changeStubs, StubRequests.METHOD)
                .once(FailRequests.class, network::changeStubs, FailRequests.METHOD)
                .once(ReadResponseBody.class, network::responseBody)
                .once(DelayRequests.class, network::changeStubs)
                .once(ClearStubs.class, network::changeStubs)
                .once(AddHeaders.class, network::addHeaders)
                .once(SetOffline.class, network::setOffline)
                .once(Authenticate.class, network::authenticate)
                .once(GrantPermissions.class, emulation::grant)
                .once(
                        Emulate.class,
                        emulation::emulate,
                        Emulate.VIEWPORT,
                        Emulate.SCALE,
                        Emulate.USER_AGENT,
                        Emulate.LOCALE,
                        Emulate.TIME_ZONE,
                        Emulate.GEOLOCATION);
        lacking.forEach(table::without);
        return table.build();
    }
}

package dev.porthole;

import dev.porthole.internal.Addresses;
import dev.porthole.internal.BegunDownloads;
import dev.porthole.internal.CleanUps;
import dev.porthole.internal.Origin;
import dev.porthole.internal.Policy;
import dev.porthole.internal.Session;
import dev.porthole.internal.Tabs;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.EventLog;
import dev.porthole.port.Option;
import dev.porthole.port.Options;
import dev.porthole.port.Secrets;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabId;
import dev.porthole.port.capture.AwaitDownload;
import dev.porthole.port.capture.Download;
import dev.porthole.port.emulation.Device;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.emulation.GrantPermissions;
import dev.porthole.port.emulation.Permission;
import dev.porthole.port.extraction.Conclude;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.port.network.ClearStubs;
import dev.porthole.port.network.DelayRequests;
import dev.porthole.port.network.FailRequests;
import dev.porthole.port.network.Reply;
import dev.porthole.port.network.SetOffline;
import dev.porthole.port.network.StubRequests;
import dev.porthole.port.network.UrlPattern;
import dev.porthole.port.storage.Cookie;
import dev.porthole.port.storage.DeleteCookies;
import dev.porthole.port.storage.LoadState;
import dev.porthole.port.storage.ReadCookies;
import dev.porthole.port.storage.SaveState;
import dev.porthole.port.storage.SetCookies;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.DescribeTab;
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.Tab;
import dev.porthole.shared.BasicLogin;
import dev.porthole.shared.NotApi;
import dev.porthole.shared.PassTime;
import dev.porthole.shared.ScenarioBrowser;
import dev.porthole.shared.SetTime;
import dev.porthole.shared.Workspace;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/**
 * One browser session: tabs that share cookies and storage. No other session shares them, unless the browser is the
 * user's own. Stubs, credentials and emulation apply to all of its tabs.
 *
 * <p>A method that waits does so for up to the {@code timeout} setting. Every failure is a {@link PortholeException}.
 */
public final class Browser implements AutoCloseable {
    private static final Set<ErrorCode> UNDONE =
            Set.of(ErrorCode.VALUE_REJECTED, ErrorCode.NO_EFFECT, ErrorCode.UPLOAD_REJECTED);

    final Session session;
    final Tabs tabs;
    final SessionGroup group;
    private final Policy policy;
    private final AtomicBoolean closed;

    /** For Cucumber's object factory: the session of the scenario that runs on this thread. */
    @NotApi
    public Browser() {
        Browser original = ScenarioBrowser.current().get();
        this.session = original.session;
        this.policy = original.policy;
        this.tabs = original.tabs;
        this.closed = original.closed;
        this.group = original.group;
    }

    Browser(Session session, Policy policy, SessionGroup group) {
        this.group = group;
        this.session = session;
        this.policy = policy;
        this.tabs = new Tabs(session);
        this.closed = new AtomicBoolean();
    }

    /** Returns the current tab, and opens one if there is none. The result stays with that tab. */
    public Page page() {
        return page(tabs.current());
    }

    /** A page that means whichever tab is current at each call. It opens one at its first use. */
    @NotApi
    public Page followingPage() {
        return new Page(this, tabs::current, true);
    }

    /** As {@link #followingPage}, but it fails once a popup has closed itself, and does not go on in the opener. */
    @NotApi
    public Page strictlyFollowingPage() {
        return new Page(this, tabs::current, false);
    }

    /** Returns the tab with this id, such as one from {@link #tabs()}. It does not become the current tab. */
    public Page page(TabId tab) {
        return new Page(this, () -> tab, false);
    }

    /**
     * Waits for the tab with this title; case is ignored if no title matches exactly. It does not become the current
     * tab. Fails with {@code NO_SUCH_TAB}, or with {@code AMBIGUOUS} if several tabs have the title.
     */
    public Page page(String title) {
        return page(tabs.awaitTitled(title));
    }

    /**
     * Waits for the tab at this position, counted from 1 with the oldest first. It does not become the current tab.
     * Fails with {@code NO_SUCH_TAB}.
     */
    public Page page(int position) {
        return page(tabs.awaitPosition(position));
    }

    /** Opens a blank tab, and makes it the current one. */
    public Page newPage() {
        return newPage(Options.none());
    }

    /** Opens a blank tab. It becomes the current one unless {@link OpenTab#BACKGROUND} is set. */
    public Page newPage(Options<OpenTab> options) {
        return page(tabs.open(options));
    }

    /**
     * Waits for a tab that a page opened, such as a popup, and that was not awaited or activated before. It does not
     * become the current tab. Fails with {@code NO_SUCH_TAB}.
     *
     * <pre>{@code
     * page.link("Help").click();
     * Page help = browser.awaitNewPage();
     * }</pre>
     */
    public Page awaitNewPage() {
        return page(tabs.awaitNew());
    }

    /** Lists the open tabs, popups included, oldest first. */
    public List<Tab> tabs() {
        return tabs.list();
    }

    /**
     * Lists all the session's cookies, HTTP-only ones included. Fails with {@code FORBIDDEN} if {@code allow-cookies}
     * is off.
     */
    public List<Cookie> cookies() {
        return execute(new ReadCookies(id()));
    }

    /** Like {@link #cookies()}, but lists only those that a request to this URL would carry. */
    public List<Cookie> cookies(String address) {
        return execute(new ReadCookies(id(), ReadCookies.URL.is(resolve(address))));
    }

    /** Sets cookies, even before a tab is open. Fails with {@code INVALID_ARGUMENT} if the browser refuses one. */
    public void setCookies(Cookie... cookies) {
        execute(new SetCookies(id(), List.of(cookies)));
    }

    /** Sets a cookie for every path of the current page's host. Before the first page, it uses the base URL's host. */
    public void setCookie(String name, String value) {
        setCookies(Cookie.of(name, value, origin().host()));
    }

    /** Deletes every cookie with this name, whatever its host. */
    public void deleteCookie(String name) {
        execute(new DeleteCookies(id(), DeleteCookies.NAME.is(name)));
    }

    /** Deletes all the session's cookies. */
    public void deleteCookies() {
        execute(new DeleteCookies(id()));
    }

    /**
     * Saves the signed-in state (cookies, web storage and IndexedDB) to a file that only this user can read.
     *
     * <pre>{@code
     * browser.saveState(Path.of("ada.json"));
     * otherBrowser.loadState(Path.of("ada.json"));
     * }</pre>
     */
    public void saveState(Path file) {
        execute(new SaveState(id(), file, withBaseOrigin(SaveState.BASE_ORIGIN)));
    }

    /**
     * Adds the state that {@link #saveState} or Playwright's {@code storageState} wrote to this session. Fails with
     * {@code FILE_ERROR} if the file is missing or holds no such state. If the base URL now has another port, its storage
     * follows it there.
     */
    public void loadState(Path file) {
        execute(new LoadState(id(), file, withBaseOrigin(LoadState.BASE_ORIGIN)));
    }

    private <C extends Command<?>> Options<C> withBaseOrigin(Option<C, String> option) {
        return settings()
                .find(Settings.BASE_URL)
                .filter(base -> supports(Capability.of(option)))
                .flatMap(Origin::of)
                .map(origin -> option.is(origin.toString()))
                .orElseGet(Options::none);
    }

    /**
     * Sets the credentials for HTTP basic authentication at the current page's origin. Before the first page, it uses
     * the base URL's origin. The password is treated as a {@link Text#secret secret}.
     */
    public void authenticate(String user, String password) {
        authenticate(origin().toString(), user, password);
    }

    /** Sets the credentials for HTTP basic authentication at this URL's origin. No other origin receives them. */
    public void authenticate(String address, String user, String password) {
        execute(new Authenticate(id(), originOf(resolve(address)).toString(), user, Text.secret(password)));
    }

    /**
     * Answers the requests that match a {@link UrlPattern} with this reply, so they never reach the server. If several
     * stubs match, the newest wins.
     *
     * <pre>{@code
     * browser.stub("/api/orders", Reply.json("[]"));
     * }</pre>
     */
    public void stub(String pattern, Reply reply) {
        execute(new StubRequests(id(), new UrlPattern(pattern), reply));
    }

    /** Makes the requests that match a {@link UrlPattern} fail with a network error. */
    public void failRequests(String pattern) {
        execute(new FailRequests(id(), new UrlPattern(pattern)));
    }

    /** Holds the requests that match a {@link UrlPattern} back for this long, before a stub or the server answers them. */
    public void delayRequests(String pattern, Duration delay) {
        execute(new DelayRequests(id(), new UrlPattern(pattern), delay));
    }

    /** Undoes every {@link #stub}, {@link #failRequests} and {@link #delayRequests}. */
    public void clearStubs() {
        execute(new ClearStubs(id()));
    }

    /** Disconnects the session from the network, or reconnects it. {@code navigator.onLine} follows. */
    public void setOffline(boolean offline) {
        execute(new SetOffline(id(), offline));
    }

    /**
     * Emulates what the options name, and keeps earlier choices for the rest. Fails with {@code INVALID_ARGUMENT} for
     * an unknown locale or time zone.
     *
     * <pre>{@code
     * browser.emulate(Emulate.LOCALE.is("de-DE").with(Emulate.TIME_ZONE, "Europe/Berlin"));
     * }</pre>
     */
    public void emulate(Options<Emulate> options) {
        execute(new Emulate(id(), options));
    }

    /**
     * Sets the clock of the session's pages to this time in their time zone. It runs on from there, in later documents
     * too, until the session ends. No timer fires. Workers and servers keep the real time.
     *
     * <pre>{@code
     * browser.setTime(LocalDateTime.of(2031, 3, 4, 9, 30));
     * }</pre>
     */
    public void setTime(LocalDateTime time) {
        setTime(time.truncatedTo(ChronoUnit.MILLIS).toString());
    }

    /** As {@link #setTime(LocalDateTime)}, for a moment that is the same in every time zone. */
    public void setTime(Instant time) {
        setTime(time.truncatedTo(ChronoUnit.MILLIS).toString());
    }

    private void setTime(String time) {
        if (!Character.isDigit(time.charAt(0))) {
            throw new PortholeException(
                    ErrorCode.INVALID_ARGUMENT, "Give a time in the years 0 to 9999, not " + time + ".");
        }
        // Only a page knows its time zone.
        tabs.current();
        execute(new SetTime(id(), time));
    }

    /**
     * Moves the pages' clock forward at once. The timers that fall due fire in order, each at its own time.
     *
     * <pre>{@code
     * browser.passTime(Duration.ofMinutes(15));
     * expect(page).toContainText("You were signed out");
     * }</pre>
     */
    public void passTime(Duration time) {
        var command = new PassTime(id(), time);
        tabs.current();
        execute(command);
    }

    /** Emulates a phone or tablet: its screen, touch support and user agent. */
    public void emulate(Device device) {
        emulate(device.options());
    }

    /** Grants these permissions to every origin, and revokes all others. */
    public void grant(Permission... permissions) {
        execute(new GrantPermissions(id(), Set.copyOf(List.of(permissions))));
    }

    /**
     * Waits until the session has a finished download, and returns the newest. One that the last action began is
     * waited for first. Fails with {@code NO_DOWNLOAD}.
     */
    public Download download() {
        awaitBegunDownloads();
        return execute(new AwaitDownload(id()));
    }

    /**
     * Waits for a finished download with this file name. The file lasts until the session closes. Fails with
     * {@code NO_DOWNLOAD}.
     *
     * <pre>{@code
     * page.link("Export").click();
     * Path csv = browser.download("orders.csv").file();
     * }</pre>
     */
    public Download download(String name) {
        awaitBegunDownloads();
        return execute(new AwaitDownload(id(), AwaitDownload.NAME.is(name)));
    }

    private void awaitBegunDownloads() {
        tabs.currentIfAny().ifPresent(tab -> BegunDownloads.await(session, tab));
    }

    /**
     * Returns the session of another person in the same test, which shares no cookies, storage, tabs or stubs with this
     * one. It is opened at the first call with this name, and closed with the test's own session.
     *
     * <pre>{@code
     * Page grace = browser.user("Grace").page();
     * }</pre>
     */
    public Browser user(String name) {
        return group.user(name.strip());
    }

    /**
     * Runs the work only if no test has yet done so under this name. Otherwise this session gets the cookies and storage
     * that the work left, and opens the address that it ended at. A test that needs it meanwhile waits. Work that fails is
     * run again by the next test. The state stays in memory.
     *
     * <pre>{@code
     * browser.once("Sign in as ada", () -> signIn(browser.page(), "ada"));
     * }</pre>
     */
    public void once(String name, Runnable work) {
        group.onceStates.once(this, name, () -> {
            work.run();
            return name;
        });
    }

    /** Like {@link #once(String, Runnable)}, and gives every caller what the work returned. */
    @NotApi
    public <T> T once(Object key, Class<T> type, Supplier<T> work) {
        return type.cast(group.onceStates.once(this, key, work::get));
    }

    /**
     * Runs the clean-up when the test ends, also after a failure, while all its sessions are still open. The newest runs
     * first, and all run even if one fails.
     */
    public void atTheEnd(Runnable cleanUp) {
        group.cleanUps.add(cleanUp);
    }

    /** Runs what {@link #atTheEnd} was given. Otherwise closing the session does. */
    @NotApi
    public void cleanUp() {
        group.cleanUps.run();
    }

    /** Returns ten letters and digits for naming data. They are the same throughout a test, and new in each attempt. */
    public String unique() {
        return group.unique;
    }

    /** The login that {@link #authenticate} gave for this URL's origin. */
    @NotApi
    public Optional<BasicLogin> loginFor(String url) {
        return session.logins().forUrl(url);
    }

    /** Returns the log of console messages, page errors, requests and other events. It outlives the session. */
    public EventLog events() {
        return session.events();
    }

    /**
     * Runs any {@link Command}, and returns its result. Fails with {@code UNSUPPORTED} if the backend lacks the command
     * or one of its options.
     */
    public <R> R execute(Command<R> command) {
        return session.execute(command, null);
    }

    /** Like {@link #execute(Command)}, with this timeout in place of the one in the settings. */
    public <R> R execute(Command<R> command, Duration timeout) {
        return session.execute(command, timeout);
    }

    /** Returns the session's id, which is needed to build a command for {@link #execute}. */
    public SessionId id() {
        return session.id();
    }

    /** Returns the settings that this session was opened with. */
    public Settings settings() {
        return session.settings();
    }

    /**
     * Fails if the page has undone what was last filled in, checked, selected or attached in the current tab. The
     * runner and the JUnit extension call it after a test's last step.
     */
    public void conclude() {
        others().forEach(Browser::conclude);
        if (closed.get() || !supports(Capability.of(Conclude.class))) {
            return;
        }
        try {
            tabs.currentIfAny().ifPresent(tab -> execute(new Conclude(tab)));
        } catch (PortholeException failure) {
            // A test may well end with its tab or its browser gone.
            if (UNDONE.contains(failure.code())) {
                throw failure;
            }
        }
    }

    /** Returns the values that are masked in messages and reports, as {@link Porthole#secrets()} does. */
    public Secrets secrets() {
        return session.secrets();
    }

    /** Tells whether the backend has a capability, such as {@code Capability.of(PrintPdf.class)}. */
    public boolean supports(Capability capability) {
        return session.capabilities().contains(capability);
    }

    /**
     * Resolves a URL against the {@code base-url} setting, whose path is kept even if the URL starts with a slash.
     * With no base URL, a URL that starts with a slash is on the origin of the current tab. Any other relative URL then
     * fails with {@code INVALID_ARGUMENT}.
     */
    public String resolve(String address) {
        boolean needsOrigin =
                address.startsWith("/") && settings().find(Settings.BASE_URL).isEmpty();
        return tabs.currentIfAny()
                .filter(tab -> needsOrigin)
                .flatMap(tab -> Origin.of(execute(new DescribeTab(tab)).url()))
                .map(origin -> Addresses.resolve(origin.toString(), address))
                .orElseGet(() -> session.resolve(address));
    }

    /** The files that this session may use, for a front end that reads or writes one itself. */
    @NotApi
    public Workspace workspace() {
        return policy.workspace();
    }

    /** Why the policy would refuse this command, in a sentence that names the rule. The command is not sent. */
    @NotApi
    public Optional<String> refusal(Command<?> command) {
        try {
            policy.check(command);
            return Optional.empty();
        } catch (PortholeException forbidden) {
            return Optional.of(String.valueOf(forbidden.getMessage()));
        }
    }

    /** The named users, if this is the test's own session. */
    private List<Browser> others() {
        return isOwn() ? group.users() : List.of();
    }

    private boolean isOwn() {
        return session == group.own.session;
    }

    /**
     * Closes the tabs, and discards what they stored. It does nothing if the session or its browser is gone. A test's own
     * session first runs what {@link #atTheEnd} was given, and closes those of its {@linkplain #user users}.
     */
    @Override
    public void close() {
        var steps = new CleanUps();
        steps.add(this::closeSession);
        others().forEach(user -> steps.add(user::close));
        if (isOwn()) {
            steps.add(this::cleanUp);
        }
        steps.run();
    }

    private void closeSession() {
        if (closed.getAndSet(true)) {
            return;
        }
        try {
            execute(new CloseSession(id()));
        } catch (PortholeException failure) {
            if (failure.code() != ErrorCode.DISCONNECTED && failure.code() != ErrorCode.NO_SUCH_SESSION) {
                throw failure;
            }
        }
    }

    private Origin origin() {
        return tabs.listWithoutTitles().stream()
                .filter(Tab::active)
                .findFirst()
                .flatMap(tab -> Origin.of(tab.url()))
                .orElseGet(() -> originOf(resolve("/")));
    }

    private static Origin originOf(String url) {
        return Origin.of(url)
                .orElseThrow(() ->
                        new PortholeException(ErrorCode.INVALID_ARGUMENT, url + " has no host. Give a web address."));
    }
}

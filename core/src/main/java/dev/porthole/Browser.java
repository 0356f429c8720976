package dev.porthole;

import dev.porthole.internal.Origin;
import dev.porthole.internal.Policy;
import dev.porthole.internal.Session;
import dev.porthole.internal.Tabs;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.EventLog;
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
import dev.porthole.port.tabs.OpenTab;
import dev.porthole.port.tabs.Tab;
import dev.porthole.shared.NotApi;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * One session: tabs that share cookies and storage with each other, and with nothing else unless the browser is the
 * user's own. Stubs, credentials and emulation hold for all its tabs.
 */
public final class Browser implements AutoCloseable {
    private static final Set<ErrorCode> UNDONE =
            Set.of(ErrorCode.VALUE_REJECTED, ErrorCode.NO_EFFECT, ErrorCode.UPLOAD_REJECTED);

    final Session session;
    final Tabs tabs;
    private final Policy policy;
    private final AtomicBoolean closed = new AtomicBoolean();

    Browser(Session session, Policy policy) {
        this.session = session;
        this.policy = policy;
        this.tabs = new Tabs(session);
    }

    /** The tab that is current now; one is opened if there is none. */
    public Page page() {
        return page(tabs.current());
    }

    /** A page that means whichever tab is current at each call. It opens one at its first use. */
    @NotApi
    public Page followingPage() {
        return new Page(this, tabs::current, null);
    }

    /** The page of a tab of this session. */
    public Page page(TabId tab) {
        return new Page(this, () -> tab, null);
    }

    /** Waits for the tab with this title. */
    public Page page(String title) {
        return page(tabs.awaitTitled(title));
    }

    /** Waits for the tab at this position, counted from 1, oldest first. */
    public Page page(int position) {
        return page(tabs.awaitPosition(position));
    }

    /** Opens a tab, and makes it the current one. */
    public Page newPage() {
        return newPage(Options.none());
    }

    public Page newPage(Options<OpenTab> options) {
        return page(tabs.open(options));
    }

    /** Waits for a tab that a page opened and that was not returned or activated before. It does not become current. */
    public Page awaitNewPage() {
        return page(tabs.awaitNew());
    }

    /** The open tabs, oldest first. */
    public List<Tab> tabs() {
        return tabs.list();
    }

    public List<Cookie> cookies() {
        return execute(new ReadCookies(id()));
    }

    /** The cookies that a request to this address would carry. */
    public List<Cookie> cookies(String address) {
        return execute(new ReadCookies(id(), ReadCookies.URL.is(resolve(address))));
    }

    public void setCookies(Cookie... cookies) {
        execute(new SetCookies(id(), List.of(cookies)));
    }

    /** Sets a plain cookie for the current page's host, or before the first page for the base URL's. */
    public void setCookie(String name, String value) {
        setCookies(Cookie.of(name, value, origin().host()));
    }

    public void deleteCookie(String name) {
        execute(new DeleteCookies(id(), DeleteCookies.NAME.is(name)));
    }

    public void deleteCookies() {
        execute(new DeleteCookies(id()));
    }

    /** Saves the signed-in state: cookies, local and session storage. */
    public void saveState(Path file) {
        execute(new SaveState(id(), file));
    }

    /** Loads what {@link #saveState} or Playwright's {@code storageState} wrote. */
    public void loadState(Path file) {
        execute(new LoadState(id(), file));
    }

    /** Gives basic credentials for the current page's origin, or before the first page for the base URL's. */
    public void authenticate(String user, String password) {
        authenticate(origin().toString(), user, password);
    }

    /** Gives basic credentials for the origin of this address. */
    public void authenticate(String address, String user, String password) {
        execute(new Authenticate(id(), originOf(resolve(address)).toString(), user, Text.secret(password)));
    }

    /** Answers the requests that match a {@link UrlPattern}. */
    public void stub(String pattern, Reply reply) {
        execute(new StubRequests(id(), new UrlPattern(pattern), reply));
    }

    /** Breaks the requests that match a {@link UrlPattern}. */
    public void failRequests(String pattern) {
        execute(new FailRequests(id(), new UrlPattern(pattern)));
    }

    public void clearStubs() {
        execute(new ClearStubs(id()));
    }

    public void setOffline(boolean offline) {
        execute(new SetOffline(id(), offline));
    }

    /** For example {@code emulate(Emulate.LOCALE.is("de-DE"))}. */
    public void emulate(Options<Emulate> options) {
        execute(new Emulate(id(), options));
    }

    public void emulate(Device device) {
        emulate(device.options());
    }

    /** Grants exactly these permissions; with none, takes all back. */
    public void grant(Permission... permissions) {
        execute(new GrantPermissions(id(), Set.copyOf(List.of(permissions))));
    }

    /** Waits for a finished download, and gives the newest. */
    public Download download() {
        return execute(new AwaitDownload(id()));
    }

    /** Waits for a finished download of this name. */
    public Download download(String name) {
        return execute(new AwaitDownload(id(), AwaitDownload.NAME.is(name)));
    }

    /** Console messages, page errors, requests and the rest. It can still be read after the session has closed. */
    public EventLog events() {
        return session.events();
    }

    /** Sends any command of the port. */
    public <R> R execute(Command<R> command) {
        return session.execute(command, null);
    }

    public <R> R execute(Command<R> command, Duration timeout) {
        return session.execute(command, timeout);
    }

    public SessionId id() {
        return session.id();
    }

    public Settings settings() {
        return session.settings();
    }

    /**
     * Fails if the page has undone what was last filled in, checked, selected or attached in the current tab. The
     * runner and the JUnit extension call it after a test's last step.
     */
    public void conclude() {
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

    public Secrets secrets() {
        return session.secrets();
    }

    public boolean supports(Capability capability) {
        return session.capabilities().contains(capability);
    }

    /** The absolute form of an address that may be relative to the base URL. */
    public String resolve(String address) {
        return session.resolve(address);
    }

    /** For a front end that reads or writes a file itself: gives it back, or fails with {@code FORBIDDEN}. */
    @NotApi
    public Path permitted(Path file) {
        policy.checkFile(file);
        return file;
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

    /** Closes the tabs and discards what they stored. A session whose browser has died is closed already. */
    @Override
    public void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        boolean interrupted = Thread.interrupted();
        try {
            execute(new CloseSession(id()));
        } catch (PortholeException failure) {
            if (failure.code() != ErrorCode.DISCONNECTED && failure.code() != ErrorCode.NO_SUCH_SESSION) {
                throw failure;
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private Origin origin() {
        return tabs().stream()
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

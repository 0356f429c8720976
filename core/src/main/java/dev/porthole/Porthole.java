package dev.porthole;

import dev.porthole.internal.OnceStates;
import dev.porthole.internal.Policy;
import dev.porthole.internal.Providers;
import dev.porthole.internal.RestartingBackend;
import dev.porthole.internal.Session;
import dev.porthole.port.Backend;
import dev.porthole.port.BackendProvider;
import dev.porthole.port.Capability;
import dev.porthole.port.Interceptor;
import dev.porthole.port.Problem;
import dev.porthole.port.Secrets;
import dev.porthole.shared.CallScope;
import dev.porthole.shared.NotApi;
import dev.porthole.shared.SettingSecrets;
import dev.porthole.shared.Workspace;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A running backend, from which isolated {@link Browser}s are opened.
 *
 * <pre>{@code
 * try (Porthole porthole = Porthole.start(); Browser browser = porthole.newBrowser()) {
 *     Page page = browser.page();
 *     page.open("https://example.org");
 *     expect(page.heading("Example Domain")).toBeVisible();
 * }
 * }</pre>
 */
public final class Porthole implements AutoCloseable {
    private final Settings settings;
    private final RestartingBackend backend;
    private final OnceStates onceStates = new OnceStates();
    private final Secrets secrets;

    private Porthole(Settings settings, BackendProvider provider) {
        this.settings = settings;
        this.secrets = SettingSecrets.of(settings);
        this.backend = masked(() -> new RestartingBackend(provider, settings));
    }

    /** Like {@link #start(Settings)}, with the settings of {@link Settings#load()}. */
    public static Porthole start() {
        return start(Settings.load());
    }

    /**
     * Starts the backend that the settings name. Fails with {@code INVALID_SETTING} if that is not on the class path,
     * and with {@code NO_BROWSER} if no browser can be found or started.
     */
    public static Porthole start(Settings settings) {
        return start(settings, Providers.chosenBy(settings));
    }

    /** Starts this backend, whatever the {@code backend} setting says. */
    public static Porthole start(Settings settings, BackendProvider provider) {
        return new Porthole(settings, provider);
    }

    /** The names of the backends on the class path. */
    @NotApi
    public static List<String> backends() {
        return List.copyOf(Providers.all().keySet());
    }

    /**
     * Runs actions without verifying their effect, which is left to the checks that follow. Each still finds its target,
     * waits until that is ready, and sends its input nowhere else. It applies to the calls made on this thread.
     *
     * <pre>{@code
     * tryTo(() -> page.field("Age").fill("999"));
     * expect(page).toContainText("Enter an age under 120");
     * }</pre>
     */
    public static void tryTo(Runnable actions) {
        CallScope.trying(actions);
    }

    /**
     * Gives each action and check that the code makes on this thread this timeout, in place of {@code timeout} and
     * {@code load-timeout}. A page or locator from {@code withTimeout} keeps its own.
     *
     * <pre>{@code
     * within(Duration.ofSeconds(30), () -> browser.download("report.pdf"));
     * }</pre>
     */
    public static void within(Duration timeout, Runnable calls) {
        if (timeout.isNegative()) {
            throw new PortholeException(ErrorCode.INVALID_ARGUMENT, "A timeout cannot be negative. Give zero or more.");
        }
        CallScope.within(timeout, calls);
    }

    /**
     * Begins a check on an element. The check waits until it is true, and fails at the timeout.
     *
     * <pre>{@code
     * expect(page.field("Quantity")).toHaveValue("2");
     * expect(page.row("Teapot")).not().toBeVisible();
     * }</pre>
     */
    public static LocatorExpectation expect(Locator locator) {
        return new LocatorExpectation(locator, false, Runnable::run);
    }

    /**
     * Begins a check on a page as a whole.
     *
     * <pre>{@code
     * expect(page).toContainText("Thank you");
     * }</pre>
     */
    public static PageExpectation expect(Page page) {
        return new PageExpectation(page, false, Runnable::run);
    }

    /**
     * Opens a session with no tabs. Each of its commands passes through the interceptors, in order. If the browser
     * process has died since the last session, another is started first.
     */
    public Browser newBrowser(Interceptor... interceptors) {
        return newBrowser(settings, interceptors);
    }

    /**
     * Opens a session with its own base URL, timeouts and permissions. Settings of the backend, such as {@code headed}
     * {@code ignore-requests} and {@code real-time}, stay as they were at {@link #start}.
     */
    public Browser newBrowser(Settings own, Interceptor... interceptors) {
        return open(own, Policy.forTests(own), onceStates, interceptors);
    }

    /**
     * Opens a session for an agent. Only web addresses may be opened, and costly commands are rate-limited. In the
     * user's own browser, cookies are closed to it unless a setting allows them. It uses only the workspace's files.
     */
    @NotApi
    public Browser newAgentBrowser(Workspace workspace, Interceptor... interceptors) {
        return newAgentBrowser(settings, workspace, interceptors);
    }

    /** Like {@link #newAgentBrowser(Workspace, Interceptor...)}, with settings of its own, such as a base URL. */
    @NotApi
    public Browser newAgentBrowser(Settings own, Workspace workspace, Interceptor... interceptors) {
        return open(own, Policy.forAgents(own, workspace), new OnceStates(), interceptors);
    }

    private Browser open(Settings own, Policy policy, OnceStates states, Interceptor... interceptors) {
        return new SessionGroup(List.of(interceptors), states, (group, theirs) -> open(own, policy, group, theirs)).own;
    }

    private Browser open(Settings own, Policy policy, SessionGroup group, List<Interceptor> interceptors) {
        List<Interceptor> chain = new ArrayList<>(interceptors);
        chain.add(policy);
        SettingSecrets.addTo(secrets, own);
        Session session = masked(() ->
                backend.use(running -> Session.open(running, own, secrets, chain, policy.origins(), group.banners)));
        return new Browser(session, policy, group);
    }

    /** A browser or a Grid that fails to start may repeat the credentials that it was given. */
    private <T> T masked(Supplier<T> start) {
        try {
            return start.get();
        } catch (PortholeException failure) {
            throw new PortholeException(failure.problem().with(Problem.SECRETS, secrets), failure.getCause());
        }
    }

    /** Makes the next {@link Browser#once} of each name run its work again. */
    @NotApi
    public void forgetOnce() {
        onceStates.forget();
    }

    /** Returns the settings that this was started with. */
    public Settings settings() {
        return settings;
    }

    /** Returns the values that are masked in messages and reports. All sessions share them, and you may add more. */
    public Secrets secrets() {
        return secrets;
    }

    /** Returns what the backend supports. A command or option that is not in the set fails with {@code UNSUPPORTED}. */
    public Set<Capability> capabilities() {
        return backend.use(Backend::capabilities);
    }

    /** Closes all sessions, and the browser process if Porthole started it. */
    @Override
    public void close() {
        backend.close();
    }
}

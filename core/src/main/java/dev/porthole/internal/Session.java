package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Backend;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import dev.porthole.port.EventLog;
import dev.porthole.port.Interceptor;
import dev.porthole.port.Problem;
import dev.porthole.port.Secrets;
import dev.porthole.port.SessionId;
import dev.porthole.port.TabCommand;
import dev.porthole.port.TabId;
import dev.porthole.port.Trait;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.port.navigation.Navigated;
import dev.porthole.port.network.LimitOrigins;
import dev.porthole.port.network.Origins;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.OpenSession;
import dev.porthole.shared.AddHeaders;
import dev.porthole.shared.BasicLogin;
import dev.porthole.shared.CallScope;
import dev.porthole.shared.ExtraHeaders;
import dev.porthole.shared.LocalRequest;
import dev.porthole.shared.NetworkAdvice;
import dev.porthole.shared.ReadNotices;
import java.net.HttpURLConnection;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One session's way to the backend: interceptors, then the wait loop. It adds the context to every failure. */
public final class Session {
    private final Backend backend;
    private final SessionId id;
    private final EventLog events;
    private final Settings settings;
    private final Secrets secrets;
    private final List<Interceptor> interceptors;
    private final Banners banners;
    private final Map<Origin, BasicLogin> logins = new ConcurrentHashMap<>();
    private volatile long lastAction;
    private volatile @Nullable TabId actedIn;

    private Session(
            Backend backend,
            SessionId id,
            Settings settings,
            Secrets secrets,
            List<Interceptor> interceptors,
            Banners banners) {
        this.banners = banners;
        this.backend = backend;
        this.id = id;
        this.events = backend.events(id);
        this.settings = settings;
        this.secrets = secrets;
        this.interceptors = List.copyOf(interceptors);
    }

    public static Session open(
            Backend backend,
            Settings settings,
            Secrets secrets,
            List<Interceptor> interceptors,
            Origins origins,
            Banners banners) {
        Optional<ExtraHeaders> headers = ExtraHeaders.of(settings);
        if (headers.isPresent() && !backend.capabilities().contains(Capability.of(AddHeaders.class))) {
            throw new PortholeException(
                    ErrorCode.UNSUPPORTED,
                    "This backend cannot add headers to a page's requests. Leave out headers, or use the devtools backend.");
        }
        Deadline deadline = Deadline.after(loadTimeout(settings));
        SessionId id = WaitLoop.run(deadline, () -> backend.execute(new OpenSession(), deadline));
        try {
            if (!origins.isUnlimited()) {
                WaitLoop.run(deadline, () -> backend.execute(new LimitOrigins(id, origins), deadline));
            }
            headers.ifPresent(extra ->
                    WaitLoop.run(deadline, () -> backend.execute(new AddHeaders(id, extra), deadline)));
        } catch (PortholeException refused) {
            backend.execute(new CloseSession(id), deadline);
            throw refused;
        }
        return new Session(backend, id, settings, secrets, interceptors, banners);
    }

    private static Duration loadTimeout(Settings settings) {
        return Collections.max(List.of(settings.get(Settings.TIMEOUT), settings.get(Settings.LOAD_TIMEOUT)));
    }

    /** Runs a command within the timeout. If that is null, the {@link CallScope} or else the settings give one. */
    public <R> R execute(Command<R> given, @Nullable Duration timeout) {
        Command<R> command = CallScope.applyTo(given);
        Duration allowed = timeout != null
                ? timeout
                : CallScope.timeout()
                        .orElse(command instanceof Trait.Slow ? loadTimeout(settings) : settings.get(Settings.TIMEOUT));
        return through(0, command, allowed, new EnteredSecrets(command, secrets));
    }

    private <R> R through(int index, Command<R> command, Duration timeout, EnteredSecrets entered) {
        if (index == interceptors.size()) {
            return attempt(command, Deadline.after(timeout), entered);
        }
        return interceptors.get(index).intercept(command, () -> through(index + 1, command, timeout, entered));
    }

    private <R> R attempt(Command<R> command, Deadline deadline, EnteredSecrets entered) {
        if (command instanceof LocalRequest<R> request) {
            return send(request, deadline);
        }
        long before = events.cursor();
        if (command instanceof Trait.Action && command instanceof TabCommand<?> action) {
            actedIn = action.tab();
        }
        R result;
        try {
            result = WaitLoop.run(deadline, () -> {
                banners.dismissBefore(command, this, backend, deadline);
                return backend.execute(entered.marked(command), deadline);
            });
            refusePageOfProxy(result);
        } catch (PortholeException failure) {
            throw explained(
                    advised(entered.learnFrom(failure.problem())).with(Problem.COMMAND, command), failure.getCause());
        }
        if (command instanceof Trait.Action) {
            lastAction = before;
        }
        if (command instanceof Authenticate login) {
            Origin.of(login.origin())
                    .ifPresent(origin -> logins.put(origin, new BasicLogin(login.user(), login.password())));
        }
        if (result instanceof Acted acted) {
            entered.learnFrom(acted);
        }
        return result;
    }

    private <R> R send(LocalRequest<R> request, Deadline deadline) {
        try {
            return request.send(deadline);
        } catch (PortholeException failure) {
            throw new PortholeException(failure.problem().with(Problem.SECRETS, secrets), failure.getCause());
        }
    }

    /** The {@code user:password} that this session was given for the URL's origin. */
    public Optional<BasicLogin> loginFor(String url) {
        return Origin.of(url)
                .flatMap(origin -> logins.entrySet().stream()
                        .filter(login -> login.getKey().covers(origin))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    /** A proxy that wants a login answers with a page of its own, which is not the site's. */
    private void refusePageOfProxy(Object result) {
        if (result instanceof Navigated page
                && page.status() == HttpURLConnection.HTTP_PROXY_AUTH
                && settings.isSet(Settings.PROXY)) {
            throw new PortholeException(Problem.of(ErrorCode.NAVIGATION_FAILED)
                    .with(Problem.URL, page.url())
                    .with(Problem.REASON, NetworkAdvice.PROXY_WANTS_LOGIN));
        }
    }

    private Problem advised(Problem problem) {
        return NetworkAdvice.of(problem, settings)
                .map(advice ->
                        problem.with(Problem.REASON, problem.get(Problem.REASON).orElse("") + "\n" + advice))
                .orElse(problem);
    }

    /** The failure with what went wrong in the page since the last action, and without secrets. */
    public PortholeException explained(Problem problem, @Nullable Throwable cause) {
        List<Event> meanwhile = events.since(lastAction, Event.class).stream()
                .filter(EventLog::isTrouble)
                .toList();
        return new PortholeException(
                problem.with(Problem.MEANWHILE, meanwhile)
                        .with(ReadNotices.DETAIL, notices())
                        .with(Problem.SECRETS, secrets),
                cause);
    }

    private List<ReadNotices.Notice> notices() {
        TabId tab = actedIn;
        if (tab == null || !capabilities().contains(Capability.of(ReadNotices.class))) {
            return List.of();
        }
        Deadline now = Deadline.after(Duration.ZERO);
        try {
            return WaitLoop.run(now, () -> backend.execute(new ReadNotices(tab), now));
        } catch (PortholeException tabIsGone) {
            return List.of();
        }
    }

    /** The events' cursor at the start of the last action. */
    long lastAction() {
        return lastAction;
    }

    public SessionId id() {
        return id;
    }

    public EventLog events() {
        return events;
    }

    public Settings settings() {
        return settings;
    }

    public Secrets secrets() {
        return secrets;
    }

    public Set<Capability> capabilities() {
        return backend.capabilities();
    }

    /** The absolute form of an address that may be relative to the base URL. */
    public String resolve(String address) {
        return Addresses.resolve(settings.find(Settings.BASE_URL).orElse(null), address);
    }
}

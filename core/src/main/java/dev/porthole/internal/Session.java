package dev.porthole.internal;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Backend;
import dev.porthole.port.Capability;
import dev.porthole.port.Command;
import dev.porthole.port.Deadline;
import dev.porthole.port.EventLog;
import dev.porthole.port.Interceptor;
import dev.porthole.port.Problem;
import dev.porthole.port.Secrets;
import dev.porthole.port.SessionId;
import dev.porthole.port.Trait;
import dev.porthole.port.interaction.Acted;
import dev.porthole.port.navigation.Authenticate;
import dev.porthole.port.navigation.Navigated;
import dev.porthole.port.network.LimitOrigins;
import dev.porthole.port.network.Origins;
import dev.porthole.port.tabs.CloseSession;
import dev.porthole.port.tabs.OpenSession;
import dev.porthole.shared.AddHeaders;
import dev.porthole.shared.CallScope;
import dev.porthole.shared.ExtraHeaders;
import dev.porthole.shared.LocalRequest;
import dev.porthole.shared.NetworkAdvice;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
    private final Logins logins = new Logins();
    private final LastAction lastAction;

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
        this.lastAction = new LastAction(backend, events);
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
        R result;
        try {
            result = lastAction.track(command, () -> awaitResult(entered.marked(command), deadline));
        } catch (PortholeException failure) {
            Problem problem = NetworkAdvice.addTo(entered.learnFrom(failure.problem()), settings);
            throw explained(problem.with(Problem.COMMAND, command), failure.getCause());
        }
        if (command instanceof Authenticate login) {
            logins.add(login);
        }
        if (result instanceof Acted acted) {
            entered.learnFrom(acted);
        }
        return result;
    }

    private <R> R awaitResult(Command<R> command, Deadline deadline) {
        R result = WaitLoop.run(deadline, () -> {
            banners.dismissBefore(command, this, backend, deadline);
            return backend.execute(command, deadline);
        });
        if (result instanceof Navigated page) {
            NetworkAdvice.refusePageOfProxy(page, settings);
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

    /** The failure with what went wrong in the page since the last action, and without secrets. */
    public PortholeException explained(Problem problem, @Nullable Throwable cause) {
        return new PortholeException(lastAction.withAftermath(problem).with(Problem.SECRETS, secrets), cause);
    }

    public Logins logins() {
        return logins;
    }

    /** The events' cursor at the start of the last action. */
    long lastAction() {
        return lastAction.cursor();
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

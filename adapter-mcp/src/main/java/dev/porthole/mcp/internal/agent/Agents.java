package dev.porthole.mcp.internal.agent;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Porthole;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.port.Deadline;
import dev.porthole.port.Interceptor;
import dev.porthole.shared.DaemonThreads;
import dev.porthole.shared.ExtraHeaders;
import dev.porthole.shared.StaticSite;
import dev.porthole.shared.Workspace;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The clients of one server, and the browser that they share. */
public final class Agents implements AutoCloseable {
    public static final int MOST = 64;

    private final Settings settings;
    private final Function<String, @Nullable String> environment;
    private final Interceptor[] interceptors;
    private final Map<String, Agent> byName = new HashMap<>();
    private final ScheduledExecutorService sweeper =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("porthole-mcp-idle"));
    private final Object launching = new Object();
    private volatile @Nullable Porthole porthole;
    private @Nullable StaticSite site;
    private volatile SessionOpener opener = this::newBrowser;
    private volatile boolean closed;

    /** The interceptors see every client's commands. */
    public Agents(Settings settings, Interceptor... interceptors) {
        this(settings, System::getenv, interceptors);
    }

    /** The function stands for the environment, where the clients' {@code AGENT_} variables are. */
    public Agents(Settings settings, Function<String, @Nullable String> environment, Interceptor... interceptors) {
        this.settings = settings;
        this.environment = environment;
        this.interceptors = interceptors.clone();
    }

    /** From now on, clients' sessions are opened through this, which may watch them. */
    public void openSessionsWith(SessionOpener watcher) {
        opener = watcher;
    }

    /** The client of this name, made if it is new. */
    public synchronized Agent named(String name) {
        if (closed) {
            throw closing();
        }
        if (!byName.containsKey(name) && byName.size() >= MOST) {
            throw new PortholeException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "This server has its limit of " + MOST
                            + " sessions. End one, or wait until one has been silent for --idle-timeout.");
        }
        return byName.computeIfAbsent(
                name,
                unused -> new Agent(
                        settings, environment, (its, workspace, own) -> opener.open(its, workspace, own), this::mask));
    }

    public synchronized Optional<Agent> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** Interrupts the call with this id, whichever client's it is. */
    public synchronized void cancel(Object requestId) {
        byName.values().forEach(agent -> agent.cancel(requestId));
    }

    public synchronized int count() {
        return byName.size();
    }

    public boolean hasBrowser() {
        return porthole != null;
    }

    public synchronized void free(String name) {
        Agent agent = byName.remove(name);
        if (agent != null) {
            agent.dismiss();
        }
    }

    /** Gives clients that were freed a moment to close their sessions, and longer to write their traces. */
    public void awaitGone(List<Agent> freed) {
        Deadline deadline = Deadline.after(Duration.ofSeconds(CallTrace.isOn(settings) ? 20 : 2));
        freed.forEach(agent -> agent.awaitGone(deadline));
    }

    /** From now on, frees each client that has been silent for the {@code idle-timeout}. */
    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the sweeper is shut down.
    public void freeIdleOnes() {
        Duration idle = settings.get(Settings.IDLE_TIMEOUT);
        long period = Math.max(50, idle.toMillis() / 10);
        sweeper.scheduleWithFixedDelay(() -> sweep(idle), period, period, TimeUnit.MILLISECONDS);
    }

    private synchronized void sweep(Duration idle) {
        Map.copyOf(byName).forEach((name, agent) -> {
            if (agent.hasIdled(idle)) {
                free(name);
            }
        });
    }

    /** Opens a session, and first the browser if it is not running. */
    public Browser newBrowser(Settings its, Workspace workspace, List<Interceptor> own) {
        Interceptor[] all = Stream.concat(own.stream(), Stream.of(interceptors)).toArray(Interceptor[]::new);
        return running().newAgentBrowser(withSite(withoutStrayHeaders(its)), workspace, all);
    }

    /** A session's base URL may come from the client. The {@code headers} are for the server's own alone. */
    private Settings withoutStrayHeaders(Settings its) {
        boolean areMeant = its.find(Settings.BASE_URL)
                .map(base -> ExtraHeaders.of(settings)
                        .filter(extra -> !extra.forUrl(base).isEmpty())
                        .isPresent())
                .orElse(true);
        return areMeant ? its : its.with(Settings.HEADERS, List.of());
    }

    /** The directory of the {@code serve} setting is the site of a session that has no other base URL. */
    private Settings withSite(Settings its) {
        if (its.isSet(Settings.BASE_URL) || !its.isSet(Settings.SERVE)) {
            return its;
        }
        synchronized (launching) {
            if (site == null) {
                site = StaticSite.serve(its.get(Settings.SERVE));
            }
            return its.with(Settings.BASE_URL, site.url());
        }
    }

    private Porthole running() {
        synchronized (launching) {
            if (closed) {
                throw closing();
            }
            Porthole running = porthole != null ? porthole : Porthole.start(settings);
            porthole = running;
            return running;
        }
    }

    /** Hides the secrets that Porthole was given. */
    public String mask(String text) {
        Porthole running = porthole;
        return running == null ? text : running.secrets().mask(text);
    }

    private static PortholeException closing() {
        return new PortholeException(ErrorCode.DISCONNECTED, "The server is closing.");
    }

    @Override
    public void close() {
        List<Agent> all;
        synchronized (this) {
            closed = true;
            all = List.copyOf(byName.values());
            byName.clear();
        }
        sweeper.shutdownNow();
        all.forEach(Agent::dismiss);
        // In the user's own browser nothing else would close our tabs.
        awaitGone(all);
        synchronized (launching) {
            Optional.ofNullable(porthole).ifPresent(Porthole::close);
            Optional.ofNullable(site).ifPresent(StaticSite::close);
        }
    }
}

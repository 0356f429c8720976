package dev.porthole.mcp.internal.agent;

import dev.porthole.Browser;
import dev.porthole.ErrorCode;
import dev.porthole.Page;
import dev.porthole.PortholeException;
import dev.porthole.Settings;
import dev.porthole.bdd.shared.FeatureExporter;
import dev.porthole.bdd.shared.ProjectSteps;
import dev.porthole.bdd.shared.StepRunner;
import dev.porthole.mcp.internal.tool.ToolRegistry;
import dev.porthole.mcp.internal.tool.ToolResult;
import dev.porthole.port.Deadline;
import dev.porthole.port.tabs.Tab;
import dev.porthole.shared.Attachment;
import dev.porthole.shared.DaemonThreads;
import dev.porthole.shared.Workspace;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One client. Its calls run in order on a thread of its own, and only that thread touches its session. */
public final class Agent {
    private static final int MOST_QUEUED = 100;
    private static final Logger LOG = LoggerFactory.getLogger(Agent.class);

    private final Settings settings;
    private final Function<String, @Nullable String> environment;
    private final SessionOpener opener;
    private final UnaryOperator<String> mask;
    private final ExecutorService thread =
            Executors.newSingleThreadExecutor(DaemonThreads.named("porthole-mcp-client"));
    private final Map<Object, CompletableFuture<?>> calls = new ConcurrentHashMap<>();
    private final Workspace workspace;
    private final SavedFiles savedFiles;
    private final ProjectSteps project;
    private volatile long lastCall = System.nanoTime();
    private final FeatureExporter featureExporter;
    private final CallTrace trace;
    private ToolRegistry toolRegistry = new ToolRegistry(List.of());
    private final NextStepHints nextStepHints =
            new NextStepHints(tool -> toolRegistry.find(tool).isPresent());
    private @Nullable AgentSession agentSession;

    Agent(
            Settings settings,
            Function<String, @Nullable String> environment,
            SessionOpener opener,
            UnaryOperator<String> mask) {
        this.environment = name -> environment.apply("AGENT_" + name);
        this.featureExporter = new FeatureExporter(this.environment);
        this.settings = settings;
        this.workspace = Workspace.forAgent(settings);
        this.trace = new CallTrace(settings, workspace, featureExporter);
        this.opener = opener;
        this.mask = mask;
        this.savedFiles = new SavedFiles(workspace);
        this.project = new ProjectSteps(settings, workspace);
    }

    /** Queues a call. Cancelling the result, or {@link #cancel}, interrupts it. */
    @SuppressWarnings("FutureReturnValueIgnored") // whenComplete only tidies up.
    public <T> CompletableFuture<T> submit(Object requestId, Supplier<T> work) {
        if (calls.size() >= MOST_QUEUED) {
            throw new PortholeException(
                    ErrorCode.LIMIT_EXCEEDED, MOST_QUEUED + " calls are waiting already. Wait for their answers.");
        }
        var result = new CompletableFuture<T>();
        calls.put(requestId, result);
        try {
            Future<?> task = thread.submit(() -> {
                try {
                    result.complete(work.get());
                } catch (RuntimeException | Error failure) {
                    result.completeExceptionally(failure);
                }
            });
            result.whenComplete((value, failure) -> {
                lastCall = System.nanoTime();
                calls.remove(requestId, result);
                if (result.isCancelled()) {
                    task.cancel(true);
                }
            });
        } catch (RejectedExecutionException dismissed) {
            result.cancel(false);
        }
        return result;
    }

    void cancel(Object requestId) {
        Optional.ofNullable(calls.get(requestId)).ifPresent(call -> call.cancel(true));
    }

    boolean hasIdled(Duration time) {
        return calls.isEmpty() && System.nanoTime() - lastCall >= time.toNanos();
    }

    /** Stops its calls, and closes its session behind them. */
    void dismiss() {
        calls.values().forEach(call -> call.cancel(true));
        thread.execute(this::closeBrowser);
        thread.execute(project::close);
        thread.shutdown();
    }

    void awaitGone(Deadline deadline) {
        try {
            thread.awaitTermination(deadline.remainingMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Runs one call of a tool from this registry, as a step of the trace. */
    public ToolResult during(ToolRegistry offered, String tool, Supplier<ToolResult> call) {
        toolRegistry = offered;
        trace.begin(tool);
        try {
            ToolResult toolResult = call.get();
            trace.end(toolResult);
            return toolResult;
        } finally {
            savedFiles.endCall();
        }
    }

    /** The tools that this client is offered. */
    public ToolRegistry tools() {
        return toolRegistry;
    }

    /** Unlike the browser's, these can be had without starting one. */
    public Settings settings() {
        return settings;
    }

    /** Adds a file to the present call's step of the trace, if one is kept. */
    public void keepInTrace(Attachment attachment) {
        trace.attach(attachment);
    }

    public boolean hasSession() {
        return agentSession != null;
    }

    /** The open session; one is opened if there is none. */
    public AgentSession session() {
        return session(settings);
    }

    /** The settings are for a session that has to be opened. */
    AgentSession session(Settings its) {
        if (agentSession == null) {
            var numbers = new TabNumbers();
            Browser browser = opener.open(its, workspace, List.of(featureExporter, trace, numbers));
            featureExporter.watch(browser);
            trace.watch(browser);
            agentSession = newSession(browser, numbers, this::variable, featureExporter::worded);
        }
        return agentSession;
    }

    /** Opens another session under the same policy, which the export and the trace do not see. The caller closes it. */
    AgentSession openAside(Settings its, Map<String, String> variables) {
        return newSession(
                opener.open(its, workspace, List.of()),
                new TabNumbers(),
                name -> variables.containsKey(name) ? variables.get(name) : variable(name),
                (written, directory, step) -> step.run());
    }

    private AgentSession newSession(
            Browser browser, TabNumbers numbers, UnaryOperator<String> variables, StepRunner.Observer observer) {
        Supplier<StepRunner> sentences = () -> {
            var runner = new StepRunner(browser, project, variables);
            runner.guardWrites(savedFiles::claim);
            runner.observeWith(observer);
            return runner;
        };
        return new AgentSession(browser, sentences, numbers, nextStepHints);
    }

    /**
     * An agent gets only the variables that were put there for it, so it cannot type out the rest of the environment.
     * It also gets the passwords that it has entered, under the names that its exports give them.
     */
    private String variable(String name) {
        return Optional.ofNullable(environment.apply(name))
                .or(() -> Optional.ofNullable(featureExporter.secrets().get(name)))
                .orElseThrow(() -> new PortholeException(
                        ErrorCode.INVALID_ARGUMENT,
                        "The environment variable AGENT_" + name + " is not set. For an agent, ${env." + name
                                + "} reads that one. Have the user set it where Porthole is started."));
    }

    /** Where the open session works, if that is known. */
    public Optional<String> site() {
        return Optional.ofNullable(agentSession).flatMap(AgentSession::site);
    }

    /** The workspace's scenarios, flows and Java steps. */
    public ProjectSteps project() {
        return project;
    }

    public Browser browser() {
        return session().browser();
    }

    /** The session. A client that has no current tab starts in the one that the user shared with it, if there is one. */
    public AgentSession sessionInTab() {
        AgentSession session = session();
        if (session.numbers().current().isEmpty()) {
            List<Tab> tabs = session.browser().tabs();
            // Of several, the one that a list of tabs calls the current one.
            tabs.stream()
                    .filter(Tab::active)
                    .findFirst()
                    .or(() -> tabs.stream().reduce((older, newer) -> newer))
                    .ifPresent(tab ->
                            featureExporter.startIn(tab, session.browser().page(tab.id())::activate));
        }
        return session;
    }

    /** Follows the current tab. */
    public Page page() {
        return sessionInTab().page();
    }

    /** Does something, and tells what changed. */
    public ToolResult act(Consumer<Page> action) {
        return ToolResult.of(session().changesBy(() -> action.accept(page())));
    }

    /** Goes somewhere, and tells the address, the title and the snapshot. It never takes over a shared tab. */
    public ToolResult move(Consumer<Page> navigation) {
        return ToolResult.of(
                session().viewAfter(() -> navigation.accept(session().page())));
    }

    public Workspace workspace() {
        return workspace;
    }

    /** What has been done in this session, or in the last one if none is open. */
    public FeatureExporter exporter() {
        return featureExporter;
    }

    public SavedFiles savedFiles() {
        return savedFiles;
    }

    public String mask(String text) {
        return mask.apply(text);
    }

    public void closeBrowser() {
        AgentSession closing = agentSession;
        agentSession = null;
        try {
            if (closing != null) {
                trace.finish();
                featureExporter.unrecorded(() -> {
                    closing.close();
                    return closing;
                });
            }
        } catch (PortholeException failure) {
            LOG.warn("A session did not close: {}", failure.getMessage());
        }
    }

    /** Puts the session in a state from which the next call can work, and says what to do next. */
    public String recoverFrom(PortholeException failure) {
        return switch (failure.code()) {
            case STALE_REF -> nextStepHints.onStaleRef();
            case NAVIGATION_FAILED -> nextStepHints.onFailedNavigation();
            case DIALOG_OPEN -> nextStepHints.onDialog();
            case DISCONNECTED, NO_SUCH_SESSION -> {
                closeBrowser();
                yield "The next call starts a new session, with no tabs.";
            }
            case TAB_CRASHED, NO_SUCH_TAB -> leaveLostTab(failure.code() == ErrorCode.TAB_CRASHED);
            case INVALID_ARGUMENT, FORBIDDEN, UNSUPPORTED, FILE_ERROR, CANCELLED, TIMEOUT -> "";
            default -> agentSession == null ? "" : agentSession.changesDespiteFailure();
        };
    }

    private String leaveLostTab(boolean crashed) {
        try {
            return agentSession == null ? "" : agentSession.leaveLostTab(crashed);
        } catch (PortholeException alsoLost) {
            closeBrowser();
            return "The next call starts a new session, with no tabs.";
        }
    }
}

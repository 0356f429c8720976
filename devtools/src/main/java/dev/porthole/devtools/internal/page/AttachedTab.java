package dev.porthole.devtools.internal.page;

import static dev.porthole.engine.shared.Json.object;
import static java.util.Objects.requireNonNull;

import dev.porthole.Settings;
import dev.porthole.devtools.internal.DevToolsErrors;
import dev.porthole.devtools.internal.MethodCall;
import dev.porthole.devtools.internal.PendingFutures;
import dev.porthole.devtools.internal.session.BrowserSession;
import dev.porthole.devtools.shared.connection.Debuggee;
import dev.porthole.devtools.shared.connection.DevToolsConnection;
import dev.porthole.devtools.shared.connection.DevToolsException;
import dev.porthole.devtools.shared.connection.DevToolsFutures;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.TabMonitor;
import dev.porthole.port.Deadline;
import dev.porthole.port.Event;
import dev.porthole.port.Ok;
import dev.porthole.port.Size;
import dev.porthole.port.TabId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One tab that the debugger is attached to, with the cross-origin frames and workers inside it. */
public final class AttachedTab {
    private static final Logger LOG = LoggerFactory.getLogger(AttachedTab.class);
    private static final AtomicLong NUMBERS = new AtomicLong();

    private final DevToolsConnection connection;
    private final BrowserSession session;
    private final Debuggee root;
    private final TabId id;
    private final @Nullable TabId opener;
    private final TabMonitor monitor;
    private final FrameTree frames;
    private final MainDocument document = new MainDocument();
    private final Map<Debuggee, TargetKind> targets = new ConcurrentHashMap<>();
    private final EventWaiters waiters = new EventWaiters();
    private final Screencast screencast = new Screencast(this);
    private final AtomicReference<CompletableFuture<Ok>> attachedAgain =
            new AtomicReference<>(new CompletableFuture<>());
    private final PendingFutures settingUp = new PendingFutures();
    private final CompletableFuture<Ok> death = new CompletableFuture<>();
    private final TabEvents events;
    private final TabDriver driver;
    private volatile @Nullable Size ownSize;
    private volatile boolean closing;
    private volatile boolean handedOn;
    private volatile boolean lockedOut;

    public AttachedTab(
            DevToolsConnection connection,
            BrowserSession session,
            Debuggee root,
            @Nullable TabId opener,
            Settings settings,
            FrameTree frames) {
        this.connection = connection;
        this.session = session;
        this.root = root;
        this.opener = opener;
        id = new TabId(session.id(), "t" + NUMBERS.incrementAndGet());
        this.frames = frames;
        monitor = new TabMonitor(() -> new FrameId(frames().main()), settings);
        events = new TabEvents(this);
        driver = new TabDriver(this, settings);
    }

    public TabId id() {
        return id;
    }

    @Nullable
    public TabId opener() {
        return opener;
    }

    public Debuggee root() {
        return root;
    }

    public BrowserSession session() {
        return session;
    }

    public TabMonitor monitor() {
        return monitor;
    }

    public FrameTree frames() {
        return frames;
    }

    public MainDocument document() {
        return document;
    }

    public EventWaiters waiters() {
        return waiters;
    }

    Screencast screencast() {
        return screencast;
    }

    public TabEvents events() {
        return events;
    }

    public TabDriver driver() {
        return driver;
    }

    /** The size that this tab alone was given, if any. */
    public Optional<Size> ownSize() {
        return Optional.ofNullable(ownSize);
    }

    public void ownSize(@Nullable Size size) {
        ownSize = size;
    }

    /** Returns this tab, unless it has a dialog open, has crashed or is gone. */
    public AttachedTab ready() {
        monitor.requireUsable();
        return this;
    }

    boolean opensDataUrls() {
        return connection.opensDataUrls();
    }

    boolean reachesWarningPages() {
        return connection.reachesWarningPages();
    }

    public boolean isClosing() {
        return closing;
    }

    public CompletableFuture<Void> setUp(TabSetupListener listener) {
        session.attach(this);
        CompletableFuture<Void> done = sendSetUp(listener).thenRun(session.reuse()::tabSetUp);
        settingUp.add(done);
        return done;
    }

    /** Gives the browser's tab, which is reset and still set up, to another session. This object is done with then. */
    public AttachedTab handOn(BrowserSession nextSession, Settings settings) {
        handedOn = true;
        var successor = new AttachedTab(connection, nextSession, root, null, settings, frames);
        successor.targets.put(root, TargetKind.PAGE);
        nextSession.attach(successor);
        nextSession.reuse().tabSetUp();
        return successor;
    }

    /** Another extension's frame keeps the debugger out. Commands fail until {@link #setUpAgain} succeeds. */
    public void lockOut() {
        lockedOut = true;
        monitor.disconnected(DevToolsErrors.ANOTHER_EXTENSION);
    }

    public void requireDebugger() {
        if (lockedOut) {
            monitor.requireUsable();
        }
    }

    /** After the browser took the debugger off a tab that stayed open. */
    public CompletableFuture<Void> setUpAgain() {
        targets.clear();
        return sendSetUp(TabSetupListener.NONE).thenRun(() -> {
            events.attachedAgain();
            if (lockedOut) {
                monitor.reconnected();
                lockedOut = false;
            }
            attachedAgain.getAndSet(new CompletableFuture<>()).complete(Ok.OK);
        });
    }

    private CompletableFuture<Void> sendSetUp(TabSetupListener listener) {
        CompletableFuture<Void> tree =
                send("Page.getFrameTree", object()).thenAccept(reply -> events.found(root, reply.path("frameTree")));
        List<CompletableFuture<JsonNode>> replies =
                join(root, TargetKind.PAGE, new MethodCall("Page.getNavigationHistory"));
        // The browser answers that last call itself, in order, even while the page is held.
        DevToolsFutures.ignore(
                replies.get(replies.size() - 1).whenComplete((history, failure) -> listener.reachedBrowser()));
        return tree.thenRun(listener::reachedPage)
                .thenCompose(found -> DevToolsFutures.settled(replies))
                .thenCompose(settled -> failureByAnotherExtension(replies));
    }

    /** Its frame may appear while the tab is being set up, which is then only partly done. */
    private static CompletableFuture<Void> failureByAnotherExtension(List<CompletableFuture<JsonNode>> replies) {
        return CompletableFuture.allOf(replies.stream()
                .filter(reply -> reply.handle((result, failure) ->
                                failure != null && DevToolsErrors.blockedByAnotherExtension(failure))
                        .join())
                .toArray(CompletableFuture<?>[]::new));
    }

    /** Completes when this popup shows what its opener asked for, so that nobody is handed its blank first page. */
    public CompletableFuture<AttachedTab> arrived(Optional<AttachedTab> openedBy) {
        String wanted = document.url().equals(MainDocument.BLANK)
                ? openedBy.map(parent -> parent.document.lastWindow()).orElse("")
                : "";
        return events.navigations().arrivalAt(wanted).thenApply(arrived -> this);
    }

    /** Sets up a frame or worker that the browser holds for us, and lets it run. */
    void childAttached(Debuggee child, TargetKind kind) {
        if (kind == TargetKind.FRAME) {
            DevToolsFutures.ignore(send(child, "Page.getFrameTree", object())
                    .thenAccept(reply -> events.found(child, reply.path("frameTree"))));
        }
        join(child, kind, new MethodCall("Runtime.runIfWaitingForDebugger")).forEach(DevToolsFutures::ignore);
    }

    void childDetached(Debuggee child) {
        targets.remove(child);
    }

    // Under the lock, so that a change to the overrides is either in this set-up or sent after it.
    private List<CompletableFuture<JsonNode>> join(Debuggee target, TargetKind kind, MethodCall last) {
        synchronized (session.overrides()) {
            targets.put(target, kind);
            List<MethodCall> calls = new ArrayList<>(TargetSetup.calls(kind, this));
            calls.addAll(session.overrides().calls(kind, ownSize()));
            List<CompletableFuture<JsonNode>> replies = new ArrayList<>(send(target, calls));
            if (kind.hasDocuments()) {
                session.clock().offer(this, target);
            }
            replies.addAll(send(target, List.of(last)));
            if (kind == TargetKind.PAGE) {
                session.overrides().seeds().offerAll(this).forEach(DevToolsFutures::ignore);
            }
            return replies;
        }
    }

    /** The tab's own target, and those of its cross-origin frames. */
    public List<Debuggee> documentTargets() {
        return targets.entrySet().stream()
                .filter(target -> target.getValue().hasDocuments())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Sends each target its calls. The result waits for documents only, because a worker may be asleep or busy. */
    public CompletableFuture<Void> sendToAll(Function<TargetKind, List<MethodCall>> calls) {
        List<CompletableFuture<JsonNode>> awaited = new ArrayList<>();
        targets.forEach((target, kind) -> {
            var replies = send(target, calls.apply(kind));
            replies.forEach(DevToolsFutures::ignore);
            if (kind.hasDocuments()) {
                awaited.addAll(replies);
            }
        });
        return DevToolsFutures.settled(awaited);
    }

    public CompletableFuture<JsonNode> send(String method, ObjectNode params) {
        return send(root, method, params);
    }

    public CompletableFuture<JsonNode> send(Debuggee target, String method, ObjectNode params) {
        return send(target, List.of(new MethodCall(method, params))).get(0);
    }

    public List<CompletableFuture<JsonNode>> send(Debuggee target, List<MethodCall> calls) {
        if (handedOn || calls.isEmpty()) {
            return calls.stream()
                    .map(call -> CompletableFuture.<JsonNode>failedFuture(new Interruption(Interruption.Reason.CLOSED)))
                    .toList();
        }
        var replies =
                connection.send(calls.stream().map(call -> call.to(target)).toList());
        for (int i = 0; i < calls.size(); i++) {
            LOG.trace("{} sends {}", id.value(), calls.get(i).method());
            session.reuse().sent(calls.get(i).method(), replies.get(i));
        }
        return replies;
    }

    /** Sends a command whose sender sees to it that a reset of the tab undoes it. */
    public CompletableFuture<JsonNode> sendUndoable(Debuggee target, MethodCall call) {
        return handedOn
                ? CompletableFuture.failedFuture(new Interruption(Interruption.Reason.CLOSED))
                : connection.send(List.of(call.to(target))).get(0);
    }

    /** Sends a command whose outcome does not matter. */
    public void tell(String method, ObjectNode params) {
        DevToolsFutures.ignore(send(method, params));
    }

    /** Sends a command to the tab, and waits as {@link #await} does. */
    public JsonNode ask(String method, ObjectNode params, Deadline deadline) {
        return await(send(method, params), deadline);
    }

    /**
     * Waits for something that the page can hold up.
     *
     * @throws Interruption when a dialog, the tab's end or the deadline comes first
     * @throws DevToolsException when the browser or the extension refuses
     */
    public <T> T await(CompletableFuture<T> reply, Deadline deadline) {
        CompletableFuture<Ok> recovery = requireNonNull(attachedAgain.get());
        try {
            return monitor.await(reply, deadline);
        } catch (DevToolsException e) {
            if (e.kind() == DevToolsException.Kind.LOST || e.kind() == DevToolsException.Kind.NOT_CONNECTED) {
                throw new Interruption(Interruption.Reason.DISCONNECTED);
            }
            if (DevToolsErrors.rendererDied(e)) {
                throw new Interruption(Interruption.Reason.CRASHED);
            }
            if (DevToolsErrors.debuggerLeft(e)) {
                // Either the tab has closed, which this wait throws, or only the call is lost.
                monitor.await(recovery.copy(), deadline);
            }
            throw e;
        } finally {
            reply.cancel(false);
        }
    }

    public void log(Event event) {
        session.log().add(event);
    }

    /** From now on the page's dialogs are accepted, so that it cannot keep the tab open. */
    public void beginClosing() {
        closing = true;
        tell("Page.handleJavaScriptDialog", object().put("accept", true));
    }

    /** Completes when its renderer or the connection has died, even after its session has closed. */
    public CompletableFuture<Ok> death() {
        return death;
    }

    void crashed() {
        session.reuse().lasts("a crash");
        if (session.find(id).isPresent()) {
            log(new Event.TabCrashed(id));
            monitor.crashed();
            frames.forgetAll();
        } else {
            // Nobody has been given it yet, so nobody should be.
            closed();
        }
        death.complete(Ok.OK);
    }

    public void closed() {
        closing = true;
        session.remove(this);
        monitor.closed();
        // A dead renderer answers nothing, and every later session would queue behind this one.
        settingUp.failAll(() -> new Interruption(Interruption.Reason.CLOSED));
    }

    public void disconnected(String reason) {
        monitor.disconnected(reason);
        session.lose(this, reason);
        death.complete(Ok.OK);
    }
}

package dev.porthole.playwright.internal.initscript;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.porthole.ErrorCode;
import dev.porthole.PortholeException;
import dev.porthole.engine.EngineCall;
import dev.porthole.engine.FrameId;
import dev.porthole.engine.InputEvent;
import dev.porthole.engine.Interruption;
import dev.porthole.engine.PageDriver;
import dev.porthole.engine.PageElement;
import dev.porthole.engine.ScriptSyntaxException;
import dev.porthole.engine.Shot;
import dev.porthole.engine.TabMonitor;
import dev.porthole.engine.shared.session.NameValueLists;
import dev.porthole.playwright.internal.driver.Relay;
import dev.porthole.playwright.internal.wire.Fields;
import dev.porthole.playwright.internal.wire.Futures;
import dev.porthole.playwright.internal.wire.ProtocolException;
import dev.porthole.playwright.internal.wire.RemoteObject;
import dev.porthole.port.Bytes;
import dev.porthole.port.Deadline;
import dev.porthole.port.Options;
import dev.porthole.port.Problem;
import dev.porthole.port.Size;
import dev.porthole.port.emulation.Emulate;
import dev.porthole.port.navigation.Response;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** A tab of Firefox or WebKit, driven by Playwright's own calls. */
public final class InitScriptTab implements PageDriver {
    private final PageEventAdapter watch;
    private final AtomicLong navigations = new AtomicLong();
    private final RemoteObject page;
    private final SessionEmulation emulation;

    private final OpenDialog dialog;
    private final @Nullable Bidi bidi;
    private volatile String title = "";

    InitScriptTab(PageEventAdapter watch, RemoteObject page, SessionEmulation emulation, @Nullable Bidi bidi) {
        this.bidi = bidi;
        this.watch = watch;
        this.page = page;
        this.emulation = emulation;

        dialog = new OpenDialog(watch);
        RemoteObject main = watch.frame(watch.mainFrame());
        main.on("loadstate", event -> {
            if (Fields.text(event, "add").equals("domcontentloaded")
                    && !watch.url().equals("about:blank")) {
                Futures.then(main.call("title"), answer -> title = Fields.text(answer, "value"));
            }
        });
    }

    /** Completes when the tab can take commands. */
    public CompletableFuture<?> setUp() {
        return bidi == null ? emulate(emulation.options()) : Bidi.watch(page, monitor());
    }

    static Map<String, Integer> spell(Size size) {
        return Map.of("width", size.width(), "height", size.height());
    }

    @Override
    public TabMonitor monitor() {
        return watch.monitor();
    }

    @Override
    public FrameId mainFrame() {
        return watch.mainFrame();
    }

    @Override
    public boolean hasSessionClipboard() {
        return true;
    }

    @Override
    public String call(FrameId frame, EngineCall call, Deadline deadline) {
        return await(FrameScripts.text(watch.frame(frame), call.expression()), deadline);
    }

    @Override
    public Optional<FrameId> childFrame(PageElement iframe, Deadline deadline) {
        if (bidi != null) {
            String window = iframe.expression() + "?.contentWindow";
            JsonNode frame = await(Relay.bidiFrame(watch.frame(iframe.frame()), window), deadline);
            return page.find(frame).map(PageEventAdapter::idOf);
        }
        JsonNode answer = await(with(iframe, element -> element.call("contentFrame")), deadline);
        return page.find(answer.path("frame")).map(PageEventAdapter::idOf);
    }

    @Override
    public void input(List<InputEvent> batch, Deadline deadline) {
        int sent = 0;
        while (sent < batch.size()) {
            sent += send(batch, sent, deadline);
        }
    }

    @Override
    public void setFiles(PageElement input, List<Path> chosen, Deadline deadline) {
        List<String> paths = chosen.stream()
                .map(file -> file.toAbsolutePath().normalize().toString())
                .toList();
        if (bidi != null) {
            await(bidi.setFiles(watch.frame(input.frame()), input, paths), deadline);
            return;
        }
        String field = paths.isEmpty() ? "payloads" : "localPaths";
        await(with(input, element -> element.callUntil(deadline, "setInputFiles", field, paths)), deadline);
    }

    @Override
    public Optional<PageElement> awaitFileChooser(Runnable trigger, Deadline deadline) {
        var opened = new CompletableFuture<RemoteObject>();
        RemoteObject.Subscription subscription =
                page.on("fileChooser", event -> opened.complete(page.get(event.path("element"))));
        try {
            await(page.call("updateSubscription", "event", "fileChooser", "enabled", true), deadline);
            trigger.run();
            return monitor()
                    .awaitIfEver(opened, deadline)
                    .map(input -> new PageElement(
                            PageEventAdapter.idOf(await(input.callFor("frame", "ownerFrame"), deadline)),
                            await(FrameScripts.handleOf(input), deadline)));
        } finally {
            subscription.cancel();
            page.tell("updateSubscription", "event", "fileChooser", "enabled", false);
        }
    }

    @Override
    public String runScript(
            FrameId frame, boolean isolated, String function, @Nullable PageElement element, Deadline deadline) {
        String expression = element == null
                ? "(" + function + ")()"
                : "((f, e) => e && f(e))(" + function + ", " + element.expression() + ")";
        CompletableFuture<String> answer = FrameScripts.text(watch.frame(frame), expression);
        try {
            return await(answer, deadline);
        } catch (PortholeException e) {
            // The function catches its own errors, so what is left is that it did not compile.
            if (e.getCause() instanceof ProtocolException refusal) {
                throw new ScriptSyntaxException(refusal.summary());
            }
            throw e;
        }
    }

    @Override
    public Bytes screenshot(Shot shot, Deadline deadline) {
        if (bidi != null) {
            return await(bidi.screenshot(page, shot), deadline);
        }
        Map<String, Double> clip = Map.of("x", shot.x(), "y", shot.y(), "width", shot.width(), "height", shot.height());
        Integer quality = shot.format().equals("jpeg") ? shot.quality() : null;
        // Only with fullPage does Playwright measure the clip from the document's corner.
        CompletableFuture<JsonNode> picture = page.callUntil(
                deadline, "screenshot", "type", shot.format(), "quality", quality, "fullPage", true, "clip", clip);
        return Bytes.fromBase64(Fields.text(await(picture, deadline), "binary"));
    }

    @Override
    public void answerDialog(boolean accept, @Nullable String text, Deadline deadline) {
        dialog.answer(accept, text, deadline);
    }

    public OpenDialog dialog() {
        return dialog;
    }

    /** The main frame's URL. */
    public String url() {
        return watch.url();
    }

    /** The last title that was reported, for when the page cannot be asked. */
    public String knownTitle() {
        return title;
    }

    /** Tells the listener of each later URL, on the connection's thread. */
    public void onUrlChanged(Consumer<String> listener) {
        watch.onUrlChanged(listener);
    }

    /** Starts to navigate. The monitor tells how that ends. */
    public void navigate(String url, Deadline deadline) {
        watch.navigationStarting();
        follow(url, watch.frame(mainFrame()).callUntil(deadline, "goto", "url", url, "waitUntil", "commit"));
    }

    /** Starts to reload the page. */
    public void reload(Deadline deadline) {
        watch.navigationStarting();
        follow(url(), page.callUntil(deadline, "reload", "waitUntil", "commit"));
    }

    /** Goes one step back (-1) or forward (1). Returns false if the history ends there. */
    public boolean traverse(int step, Deadline deadline) {
        long before = watch.moves();
        CompletableFuture<JsonNode> moved =
                page.callUntil(deadline, step < 0 ? "goBack" : "goForward", "waitUntil", "commit");
        try {
            await(moved, deadline);
        } catch (Interruption e) {
            return true;
        }
        return watch.moves() != before;
    }

    /** The response that made the document, without its body. */
    public Optional<Response> response() {
        return watch.response()
                .map(RemoteObject::initial)
                .map(fields -> new Response(
                        Fields.text(fields, "url"),
                        fields.path("status").asInt(0),
                        NameValueLists.readHeaders(fields.path("headers")),
                        ""));
    }

    /** The body of {@link #response()}. */
    public CompletableFuture<String> responseBody() {
        return watch.response()
                .map(response -> response.call("body")
                        .thenApply(body -> new String(Base64.getDecoder().decode(Fields.text(body, "binary")), UTF_8)))
                .orElseGet(() -> completedFuture(""));
    }

    /** Applies the tab's part of the emulation. A change of viewport also undoes {@link #resize}. */
    public CompletableFuture<?> emulate(Options<Emulate> changed) {
        return changed.get(Emulate.VIEWPORT).isPresent() ? resize(emulation.viewport()) : CompletableFuture.allOf();
    }

    public CompletableFuture<?> resize(Size size) {
        return bidi == null
                ? page.call("setViewportSize", "viewportSize", spell(size))
                : bidi.resize(page, size, emulation);
    }

    /** Sends the event at the index, and those after it that belong in the same call. Returns how many that were. */
    private int send(List<InputEvent> batch, int index, Deadline deadline) {
        InputEvent event = batch.get(index);
        List<Map<String, Object>> run = BidiInput.pointerRun(batch, index);
        if (bidi != null && !run.isEmpty()) {
            await(Futures.unlessGone(bidi.perform(page, BidiInput.pointer(run))), deadline);
            return run.size();
        }
        if (bidi != null && event instanceof InputEvent.DragOver) {
            // Firefox lets the page begin the drag, and then never moves or drops it.
            throw new PortholeException(
                    Problem.of(ErrorCode.UNSUPPORTED).with(Problem.CAPABILITY, InitScriptBrowser.HTML5_DRAG));
        }
        if (bidi != null && event instanceof InputEvent.Wheel wheel) {
            // Playwright turns the wheel where it last put the pointer, and our moves go past it.
            await(Futures.unlessGone(page.call("mouseMove", "x", wheel.x(), "y", wheel.y())), deadline);
        }
        if (bidi != null && event instanceof InputEvent.InsertText insert && !BidiInput.suitsKeys(insert.text())) {
            BidiInput.insert(this, insert.text(), deadline);
        } else {
            await(Futures.unlessGone(dispatch(event)), deadline);
        }
        return 1;
    }

    private CompletableFuture<?> dispatch(InputEvent event) {
        if (bidi != null && event instanceof InputEvent.InsertText insert) {
            return bidi.perform(page, BidiInput.strokes(insert.text()));
        }
        if (bidi != null
                && event instanceof InputEvent.KeyDown down
                && down.key().code().isEmpty()) {
            return bidi.perform(page, BidiInput.strokes(down.key().key()));
        }
        return PlaywrightInput.send(page, event);
    }

    private void follow(String url, CompletableFuture<JsonNode> navigation) {
        long number = navigations.incrementAndGet();
        Futures.unattended(navigation.whenComplete((none, failure) -> {
            // The page's own event may have ended the wait first, and the next navigation have begun.
            if (number == navigations.get()
                    && failure != null
                    && ProtocolException.unwrap(failure) instanceof ProtocolException refusal
                    && refusal.why() == ProtocolException.Cause.OTHER
                    && !PageEventAdapter.keepsDocument(refusal.text())) {
                monitor().navigationFailed(mainFrame(), url, refusal.summary());
            }
        }));
    }

    private <T> CompletableFuture<T> with(PageElement element, Function<RemoteObject, CompletableFuture<T>> work) {
        return FrameScripts.element(watch.frame(element.frame()), element)
                .thenCompose(handle -> work.apply(handle).whenComplete((value, failure) -> handle.tell("dispose")));
    }

    /** What cuts the wait short reaches the engine as an {@link Interruption}. */
    private <T> T await(CompletableFuture<T> answer, Deadline deadline) {
        try {
            return monitor().await(answer, deadline);
        } catch (ProtocolException e) {
            throw switch (e.why()) {
                case GONE, NAVIGATED ->
                    new Interruption(page.isGone() ? Interruption.Reason.CLOSED : Interruption.Reason.NAVIGATED);
                case CRASHED -> new Interruption(Interruption.Reason.CRASHED);
                case TIMEOUT -> new Interruption(Interruption.Reason.DEADLINE);
                case OTHER -> new PortholeException(ErrorCode.BROWSER_ERROR, e.summary(), e);
            };
        }
    }
}
